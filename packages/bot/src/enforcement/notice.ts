import { type Step, summarise } from '@bleep/core';
import { type APIMessage, type GuildBasedChannel, RESTJSONErrorCodes, Routes, userMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { postingObstacle } from '../discord/obstacles';
import { edit, post } from '../discord/post';
import { withRetries } from '../discord/retries';
import { attempt, blocked, hasCode, skipped } from '../discord/steps';
import { createBatches } from '../support/batches';

const LIFETIME_MS = 8_000;
/** Longer than Discord's wait between one round of timeouts and the next, so that one notice lasts a raid. */
const FLOOD_LIFETIME_MS = 15_000;
/** Past so many members, the notice only names them. */
const MAX_LINES = 3;
/** After this, a notice would speak of a message that everyone has forgotten. */
const STALE_MS = 30_000;
const TOO_LATE = 'It would have come too late.';
export const WOULD_REOPEN = 'It would have brought the locked thread back into the channel list.';
/** Between one change to a channel's notice and the next, so that a raid costs few requests. */
const GAP_MS = 1_000;

interface Request {
  channel: GuildBasedChannel;
  userId: string;
  sentence: string;
  staleAt: number;
  resolve(step: Step): void;
}

interface Notice {
  id: string;
  /** Each member's latest sentence. */
  lines: Map<string, string>;
  expiresAt: number;
}

function compose(lines: Notice['lines']): string {
  if (lines.size <= MAX_LINES)
    return [...lines].map(([id, sentence]) => `${userMention(id)}, ${sentence}`).join('\n');
  return `The word filter removed messages from ${summarise([...lines.keys()].map(userMention), 15)}.`;
}

/** Whether one of the bot's own messages is a notice. */
export const isNotice = ({ content }: APIMessage) =>
  /^(?:<@\d+>, your .+ the word filter|The word filter removed messages from )/.test(content);

export const removeNotice = ({ rest, tasks }: Bot, { id, guildId }: GuildBasedChannel, messageId: string) =>
  attempt('delete', undefined, () =>
    withRetries(tasks, () =>
      rest({ priority: 'notice', guildId, retries: 0 }).delete(Routes.channelMessage(id, messageId)),
    ),
  );

/** One short-lived notice in a channel at a time. Later offenders are merged into it. */
export function createNotices(bot: Bot, marks: Marks) {
  const { tasks } = bot;
  const standing = new Map<string, Notice>();
  const known = new LRUCache<string, true>({ max: 10_000 });

  async function expire(channel: GuildBasedChannel, notice: Notice) {
    // After a crash, the catch-up then finds it and removes it.
    const release = marks.hold(channel.guildId, notice.id);
    while (Date.now() < notice.expiresAt && !tasks.isStopping())
      await tasks.pause(notice.expiresAt - Date.now());
    if (standing.get(channel.id) === notice) standing.delete(channel.id);
    await removeNotice(bot, channel, notice.id);
    release();
  }

  /** Only the gateway tells of a notice that was posted though Discord's answer was lost. */
  async function removeIfUnknown(channel: GuildBasedChannel, id: string) {
    const release = marks.hold(channel.guildId, id);
    await tasks.pause(LIFETIME_MS);
    if (!known.has(id)) await removeNotice(bot, channel, id);
    release();
  }

  async function show({ channel, staleAt }: Request, batch: Request[]): Promise<void> {
    function unless() {
      if (channel.isThread() && channel.locked && channel.archived) return WOULD_REOPEN;
      return Date.now() > staleAt ? TOO_LATE : undefined;
    }
    const rest = bot.rest({ priority: 'notice', guildId: channel.guildId, unless });
    const notice = standing.get(channel.id);
    const lines = new Map(notice?.lines);
    for (const { userId, sentence } of batch) lines.set(userId, sentence);
    const content = compose(lines);
    const expiresAt = () => Date.now() + (lines.size > MAX_LINES ? FLOOD_LIFETIME_MS : LIFETIME_MS);
    if (!notice) {
      const posted = { id: (await post(rest, channel.id, { content })).id, lines, expiresAt: expiresAt() };
      standing.set(channel.id, posted);
      known.set(posted.id, true);
      return tasks.run('notice', channel.guildId, expire(channel, posted));
    }
    notice.expiresAt = expiresAt();
    if (content !== compose(notice.lines)) {
      await edit(rest, channel.id, notice.id, { content }).catch((error) => {
        // A moderator may have deleted the notice; the next offender gets a new one.
        if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) standing.delete(channel.id);
        throw error;
      });
    }
    notice.lines = lines;
  }

  const batches = createBatches<Request>(tasks, 'notice', async (queue) => {
    const batch = queue.splice(0);
    const latest = batch.reduce((a, b) => (a.staleAt > b.staleAt ? a : b));
    const step = await attempt('notice', undefined, () => show(latest, batch));
    for (const { resolve } of batch) resolve(step);
    await tasks.pause(GAP_MS);
  });

  async function notify(
    channel: GuildBasedChannel,
    userId: string,
    sentence: string,
    about: Date,
  ): Promise<Step> {
    const obstacle = postingObstacle(channel);
    if (obstacle) return blocked('notice', obstacle);
    const staleAt = about.getTime() + STALE_MS;
    if (Date.now() > staleAt) return skipped('notice', TOO_LATE);
    return new Promise((resolve) => batches.add(channel.id, { channel, userId, sentence, staleAt, resolve }));
  }

  return {
    notify,

    /** One of the bot's own messages has come over the gateway. */
    heard(message: APIMessage): void {
      const channel = bot.client.channels.cache.get(message.channel_id);
      if (channel && !channel.isDMBased() && isNotice(message) && !known.has(message.id))
        tasks.run('notice', channel.guildId, removeIfUnknown(channel, message.id));
    },
  };
}

export type Notify = ReturnType<typeof createNotices>['notify'];
