import type { Step } from '@bleep/core';
import { type RouteLike, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { channelObstacle } from '../discord/obstacles';
import { blocked } from '../discord/steps';
import { REMOVAL_REASON } from '../enforcement/offence';
import { createBatches } from '../support/batches';
import type { RemedyHandler } from './types';

const BULK_SIZE = 100;
/** One message past two weeks fails a whole bulk call. A day is left for clocks that differ. */
const BULK_AGE_MS = 13 * 86_400_000;
const reason = REMOVAL_REASON;
/** An app that reposts whatever is deleted would keep us both busy for ever. One message left standing ends it. */
const ECHO = { limit: 25, gapMs: 5_000 };
const ECHO_LEFT = {
  reason: 'This app seems to repost what is deleted, so one message was left to end the loop.',
  cure: 'Exempt its channel or role, or remove the app.',
};

interface Request {
  id: string;
  resolve(step: Step): void;
}

/** Deletes at once. Messages that arrive while a channel's call is in flight or rate-limited go in bulk. */
export const createDelete: RemedyHandler = ({ client: { rest }, tasks, pacer, withRetries }) => {
  const echoes = new LRUCache<string, number>({ max: 1_000, ttl: ECHO.gapMs });

  function endsEcho(app: string): boolean {
    const run = (echoes.get(app) ?? 0) + 1;
    echoes.set(app, run);
    return run % ECHO.limit === 0;
  }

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

  return async ({ channel, message }) => {
    if (!channel || !message) return [];
    const { id, author, webhook_id } = message;
    const isEcho = (author.bot || webhook_id) && endsEcho(`${channel.guildId}/${author.id}`);
    const obstacle = isEcho ? ECHO_LEFT : channelObstacle(channel, 'ManageMessages');
    if (obstacle) return [blocked('delete', obstacle)];
    return [await new Promise<Step>((resolve) => batches.add(channel.id, { id, resolve }))];
  };
};
