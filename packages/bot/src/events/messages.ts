import { type GatewayMessageCreateDispatchData, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { CatchUp } from '../catch-up/catch-up';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { fetchChannel, fetchMember } from '../discord/members';
import type { Enforcer } from '../enforcement/enforce';
import { type Collected, type Judged, judge } from '../enforcement/judge';
import type { Offence } from '../enforcement/offence';
import { outcomeOf } from '../enforcement/run';
import { appIdsOf } from './authors';
import { createCharger } from './charge';
import { collectText, isJudged } from './collect-text';
import type { Nicknames } from './nicknames';
import { createProxies } from './proxies';
import { createSeenApps } from './seen-apps';
import { createSplitWords } from './split-words';
import { readTextFiles, textFilesOf } from './text-files';
import type { Threads } from './threads';

type Message = GatewayMessageCreateDispatchData;

interface Found extends Pick<Offence, 'partIds'> {
  message: Message;
  collected: Collected;
  offence: Judged;
}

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
  /** Ids of messages that we delete, and stamps of events that were dealt with. */
  const handled = new LRUCache<string, true>({ max: 20_000 });
  /** By anyone. */
  const deleted = new LRUCache<string, true>({ max: 5_000 });
  const stampOf = ({ id, edited_timestamp }: Pick<Message, 'id' | 'edited_timestamp'>) =>
    `${id}@${edited_timestamp}`;
  const proxies = createProxies(
    bot,
    (id) => deleted.has(id) || handled.has(stampOf({ id, edited_timestamp: null })),
  );
  const chargeToMember = createCharger(bot, proxies);
  const addToSplitWords = createSplitWords(bot, (id) => deleted.has(id));
  const noteApp = createSeenApps(bot);

  async function act({ message, collected, offence: own, partIds }: Found): Promise<void> {
    const charged = message.webhook_id ? await chargeToMember(message, collected) : undefined;
    const { key, offence: ruled } = charged ?? { key: message.id, offence: own };
    if (!ruled || handled.has(message.id) || handled.has(stampOf(message))) return;
    handled.set(stampOf(message), true);
    const { remedy: chosen } = ruled.ruling;
    if (chosen && chosen !== 'keep') handled.set(message.id, true);

    const postedAt = new Date(message.edited_timestamp ?? message.timestamp);
    const offence = { ...ruled, message, partIds, key, postedAt };
    if (collected.blameless) return void (await remedy(offence));
    await enforce(offence, (steps) => {
      // The message still stands, so its next edit is worth another try.
      if (outcomeOf({ steps }, 'delete') === 'failed') handled.delete(message.id);
    });
  }

  async function check(message: Message, edited: boolean): Promise<void> {
    const { author: user, guild_id: guildId } = message;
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
      : (message.member ?? (await fetchMember(client.rest, guild.id, user.id)));
    const appIds = appIdsOf(message);
    if (appIds) tasks.run('apps', guild.id, noteApp(message, channel, rules));
    if (handled.has(message.id)) return;

    // "… started a thread" repeats the title, which is an offence of its own.
    const blameless = message.type === MessageType.ThreadCreated;
    const parts = collectText(message, edited);
    const collected: Collected = {
      kind: 'message',
      guild,
      channel,
      user,
      member,
      appIds,
      rules,
      parts,
      blameless,
    };
    const examineRun = blameless ? undefined : addToSplitWords(message, collected);
    let { offence, isExempt } = await judge(bot, collected);
    if (isExempt) return;
    if (settings.scan_nicknames && member && !appIds && !edited)
      tasks.run('nickname', guild.id, nicknames.check(guild, rules, { user, member }, message.id));

    // A message that goes anyway does not wait for its files.
    const files = offence && offence.ruling.remedy !== 'keep' ? [] : textFilesOf(message);
    const fileParts = files.length ? await readTextFiles(bot, guild.id, files) : [];
    if (fileParts.length) {
      collected.parts = [...parts, ...fileParts];
      ({ offence } = await judge(bot, collected));
    }
    const splitWord = examineRun?.(offence !== undefined);
    const found = offence ? { message, collected, offence } : splitWord && (await splitWord);
    if (found) await act(found);
  }

  return {
    created(message: Message): void {
      const { guild_id } = message;
      if (!guild_id) return;
      const id = BigInt(message.id);
      marks.advance(guild_id, id);
      proxies.heard(message);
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

    deleted(ids: string[]): void {
      for (const id of ids) deleted.set(id, true);
    },
  };
}
