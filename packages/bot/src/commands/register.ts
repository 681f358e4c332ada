import { COMMANDS, type CommandParameter } from '@bleep/core';
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  Routes,
} from 'discord.js';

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

/** No default permissions: Discord cannot express "Manage Server or a bypass role", so the router checks. */
export async function registerCommands({ rest, application }: Client<true>): Promise<void> {
  const body = COMMANDS.map(({ name, description, parameters }) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options: parameters.map(toOption),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
  await rest.put(Routes.applicationCommands(application.id), { body });
}
