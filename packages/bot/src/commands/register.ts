import {
  CHECK_COMMAND,
  COMMAND_GROUPS,
  COMMANDS,
  type CommandParameter,
  ENDPOINT_SET,
  languageOf,
  REPORT_COMMAND,
} from '@bleep/core';
import {
  type APIApplication,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  Locale,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Bot } from '../context';
import { hasCode } from '../discord/outcomes';
import { withRetries } from '../discord/retries';
import { TRANSLATIONS, type Translation } from '../translations';

const OPTION_TYPES: Record<CommandParameter['type'], ApplicationCommandOptionType> = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  channel: ApplicationCommandOptionType.Channel,
  role: ApplicationCommandOptionType.Role,
  attachment: ApplicationCommandOptionType.Attachment,
};

function toOption(parameter: CommandParameter) {
  const { name, description, required } = parameter;
  const option = { type: OPTION_TYPES[parameter.type], name, description, required };
  switch (parameter.type) {
    case 'string': {
      const choices =
        parameter.choices && Object.entries(parameter.choices).map(([value, name]) => ({ name, value }));
      return { ...option, choices, max_length: parameter.maxLength, autocomplete: parameter.autocomplete };
    }
    case 'integer':
      return { ...option, min_value: parameter.min, max_value: parameter.max };
    case 'channel':
      return { ...option, channel_types: parameter.channelTypes };
    default:
      return option;
  }
}

const subcommandsOf = (group: string) =>
  COMMANDS.filter(({ name }) => name.startsWith(`${group} `)).map(({ name, description, parameters }) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name: name.slice(group.length + 1),
    description,
    options: parameters.map(toOption),
  }));

/** A message in each of Discord's locales that has a translation. */
const localized = (pick: (t: Translation) => string) =>
  Object.fromEntries(
    Object.values(Locale).flatMap((locale) => {
      const code = languageOf(locale);
      return code ? [[locale, pick(TRANSLATIONS[code])]] : [];
    }),
  );

/** No default permissions: Discord cannot express "Manage Server or a bypass role", so the router checks. */
const DEFINITIONS = [
  ...COMMANDS.filter(({ name }) => !name.includes(' ')).map(({ name, description, parameters }) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    description_localizations: name === 'warnings' ? localized((t) => t.warnings.description) : undefined,
    options: parameters.map(toOption),
  })),
  ...Object.entries(COMMAND_GROUPS).map(([name, description]) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options: subcommandsOf(name),
  })),
  { type: ApplicationCommandType.Message, name: CHECK_COMMAND },
  {
    type: ApplicationCommandType.Message,
    name: REPORT_COMMAND,
    name_localizations: localized((t) => t.report.command),
  },
].map((command) => ({
  ...command,
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
}));

function explainRefusal(error: unknown): string {
  if (hasCode(error, RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached))
    return 'the application has created as many as it may in a day, so restart the bot tomorrow';
  if (!(error instanceof DiscordAPIError)) return 'it did not answer, so restart the bot later';
  return `it answered ${error.status} with error ${error.code}, "${Object(error.rawError).message}"`;
}

/** Registers the commands, and logs why if they will not work. It never rejects: the filter needs none. */
export async function offerCommands({ core, client, tasks, rest }: Bot): Promise<void> {
  const calls = rest({ priority: 'action', retries: 0 });
  try {
    await withRetries(tasks, () =>
      calls.put(Routes.applicationCommands(client.application.id), { body: DEFINITIONS }),
    );
  } catch (error) {
    if (tasks.isStopping()) return;
    core.logger.warn(
      `Discord did not take the commands: ${explainRefusal(error)}. Messages are still filtered, and the dashboard works.`,
    );
  }
  const application = (await calls.get(Routes.currentApplication()).catch(() => undefined)) as
    | APIApplication
    | undefined;
  if (application?.interactions_endpoint_url) core.logger.warn(ENDPOINT_SET);
}
