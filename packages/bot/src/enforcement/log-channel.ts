import { appealOf, createKeyedQueue, type LogEntry, type Step } from '@bleep/core';
import { messageLink, userMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { layoutOf } from '../discord/layout';
import { postingObstacle } from '../discord/obstacles';
import { edit, nonceFor, type Post, post } from '../discord/post';
import { withRetries } from '../discord/retries';
import { attempt, type Obstacle, skipped } from '../discord/steps';
import { createBatches } from '../support/batches';
import { createQuota } from '../support/quota';
import { ENTRIES_PER_MESSAGE, excerptLines, logMessage, summaryMessage } from './log-message';

/** More entries than this in the window are a flood, which lasts for a window after the last of them. */
const FLOOD = { entries: 20, windowMs: 10_000, summaryEveryMs: 5_000 };
const SUMMARISED: Step = { action: 'log', outcome: 'done', reason: 'It is counted in a summary.' };
const CHANNEL_GONE = {
  reason: 'The log channel no longer exists.',
  cure: 'Choose another with /setlogchannel, or run /autosetup.',
};

/** Posts entries to the log channel, or summaries of them in a flood, and keeps those messages current. */
export function createLogChannel(bot: Bot) {
  const { core, client, tasks } = bot;
  const enqueue = createKeyedQueue();
  const isUsual = createQuota(FLOOD.entries, FLOOD.windowMs);
  const flooded = new LRUCache<string, true>({ max: 10_000, ttl: FLOOD.windowMs });
  /** Entries whose message is not yet on record, and whether they changed meanwhile. */
  const unsettled = new Map<string, boolean>();
  const restFor = (guildId: string) => bot.rest({ priority: 'log', guildId });

  function obstacleIn(channelId: string): Obstacle | undefined {
    const channel = client.channels.cache.get(channelId);
    return channel && !channel.isDMBased() ? postingObstacle(channel, 'EmbedLinks') : CHANNEL_GONE;
  }

  /** Without what some of that channel's readers cannot view. */
  async function shownIn(guildId: string, channelId: string, entries: LogEntry[]): Promise<LogEntry[]> {
    const guild = client.guilds.cache.get(guildId);
    return guild ? core.logs.forChannel(guildId, layoutOf(guild), channelId, entries) : [];
  }

  /** Posts one message about the entries, and tells where. */
  async function send(guildId: string, entries: LogEntry[], compose: (shown: LogEntry[]) => Post) {
    const channel_id = (await core.rules.config(guildId))?.settings.log_channel_id;
    let message: LogEntry['log_message'] = null;
    if (!channel_id) return { step: skipped('log', 'There is no log channel any more.'), message };
    const nonce = nonceFor(
      'log',
      ...entries.map(({ id, timestamp, appealed_at }) => `${id} ${appealed_at ?? timestamp}`),
    );
    const body = compose(await shownIn(guildId, channel_id, entries));
    const step = await attempt('log', obstacleIn(channel_id), async () => {
      const { id } = await withRetries(tasks, () => post(restFor(guildId), channel_id, body, { nonce }));
      message = { channel_id, message_id: id };
    });
    return { step, message };
  }

  async function refresh(guildId: string, entry: LogEntry, isNewAppeal: boolean) {
    const isOpenAppeal = appealOf(entry) === 'open';
    if (isOpenAppeal && entry.steps.some(({ reason }) => reason === SUMMARISED.reason)) {
      // Moderators need its buttons now.
      const { step, message } = await send(guildId, [entry], (shown) => ({
        ...logMessage(guildId, shown),
        content: `${userMention(entry.user_id)} appealed entry ${entry.id}.`,
      }));
      if (message) await core.moderation.noteLogged(guildId, [entry.id], step, message);
    }
    if (!entry.log_message || obstacleIn(entry.log_message.channel_id)) return;
    const { channel_id, message_id } = entry.log_message;
    await enqueue(message_id, async () => {
      const entries = await shownIn(guildId, channel_id, await core.logs.sharingMessage(guildId, entry));
      if (entries.length)
        await attempt('log', undefined, () =>
          edit(restFor(guildId), channel_id, message_id, logMessage(guildId, entries)),
        );
    });
    if (!isOpenAppeal || !isNewAppeal) return;
    // An edit marks no channel as unread, so nobody would see the appeal.
    const link = messageLink(channel_id, message_id, guildId);
    const content = `${userMention(entry.user_id)} appealed entry ${entry.id}: ${link}`;
    await attempt('log', undefined, () => post(restFor(guildId), channel_id, { content }));
  }

  async function settle(guildId: string, ids: string[], step: Step, message: LogEntry['log_message']) {
    let changed: string[];
    try {
      await core.moderation.noteLogged(guildId, ids, step, message);
    } finally {
      changed = ids.filter((id) => unsettled.get(id));
      for (const id of ids) unsettled.delete(id);
    }
    for (const id of changed) await refresh(guildId, await core.logs.get(guildId, id), true);
  }

  const batches = createBatches<{ entry: LogEntry; excerpt?: string }>(
    tasks,
    'log channel',
    async (queue, guildId) => {
      const isFlood = flooded.has(guildId) || queue.length > FLOOD.entries;
      if (isFlood) await tasks.pause(FLOOD.summaryEveryMs);
      const isSummary = isFlood && queue.length > ENTRIES_PER_MESSAGE;
      const batch = queue
        .splice(0, isSummary ? queue.length : ENTRIES_PER_MESSAGE)
        .sort((a, b) => Number(a.entry.id) - Number(b.entry.id));
      const entries = batch.map(({ entry }) => entry);
      const excerpts = new Map(batch.map(({ entry, excerpt }) => [entry.id, excerpt]));
      const { step, message } = await send(guildId, entries, (shown) =>
        isSummary
          ? summaryMessage(guildId, shown, bot.options.publicUrl)
          : { ...logMessage(guildId, shown), content: excerptLines(shown, excerpts) },
      );
      if (tasks.isAbandoned()) return;
      const ids = entries.map(({ id }) => id);
      const settling =
        isSummary && message ? settle(guildId, ids, SUMMARISED, null) : settle(guildId, ids, step, message);
      tasks.run('log channel', guildId, settling);
    },
  );

  return {
    add(guildId: string, entry: LogEntry, excerpt?: string): void {
      if (!isUsual(guildId)) flooded.set(guildId, true);
      unsettled.set(entry.id, false);
      batches.add(guildId, { entry, excerpt });
    },

    /** The entry changed, in this process or another. */
    async update(guildId: string, entry: LogEntry, isNewAppeal = false): Promise<void> {
      if (unsettled.has(entry.id)) unsettled.set(entry.id, true);
      else await refresh(guildId, entry, isNewAppeal);
    },
  };
}

export type LogChannel = ReturnType<typeof createLogChannel>;
