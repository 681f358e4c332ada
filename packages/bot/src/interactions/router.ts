import {
  COMMANDS,
  type CommandName,
  createQuota,
  type GuildConfig,
  isSnowflake,
  MEMBER_TESTS,
  permissionMask,
  REPORT_COMMAND,
  Refusal,
  WAITING,
  within,
} from '@bleep/core';
import {
  type APIInteraction,
  type APIMessage,
  ApplicationCommandType,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  type Interaction,
  InteractionType,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { checkMessage } from '../commands/check';
import { CONTROLS, HANDLERS, suggesterFor } from '../commands/registry';
import { reportMessage } from '../commands/review';
import type { Bot } from '../context';
import { speakerOf } from '../discord/members';
import { hasCode } from '../discord/outcomes';
import { type ControlName, parseControlId } from '../discord/post';
import { createGate } from '../support/gate';
import { translationFor } from '../translations';
import { hasAccess, requireAccess } from './access';
import { createConfirmations } from './confirmations';
import { respond } from './respond';
import type { Answer, Call, Caller, Control, OptionValue } from './types';

const MAX_SUGGESTIONS = 25;
/** A reply waits no longer than this to learn which language an admin chose. */
const LANGUAGE_WAIT_MS = 300;
const outdated = () => new Refusal('not_found', 'This version of the bot no longer has that.');

function toCall(caller: Caller, interaction: Interaction): Call {
  if (!interaction.inCachedGuild()) {
    throw new Refusal('invalid', 'That works only in a server that the bot has joined.');
  }
  const { guild, user, member } = interaction;
  const roleIds = [...member.roles.cache.keys()];
  // Not the interaction's own permissions: an overwrite in one channel gives no say over the server.
  const { isOwner, permissions } = speakerOf(guild, user.id, roleIds);
  return {
    ...caller,
    guild,
    channel: guild.channels.cache.get(interaction.channelId ?? ''),
    actor: {
      id: user.id,
      name: user.username,
      via: 'chat',
      permissions: isOwner ? permissionMask(['Administrator']) : permissions,
      roleIds,
    },
  };
}

function optionValue({ value, user, member, attachment }: CommandInteractionOption): OptionValue | undefined {
  if (!user) return attachment ?? value;
  const roles = member?.roles;
  return { id: user.id, roleIds: !roles || Array.isArray(roles) ? roles : [...roles.cache.keys()] };
}

/** Its entry in the catalogue, and the options that were given. */
function readCommand({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction) {
  const subcommand = options.getSubcommand(false);
  const name = subcommand ? `${commandName} ${subcommand}` : commandName;
  const given = subcommand ? (options.data[0]?.options ?? []) : options.data;
  return {
    command: COMMANDS.find((one) => one.name === name),
    options: Object.fromEntries(given.map((option) => [option.name, optionValue(option)])),
  };
}

async function runCommand(caller: Caller, interaction: ChatInputCommandInteraction): Promise<Answer> {
  const { command, options } = readCommand(interaction);
  if (!command) throw outdated();
  const call = toCall(caller, interaction);
  await requireAccess(call, command.permissions);
  // Discord has checked the options against the catalogue entry that also gives the handler its types.
  return HANDLERS[command.name as CommandName](call, options as never);
}

async function runOnMessage(
  caller: Caller,
  interaction: MessageContextMenuCommandInteraction,
  target: APIMessage | undefined,
): Promise<Answer> {
  if (!target) throw outdated();
  const call = toCall(caller, interaction);
  if (interaction.commandName === REPORT_COMMAND) return reportMessage(call, target);
  await requireAccess(call, 'moderators');
  return checkMessage(call, target);
}

async function runControl(
  caller: Caller,
  interaction: ButtonInteraction | StringSelectMenuInteraction | ModalSubmitInteraction,
  control: Control | undefined,
  args: string[],
): Promise<Answer> {
  if (!control) throw outdated();
  const texts = interaction.isModalSubmit() ? interaction.fields.fields : undefined;
  const fields = interaction.isStringSelectMenu()
    ? { value: interaction.values.join() }
    : texts &&
      Object.fromEntries(texts.map((field, id) => [id, 'value' in field ? String(field.value ?? '') : '']));
  if (control.access === 'direct message') return control.run(caller, { args, fields });
  const call = toCall(caller, interaction);
  await requireAccess(call, control.access);
  return control.run(call, { args, fields });
}

async function suggest(caller: Caller, interaction: AutocompleteInteraction): Promise<void> {
  const { command, options } = readCommand(interaction);
  const find = async () => {
    const call = toCall(caller, interaction);
    if (!command || !(await hasAccess(call, command.permissions))) return [];
    const { name, value } = interaction.options.getFocused(true);
    const list = typeof options.list === 'string' ? options.list : undefined;
    return (await suggesterFor(command.name as CommandName, name)?.(call, value, list)) ?? [];
  };
  // There is nowhere to show a refusal; the command itself will.
  const values = await find().catch(() => []);
  await interaction.respond(values.slice(0, MAX_SUGGESTIONS).map((value) => ({ name: value, value })));
}

/** A button in a direct message names its server in its first argument. */
function guildIdOf(interaction: Interaction): string | undefined {
  const id =
    interaction.guildId ??
    (interaction.isButton() ? parseControlId(interaction.customId).args[0] : undefined);
  return isSnowflake(id) ? id : undefined;
}

export function createRouter(bot: Bot) {
  const { core, tasks } = bot;
  const confirmations = createConfirmations();
  const takeTest = createQuota(MEMBER_TESTS.count, MEMBER_TESTS.minutes * 60_000);
  const enter = createGate(WAITING.interactions);
  /** The message that the next interaction is about, as Discord sent it. */
  let target: APIMessage | undefined;

  function callerOf({ user, locale, guildLocale }: Interaction, config?: GuildConfig): Caller {
    const t = translationFor(config?.settings.member_language, locale, guildLocale);
    return { ...bot, user, t, confirmations, takeTest };
  }

  async function route(interaction: Interaction, message: APIMessage | undefined): Promise<void> {
    const guildId = guildIdOf(interaction);
    const config = guildId
      ? await within(LANGUAGE_WAIT_MS, core.rules.config(guildId), undefined)
      : undefined;
    const caller = callerOf(interaction, config);
    if (interaction.isAutocomplete()) return suggest(caller, interaction);
    if (interaction.isChatInputCommand())
      return respond(caller, interaction, runCommand(caller, interaction));
    if (interaction.isMessageContextMenuCommand())
      return respond(caller, interaction, runOnMessage(caller, interaction, message));
    if (!interaction.isButton() && !interaction.isStringSelectMenu() && !interaction.isModalSubmit()) return;
    const { name, args } = parseControlId(interaction.customId);
    const control = Object.hasOwn(CONTROLS, name) ? CONTROLS[name as ControlName] : undefined;
    return respond(caller, interaction, runControl(caller, interaction, control, args), control?.replaces);
  }

  async function routeIfRoom(interaction: Interaction, message: APIMessage | undefined): Promise<void> {
    const leave = enter(interaction.guildId ?? 'direct messages', interaction.user.id);
    if (leave) return route(interaction, message).finally(leave);
    const caller = callerOf(interaction);
    const busy = new Refusal('unavailable', caller.t.errors.busy);
    if (interaction.isRepliable()) await respond(caller, interaction, Promise.reject(busy));
  }

  function onInteraction(interaction: Interaction): void {
    const work = routeIfRoom(interaction, target).catch((error) => {
      const { UnknownInteraction, InteractionHasAlreadyBeenAcknowledged } = RESTJSONErrorCodes;
      if (!hasCode(error, UnknownInteraction, InteractionHasAlreadyBeenAcknowledged)) throw error;
      core.logger.warn({ guildId: interaction.guildId }, 'An answer reached Discord too late');
    });
    tasks.run('interaction', interaction.guildId ?? undefined, work);
    target = undefined;
  }

  /** discord.js shows us an event just before it makes an interaction of it, in which a message has another shape. */
  function onRawInteraction({ type, data }: APIInteraction): void {
    const isOnMessage =
      type === InteractionType.ApplicationCommand && data.type === ApplicationCommandType.Message;
    target = isOnMessage ? data.resolved.messages[data.target_id] : undefined;
  }

  return { onRawInteraction, onInteraction };
}
