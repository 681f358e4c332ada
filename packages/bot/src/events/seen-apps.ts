import type { App, Rules } from '@bleep/core';
import type { APIMessage, GuildBasedChannel } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { createBatches } from '../support/batches';
import { isFromWebhook } from './authors';

const NOTE_EVERY_MS = 86_400_000;
const GAP_MS = 1_000;

/** Keeps the list from which admins pick apps and webhooks to exempt. Each costs one write a day. */
export function createSeenApps({ core, tasks }: Bot) {
  const noted = new LRUCache<string, true>({ max: 20_000, ttl: NOTE_EVERY_MS });

  const batches = createBatches<App & { guild_id: string }>(tasks, 'apps', async (queue) => {
    const apps = queue.splice(0);
    await core.guilds.noteApps(apps).catch((err) => {
      core.logger.debug({ err }, 'The apps will be noted when they next post');
      for (const { guild_id, id } of apps) noted.delete(`${guild_id}/${id}`);
    });
    await tasks.pause(GAP_MS);
  });

  return async function note(message: APIMessage, channel: GuildBasedChannel, rules: Rules): Promise<void> {
    const { id, username } = message.author;
    const key = `${channel.guildId}/${id}`;
    if (noted.has(key)) return;
    noted.set(key, true);
    batches.add('all', {
      id,
      guild_id: channel.guildId,
      kind: isFromWebhook(message) ? 'webhook' : 'app',
      name: (await core.rules.nameOffends(rules, username)) ? '' : username,
      channel_id: (channel.isThread() && channel.parentId) || channel.id,
    });
  };
}
