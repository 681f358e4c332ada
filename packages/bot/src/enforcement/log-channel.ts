import { createKeyedQueue, type LogEntry } from '@bleep/core';
import { messageLink, Routes, userMention } from 'discord.js';
import type { Bot } from '../context';
import { postingObstacle } from '../discord/obstacles';
import { edit, newNonce, post } from '../discord/post';
import { attempt, blocked, type Obstacle, skipped } from '../discord/steps';
import { createBatches } from '../support/batches';
import { ENTRIES_PER_MESSAGE, excerptLines, logMessage } from './log-message';

/** About two minutes of posting, at Discord's rate for one channel. */
const MAX_WAITING = 500;
const CHANNEL_GONE = {
  reason: 'The log channel no longer exists.',
  cure: 'Choose another with /setlogchannel, or run /autosetup.',
};

/** Posts entries to the log channel, several to a message in a raid, and keeps those messages current. */
export function createLogChannel({ core, client, tasks, pacer, withRetries }: Bot) {
  const enqueue = createKeyedQueue();
  /** Entries whose message is not yet on record, and whether they changed meanwhile. */
  const unsettled = new Map<string, boolean>();

  function obstacleIn(channelId: string): Obstacle | undefined {
    const channel = client.channels.cache.get(channelId);
    return channel && !channel.isDMBased() ? postingObstacle(channel, 'EmbedLinks') : CHANNEL_GONE;
  }

  async function refresh(guildId: string, entry: LogEntry) {
    if (!entry.log_message || obstacleIn(entry.log_message.channel_id)) return;
    const { channel_id, message_id } = entry.log_message;
    await enqueue(message_id, async () => {
      const entries = await core.logs.sharingMessage(guildId, entry);
      if (entries.length)
        await attempt('log', undefined, () => edit(client.rest, channel_id, message_id, logMessage(entries)));
    });
    if (!entry.appealed_at || entry.pardoned_at) return;
    // An edit marks no channel as unread, so nobody would see the appeal.
    const link = messageLink(channel_id, message_id, guildId);
    const content = `${userMention(entry.user_id)} appealed entry ${entry.id}: ${link}`;
    await attempt('log', undefined, () => post(client.rest, channel_id, { content }));
  }

  async function settle(guildId: string, ids: string[], saving: Promise<void>) {
    let changed: string[];
    try {
      await saving;
    } finally {
      changed = ids.filter((id) => unsettled.get(id));
      for (const id of ids) unsettled.delete(id);
    }
    for (const id of changed) await refresh(guildId, await core.logs.get(guildId, id));
  }

  const batches = createBatches<{ entry: LogEntry; excerpt?: string }>(
    tasks,
    'log channel',
    async (queue, key) => {
      const [guildId = '', channel_id = ''] = key.split('/');
      const obstacle = obstacleIn(channel_id);
      if (!obstacle) await pacer.spare();
      const batch = queue
        .splice(0, ENTRIES_PER_MESSAGE)
        .sort((a, b) => Number(a.entry.id) - Number(b.entry.id));
      const entries = batch.map(({ entry }) => entry);
      let message: LogEntry['log_message'] = null;
      const nonce = newNonce();
      async function send() {
        const body = { ...logMessage(entries), content: excerptLines(batch) };
        const { id } = await post(client.rest, channel_id, body, { nonce });
        message = { channel_id, message_id: id };
      }
      const step = obstacle
        ? blocked('log', obstacle)
        : await withRetries('log', Routes.channelMessages(channel_id), send);
      const ids = entries.map(({ id }) => id);
      tasks.run(
        'log channel',
        guildId,
        settle(guildId, ids, core.moderation.noteLogged(guildId, ids, step, message)),
      );
    },
  );

  return {
    async add(guildId: string, channelId: string, entry: LogEntry, excerpt?: string): Promise<void> {
      const key = `${guildId}/${channelId}`;
      if (batches.waiting(key) >= MAX_WAITING) {
        const step = skipped('log', 'The log channel was too far behind.');
        return core.moderation.noteLogged(guildId, [entry.id], step, null);
      }
      unsettled.set(entry.id, false);
      batches.add(key, { entry, excerpt });
    },

    /** The entry was pardoned or appealed, in this process or another. */
    async update(guildId: string, entry: LogEntry): Promise<void> {
      if (unsettled.has(entry.id)) unsettled.set(entry.id, true);
      else await refresh(guildId, entry);
    },
  };
}

export type LogChannel = ReturnType<typeof createLogChannel>;
