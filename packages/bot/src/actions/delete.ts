import type { Step } from '@bleep/core';
import { type GuildBasedChannel, type RouteLike, Routes, SnowflakeUtil } from 'discord.js';
import type { Bot } from '../context';
import { channelObstacle } from '../discord/obstacles';
import { blocked } from '../discord/steps';
import { createBatches } from '../support/batches';
import { REMOVAL_REASON } from './offence';

const BULK_SIZE = 100;
/** One message past two weeks fails a whole bulk call. A day is left for clocks that differ. */
const BULK_AGE_MS = 13 * 86_400_000;
const reason = REMOVAL_REASON;

interface Request {
  id: string;
  resolve(step: Step): void;
}

/** Deletes at once. Messages that arrive while a channel's call is in flight or rate-limited go in bulk. */
export function createDeleter({ client: { rest }, tasks, pacer, withRetries }: Bot) {
  function call(route: RouteLike, send: (route: RouteLike) => Promise<unknown>): Promise<Step> {
    pacer.urgent();
    return withRetries('delete', route, () => send(route));
  }

  const batches = createBatches<Request>(tasks, 'delete', async (queue, channelId) => {
    const batch = queue.splice(0, BULK_SIZE);
    const recent = batch.filter(({ id }) => Date.now() - SnowflakeUtil.timestampFrom(id) < BULK_AGE_MS);
    let singles = batch;
    if (recent.length > 1) {
      const body = { messages: recent.map(({ id }) => id) };
      const step = await call(Routes.channelBulkDelete(channelId), (route) =>
        rest.post(route, { body, reason }),
      );
      // A failure with a cure, such as a lost permission, would only repeat for each message.
      if (step.outcome !== 'failed' || step.cure) {
        for (const { resolve } of recent) resolve(step);
        singles = batch.filter((request) => !recent.includes(request));
      }
    }
    for (const { id, resolve } of singles) {
      resolve(await call(Routes.channelMessage(channelId, id), (route) => rest.delete(route, { reason })));
    }
  });

  return async function deleteMessage(channel: GuildBasedChannel, id: string): Promise<Step> {
    const obstacle = channelObstacle(channel, 'ManageMessages');
    if (obstacle) return blocked('delete', obstacle);
    return new Promise((resolve) => batches.add(channel.id, { id, resolve }));
  };
}
