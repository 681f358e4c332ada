import type { Outcome } from '@bleep/core';
import { type GuildBasedChannel, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { channelObstacle } from '../discord/obstacles';
import { attempt, DONE, failed, skipped } from '../discord/outcomes';
import { createBatches } from '../support/batches';
import { type Call, channelOf, type Handler, priorityOf, REMOVAL_REASON as reason, restFor } from './handler';

const BULK_SIZE = 100;
/** One message past two weeks fails a whole bulk call. A day is left for clocks that differ. */
const BULK_AGE_MS = 13 * 86_400_000;
/** An app that reposts whatever is deleted would keep us both busy for ever. One message left standing ends it. */
const ECHO = { limit: 25, gapMs: 5_000 };

interface Request {
  id: string;
  channel: GuildBasedChannel;
  call: Call;
  resolve(outcome: Outcome): void;
}

/**
 * Deletes at once. Messages that arrive while a channel's call is in flight or rate-limited go in bulk.
 * `saveAttachments` comes first, because their addresses die with the message.
 */
export function createDelete(
  bot: Bot,
  saveAttachments: (call: Call) => Promise<unknown> | undefined,
): Handler {
  const echoes = new LRUCache<string, number>({ max: 1_000, ttl: ECHO.gapMs });

  function endsEcho({ live, place, isRepeat }: Call): boolean {
    const { author, webhook_id } = live?.text.message ?? {};
    const isApp = (author?.bot || webhook_id) && !live?.decision.blamed;
    if (!isApp || place.is_backlog || isRepeat) return false;
    const app = `${place.guild_id}/${author?.id}`;
    const count = (echoes.get(app) ?? 0) + 1;
    echoes.set(app, count);
    return count % ECHO.limit === 0;
  }

  /** False when they are to be tried one by one. */
  async function deleteTogether({ call, channel }: Request, all: Request[]): Promise<boolean> {
    const rest = restFor(bot, call, { cancelReason: undefined });
    const body = { messages: all.map(({ id }) => id) };
    const outcome = await attempt(undefined, () =>
      rest.post(Routes.channelBulkDelete(channel.id), { body, reason }),
    );
    // A known failure, such as a lost permission, would only repeat for each message.
    if (outcome.reason?.code === 'refused') return false;
    for (const { resolve } of all) resolve(outcome);
    return true;
  }

  const batches = createBatches<Request>(bot.tasks, 'delete', async (queue) => {
    const batch = queue.splice(0, BULK_SIZE);
    const bulk = batch.filter(
      ({ id, call }) => !call.cancelReason() && Date.now() - SnowflakeUtil.timestampFrom(id) < BULK_AGE_MS,
    );
    const isSent = bulk[0] && bulk.length > 1 && (await deleteTogether(bulk[0], bulk));
    for (const { id, channel, call, resolve } of isSent
      ? batch.filter((one) => !bulk.includes(one))
      : batch) {
      const route = Routes.channelMessage(channel.id, id);
      const outcome = await attempt(undefined, () => restFor(bot, call).delete(route, { reason }));
      // "Already gone" after a lost answer means that our own call went through.
      resolve(call.isRepeat && outcome.reason?.code === 'message_gone' ? DONE : outcome);
    }
  });

  return async (call) => {
    const channel = await channelOf(call);
    if (!channel) return skipped({ code: 'channel_gone' });
    const obstacle = endsEcho(call)
      ? ({ code: 'echo' } as const)
      : channelObstacle(channel, 'ManageMessages');
    if (obstacle) return failed(obstacle);
    await saveAttachments(call);
    const remove = (id: string) =>
      new Promise<Outcome>((resolve) =>
        batches.add(`${channel.id}/${priorityOf(call)}`, { id, channel, call, resolve }),
      );
    // The parts of a split word are one step, which failed if any part is left.
    const outcomes = await Promise.all((call.step.data?.messageIds ?? []).map(remove));
    const first = (wanted: Outcome['state']) => outcomes.find(({ state }) => state === wanted);
    return first('failed') ?? first('done') ?? outcomes[0] ?? skipped({ code: 'message_gone' });
  };
}
