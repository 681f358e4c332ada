import { type GatewayMessageCreateDispatchData, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { fetchChannel, fetchMember } from '../discord/members';
import type { Enforcer } from '../enforcement/enforce';
import { judge } from '../enforcement/judge';
import { collectText } from './collect-text';
import type { Nicknames } from './nicknames';
import type { Threads } from './threads';

type Message = GatewayMessageCreateDispatchData;

/** The other types are Discord's own notices. */
const JUDGED_TYPES = new Set([
  MessageType.Default,
  MessageType.Reply,
  MessageType.ChatInputCommand,
  MessageType.ContextMenuCommand,
  MessageType.ThreadCreated,
]);
/** An update with an older edit is a pin or a refreshed preview. Long enough for a replay after a drop. */
const FRESH_EDIT_MS = 30 * 60_000;

/** Works on gateway payloads, so that an edit to a message that we never saw is like any other. */
export function createMessageHandler(
  bot: Bot,
  { remedy, enforce }: Enforcer,
  threads: Threads,
  nicknames: Nicknames,
) {
  const { core, client, tasks } = bot;
  /** Ids of messages that are deleted or about to be, and stamps of events that were dealt with. */
  const handled = new LRUCache<string, true>({ max: 20_000 });
  const stampOf = (message: Message) => `${message.id}@${message.edited_timestamp}`;

  async function check(message: Message, edited: boolean): Promise<void> {
    const { author, guild_id: guildId } = message;
    const guild = guildId && client.guilds.cache.get(guildId);
    if (!guild) return;
    if (message.type === MessageType.ChannelNameChange) return threads.renamedBy(guild, message);
    // A repost's author is our webhook, and only the application's id shows that it is ours.
    const isOwn = author.id === client.user.id || message.application_id === client.application.id;
    if (isOwn || !JUDGED_TYPES.has(message.type)) return;
    const rules = await core.rules.get(guild.id);
    if (!rules?.settings.enabled) return;

    const channel =
      guild.channels.cache.get(message.channel_id) ?? (await fetchChannel(guild, message.channel_id));
    if (!channel) return;
    const member = message.webhook_id ? undefined : (message.member ?? (await fetchMember(guild, author.id)));
    const { settings } = rules;
    const isApp = Boolean(author.bot || message.webhook_id);
    // Another bot's moderation log quotes what it removed.
    if ((isApp && channel.id === settings.log_channel_id) || handled.has(message.id)) return;

    // "… started a thread" repeats the title, which is an offence of its own.
    const blameless = message.type === MessageType.ThreadCreated;
    const parts = collectText(message, edited);
    const judged = await judge(bot, {
      kind: 'message',
      guild,
      channel,
      user: author,
      member,
      rules,
      parts,
      blameless,
    });
    if (settings.scan_nicknames && member && !isApp && !edited && !judged.isExempt) {
      tasks.run('nickname', guild.id, nicknames.check(guild, rules, { user: author, member }, message.id));
    }
    if (!judged.offence || handled.has(message.id) || handled.has(stampOf(message))) return;
    handled.set(stampOf(message), true);
    const { remedy: chosen } = judged.offence.ruling;
    if (chosen && chosen !== 'keep') handled.set(message.id, true);

    const postedAt = new Date(message.edited_timestamp ?? message.timestamp);
    const offence = { ...judged.offence, message, key: message.id, postedAt };
    const remedying = remedy(offence).then((steps) => {
      // The message still stands, so its next edit is worth another try.
      if (steps.some(({ action, outcome }) => action === 'delete' && outcome === 'failed'))
        handled.delete(message.id);
      return steps;
    });
    await (blameless ? remedying : enforce(offence, remedying));
  }

  return {
    created: (message: Message) => tasks.run('message', message.guild_id, check(message, false)),

    updated(message: Message): void {
      // An app fills in a deferred reply without its counting as an edit.
      const changedAt = message.edited_timestamp ?? (message.author?.bot ? message.timestamp : undefined);
      if (!changedAt || !message.author || Date.now() - Date.parse(changedAt) > FRESH_EDIT_MS) return;
      if (message.type === MessageType.ChannelNameChange) return;
      tasks.run('edit', message.guild_id, check(message, Boolean(message.edited_timestamp)));
    },
  };
}
