import { findExemption, type Step } from '@bleep/core';
import { type GatewayMessageCreateDispatchData, type GuildBasedChannel, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { createDeleter } from '../actions/delete';
import type { Enforce } from '../actions/enforce';
import type { Bot } from '../context';
import { fetchChannel, fetchMember, lineageOf, speakerOf } from '../discord/members';
import { blocked } from '../discord/steps';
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
/** An app that reposts whatever is deleted would keep us both busy for ever. One message left standing ends it. */
const ECHO = { limit: 25, gapMs: 5_000 };
const ECHO_LEFT = {
  reason: 'This app seems to repost what is deleted, so one message was left to end the loop.',
  cure: 'Exempt its channel or role, or remove the app.',
};

/** Works on gateway payloads, so that an edit to a message that we never saw is like any other. */
export function createMessageHandler(bot: Bot, enforce: Enforce, threads: Threads, nicknames: Nicknames) {
  const { core, client, tasks } = bot;
  const deleteMessage = createDeleter(bot);
  /** Ids of messages that are deleted or about to be, and stamps of events that were dealt with. */
  const handled = new LRUCache<string, true>({ max: 20_000 });
  const echoes = new LRUCache<string, number>({ max: 1_000, ttl: ECHO.gapMs });
  const stampOf = (message: Message) => `${message.id}@${message.edited_timestamp}`;

  async function remove(channel: GuildBasedChannel, { id, author }: Message, isApp: boolean): Promise<Step> {
    if (isApp) {
      const app = `${channel.guildId}/${author.id}`;
      const run = (echoes.get(app) ?? 0) + 1;
      echoes.set(app, run);
      if (run % ECHO.limit === 0) return blocked('delete', ECHO_LEFT);
    }
    handled.set(id, true);
    const step = await deleteMessage(channel, id);
    // The message still stands, so its next edit is worth another try.
    if (step.outcome === 'failed') handled.delete(id);
    return step;
  }

  async function judge(message: Message, edited: boolean): Promise<void> {
    const { author, guild_id: guildId } = message;
    const guild = guildId && client.guilds.cache.get(guildId);
    if (!guild) return;
    if (message.type === MessageType.ChannelNameChange) return threads.renamedBy(guild, message);
    if (author.id === client.user.id || !JUDGED_TYPES.has(message.type)) return;
    const rules = await core.rules.get(guild.id);
    if (!rules?.settings.enabled) return;

    const channel =
      guild.channels.cache.get(message.channel_id) ?? (await fetchChannel(guild, message.channel_id));
    if (!channel) return;
    const member = message.webhook_id ? undefined : (message.member ?? (await fetchMember(guild, author.id)));
    if (findExemption(rules, member && speakerOf(guild, author.id, member.roles), lineageOf(channel))) return;

    const { settings } = rules;
    const isApp = Boolean(author.bot || message.webhook_id);
    // Another bot's moderation log quotes what it removed.
    if (isApp && channel.id === settings.log_channel_id) return;
    if (settings.scan_nicknames && member && !isApp && !edited) {
      tasks.run('nickname', guild.id, nicknames.check(guild, rules, { user: author, member }, message.id));
    }
    if (handled.has(message.id)) return;
    const finding = await core.rules.inspect(rules, collectText(message, edited));
    if (!finding || handled.has(message.id) || handled.has(stampOf(message))) return;
    handled.set(stampOf(message), true);

    const removal = settings.log_only ? undefined : remove(channel, message, isApp);
    // "… started a thread" repeats the title, which is an offence of its own.
    if (message.type === MessageType.ThreadCreated) return void (await removal);
    await enforce({
      guild,
      channel,
      user: author,
      member,
      rules,
      finding,
      key: message.id,
      postedAt: new Date(message.edited_timestamp ?? message.timestamp),
      strike: !isApp && member !== undefined,
      removal,
    });
  }

  return {
    created: (message: Message) => tasks.run('message', message.guild_id, judge(message, false)),

    updated(message: Message): void {
      // An app fills in a deferred reply without its counting as an edit.
      const changedAt = message.edited_timestamp ?? (message.author?.bot ? message.timestamp : undefined);
      if (!changedAt || !message.author || Date.now() - Date.parse(changedAt) > FRESH_EDIT_MS) return;
      if (message.type === MessageType.ChannelNameChange) return;
      tasks.run('edit', message.guild_id, judge(message, Boolean(message.edited_timestamp)));
    },
  };
}
