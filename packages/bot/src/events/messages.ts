import { type GatewayMessageCreateDispatchData, type Guild, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { CatchUp } from '../catch-up/catch-up';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { fetchChannel, fetchMember } from '../discord/members';
import { type Collected, type Judged, judge } from '../enforcement/judge';
import type { Offence } from '../enforcement/offence';
import { outcomeOf } from '../enforcement/run';
import { appIdsOf, installerOf, postedAt, senderOf } from './authors';
import { createCharger } from './charge';
import { collectText, isJudged } from './collect-text';
import type { Nicknames } from './nicknames';
import type { Pipeline } from './pipeline';
import { createSeenApps } from './seen-apps';
import { createSplitWords } from './split-words';
import { textFilesOf } from './text-files';
import type { Threads } from './threads';

type Message = GatewayMessageCreateDispatchData;

interface Found extends Pick<Offence, 'partIds'> {
  message: Message;
  collected: Collected;
  offence: Judged;
}

/** An update with an older edit is a pin or a refreshed preview. Long enough for a replay after a drop. */
const FRESH_EDIT_MS = 30 * 60_000;

interface Helpers {
  threads: Threads;
  nicknames: Nicknames;
  marks: Marks;
  catchUp: CatchUp;
}

/** Works on gateway payloads, so that an edit to a message that we never saw is like any other. */
export function createMessageHandler(
  bot: Bot,
  pipeline: Pipeline,
  { threads, nicknames, marks, catchUp }: Helpers,
) {
  const { core, client, tasks } = bot;
  const { intake, readFiles, sightings, enforcer } = pipeline;
  /** Ids of messages that we delete, and stamps of events that were dealt with. */
  const handled = new LRUCache<string, true>({ max: 20_000 });
  /** By anyone. */
  const deleted = new LRUCache<string, true>({ max: 5_000 });
  /** So that an edit does not have them read again. */
  const seenFiles = new LRUCache<string, true>({ max: 5_000 });
  const stampOf = ({ id, edited_timestamp }: Message) => `${id}@${edited_timestamp}`;
  const chargeTo = createCharger(bot);
  const addToSplitWords = createSplitWords(bot, (id) => deleted.has(id));
  const noteApp = createSeenApps(bot);

  async function act({ message, collected, offence: own, partIds }: Found): Promise<void> {
    // The parts of a split word may have come from several members' commands.
    const installer = partIds ? undefined : installerOf(message);
    const ruled = installer ? await chargeTo(installer, collected) : own;
    if (!ruled || handled.has(message.id) || handled.has(stampOf(message))) return;
    handled.set(stampOf(message), true);
    const { remedy } = ruled.ruling;
    if (remedy && remedy !== 'keep') handled.set(message.id, true);

    const offence = { ...ruled, message, partIds, key: message.id, postedAt: postedAt(message) };
    if (collected.blameless) return void (await enforcer.remedy(offence));
    await enforcer.enforce(offence, (steps) => {
      // The message still stands, so its next edit is worth another try.
      if (outcomeOf({ steps }, 'delete') === 'failed') handled.delete(message.id);
    });
  }

  /** All but its files. Gives nothing for a message that is not filtered. */
  async function judgeText(guild: Guild, message: Message, edited: boolean) {
    const { author: user } = message;
    const rules = await core.rules.get(guild.id);
    if (!rules) {
      if (!edited) catchUp.unjudged(guild.id, message.channel_id, message.id);
      return undefined;
    }
    const { settings } = rules;
    if (!settings.enabled || !isJudged(client, message, settings)) return undefined;

    const channel =
      guild.channels.cache.get(message.channel_id) ?? (await fetchChannel(guild, message.channel_id));
    if (!channel) return undefined;
    const member = message.webhook_id
      ? undefined
      : (message.member ?? (await fetchMember(client.rest, guild.id, user.id)));
    sightings.note(guild, rules, { user, member });
    const appIds = appIdsOf(message);
    if (appIds) tasks.run('apps', guild.id, noteApp(message, channel, rules));
    if (handled.has(message.id)) return undefined;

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
    const { offence, level, isExempt } = await judge(bot, collected);
    if (isExempt) return undefined;
    if (settings.scan_nicknames && member && !appIds && !edited)
      tasks.run('nickname', guild.id, nicknames.check(guild, rules, { user, member }, message.id));
    return { collected, offence, level, examineRun };
  }

  async function check(message: Message, edited: boolean): Promise<void> {
    const guild = client.guilds.cache.get(message.guild_id ?? '');
    if (!guild) return;
    if (message.type === MessageType.ChannelNameChange) return threads.renamedBy(guild, message);
    if (!isJudged(client, message)) return;
    const source = { guildId: guild.id, channelId: message.channel_id, user: senderOf(message) };
    const judged = await intake.admit(source, () => judgeText(guild, message, edited));
    if (!judged) return;
    const { collected, level, examineRun } = judged;
    let { offence } = judged;

    // A message that goes anyway does not wait for its files.
    const goes = offence && offence.ruling.remedy !== 'keep';
    const files = goes ? [] : textFilesOf(message).filter(({ id }) => !seenFiles.has(`${message.id}/${id}`));
    if (files.length) {
      for (const { id } of files) seenFiles.set(`${message.id}/${id}`, true);
      const reading = { source, files, rules: collected.rules, level: level.severity };
      const pieces = await readFiles(reading, postedAt(message), () => deleted.has(message.id));
      collected.parts = [...collected.parts, ...pieces];
      if (pieces.length) ({ offence } = await judge(bot, collected));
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
      // Until it is judged, and stored if it offends.
      const release = marks.hold(guild_id, id);
      tasks.run('message', guild_id, check(message, false).finally(release));
    },

    updated(update: Message): void {
      // An update can lack fields that its type promises.
      const message = { ...update, content: update.content ?? '', attachments: update.attachments ?? [] };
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
