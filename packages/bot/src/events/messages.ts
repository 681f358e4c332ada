import { type GatewayMessageCreateDispatchData, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { CatchUp } from '../catch-up/catch-up';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { fetchChannel, fetchMember } from '../discord/members';
import type { Enforcer } from '../enforcement/enforce';
import { judge } from '../enforcement/judge';
import { outcomeOf } from '../enforcement/run';
import { collectText, isJudged } from './collect-text';
import type { Nicknames } from './nicknames';
import type { Threads } from './threads';

type Message = GatewayMessageCreateDispatchData;

/** An update with an older edit is a pin or a refreshed preview. Long enough for a replay after a drop. */
const FRESH_EDIT_MS = 30 * 60_000;

/** Works on gateway payloads, so that an edit to a message that we never saw is like any other. */
export function createMessageHandler(
  bot: Bot,
  { remedy, enforce }: Enforcer,
  {
    threads,
    nicknames,
    marks,
    catchUp,
  }: { threads: Threads; nicknames: Nicknames; marks: Marks; catchUp: CatchUp },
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
    if (!isJudged(client, message)) return;
    const rules = await core.rules.get(guild.id);
    if (!rules) return edited ? undefined : catchUp.unjudged(guild.id, message.channel_id, message.id);
    const { settings } = rules;
    if (!settings.enabled || !isJudged(client, message, settings)) return;

    const channel =
      guild.channels.cache.get(message.channel_id) ?? (await fetchChannel(guild, message.channel_id));
    if (!channel) return;
    const member = message.webhook_id
      ? undefined
      : (message.member ?? (await fetchMember(client.rest, guild.id, author.id)));
    const isApp = Boolean(author.bot || message.webhook_id);
    if (handled.has(message.id)) return;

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
    if (blameless) return void (await remedy(offence));
    await enforce(offence, (steps) => {
      // The message still stands, so its next edit is worth another try.
      if (outcomeOf({ steps }, 'delete') === 'failed') handled.delete(message.id);
    });
  }

  return {
    created(message: Message): void {
      const { guild_id } = message;
      if (!guild_id) return;
      const id = BigInt(message.id);
      marks.advance(guild_id, id);
      // Until it is judged, and stored if it offends.
      const release = marks.hold(guild_id, id);
      tasks.run('message', guild_id, check(message, false).finally(release));
    },

    updated(message: Message): void {
      // An app fills in a deferred reply without its counting as an edit.
      const changedAt = message.edited_timestamp ?? (message.author?.bot ? message.timestamp : undefined);
      if (!changedAt || !message.author || Date.now() - Date.parse(changedAt) > FRESH_EDIT_MS) return;
      if (message.type === MessageType.ChannelNameChange) return;
      tasks.run('edit', message.guild_id, check(message, Boolean(message.edited_timestamp)));
    },
  };
}
