import { createSplitWords, type Decision, stepOf } from '@bleep/core';
import { type APIUser, type GatewayMessageCreateDispatchData, type Guild, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { CatchUp } from '../catch-up/catch-up';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { createMemberLookup } from '../discord/member-lookup';
import { fetchChannel, fetchMember } from '../discord/members';
import { type DiscordText, decide, toStandingMessage } from '../text';
import { appIdsOf, installerOf, isBlameless, isTitleCopy, postedAt, senderOf } from './authors';
import { collectText, isJudged } from './collect-text';
import type { Nicknames } from './nicknames';
import type { Pipeline } from './pipeline';
import { createSeenApps } from './seen-apps';
import { textFilesOf } from './text-files';
import type { Threads } from './threads';

type Message = GatewayMessageCreateDispatchData;
type MessageText = DiscordText & { message: Message };

/** One webhook speaks for many people. */
const speakerKey = ({ channel_id, author, webhook_id }: Message) =>
  channel_id + author.id + (webhook_id ? author.username : '');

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
  const lookUp = createMemberLookup(bot);
  const addToSplitWords = createSplitWords(tasks, (id) => deleted.has(id));
  const noteApp = createSeenApps(bot);

  async function enforce(text: MessageText, decision: Decision): Promise<void> {
    const { message } = text;
    if (handled.has(message.id) || handled.has(stampOf(message))) return;
    handled.set(stampOf(message), true);
    if (decision.remedy && decision.remedy !== 'keep') handled.set(message.id, true);

    const posted = { ...text, key: message.id, postedAt: postedAt(message) };
    if (isTitleCopy(message)) return enforcer.removeCopy(posted, decision);
    const isRecorded = await enforcer.enforce(posted, decision, (steps) => {
      // The message still stands, so its next edit is worth another try.
      if (stepOf(steps, 'delete')?.state === 'failed') handled.delete(message.id);
    });
    if (isRecorded) return;
    handled.delete(message.id);
    catchUp.unjudged(text.guild.id, message.channel_id, message.id);
  }

  /** Judges an app's offending reply again, as that of the member on whose account the app is installed. */
  async function attribute(reply: MessageText, { rules }: Decision, installer: APIUser): Promise<void> {
    const member = await lookUp(reply.guild.id, installer.id);
    // Leaving does not clear a record.
    const text: MessageText = {
      ...reply,
      kind: 'app_reply',
      user: member?.user ?? installer,
      member: member ?? { roles: [] },
    };
    const { decision } = await decide(bot, rules, text);
    if (decision) await enforce(text, decision);
  }

  async function noteRetry({ guild, channel, message }: MessageText): Promise<void> {
    const retry = enforcer.findRetry(guild.id, message.author.id, message.content);
    if (retry && channel && !isBlameless(message))
      await core.review.addRetry(toStandingMessage(channel, message), retry);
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

    const blameless = isBlameless(message);
    const parts = collectText(message, edited);
    const text: MessageText = {
      kind: 'message',
      guild,
      channel,
      user,
      member,
      appIds,
      parts,
      blameless,
      message,
    };
    const examineRun = isTitleCopy(message) ? undefined : addToSplitWords(speakerKey(message), message);
    const { decision, where, exemption } = await decide(bot, rules, text);
    if (exemption) return undefined;
    if (settings.scan_nicknames && member && !appIds && !edited)
      tasks.run('nickname', guild.id, nicknames.check(guild, rules, { user, member }, message.id));
    return { text, rules, decision, where, examineRun };
  }

  async function check(message: Message, edited: boolean): Promise<void> {
    const guild = client.guilds.cache.get(message.guild_id ?? '');
    if (!guild) return;
    if (message.type === MessageType.ChannelNameChange) return threads.renamedBy(guild, message);
    if (!isJudged(client, message)) return;
    const source = { guildId: guild.id, channelId: message.channel_id, user: senderOf(message) };
    const judged = await intake.admit(source, () => judgeText(guild, message, edited));
    if (!judged) return;
    const { text, rules, where, examineRun } = judged;
    let { decision } = judged;

    // A message that goes anyway does not wait for its files.
    const goes = decision && decision.remedy !== 'keep';
    const files = goes ? [] : textFilesOf(message).filter(({ id }) => !seenFiles.has(`${message.id}/${id}`));
    if (files.length) {
      for (const { id } of files) seenFiles.set(`${message.id}/${id}`, true);
      const reading = { source, files, rules, where };
      const pieces = await readFiles(reading, postedAt(message), () => deleted.has(message.id));
      text.parts = [...text.parts, ...pieces];
      if (pieces.length) ({ decision } = await decide(bot, rules, text));
    }
    const splitWord = examineRun?.(
      decision !== undefined,
      async (parts) => (await decide(bot, rules, { ...text, kind: 'split', parts })).decision,
    );
    if (decision) {
      if (decision.remedy === 'keep') tasks.run('retry', guild.id, noteRetry(text));
      const installer = installerOf(message);
      return installer ? attribute(text, decision, installer) : enforce(text, decision);
    }
    const word = splitWord && (await splitWord);
    if (!word) return noteRetry(text);
    // Its parts may have come from several members' commands, so it is not attributed to an app's installer.
    const partIds = word.fragments.map(({ id }) => id);
    const content = word.fragments.map((fragment) => fragment.text).join('\n');
    const whole = { ...message, id: partIds.pop() ?? message.id, content };
    await enforce({ ...text, kind: 'split', message: whole, partIds }, word.decision);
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
