import type { Step } from '@bleep/core';
import { type GuildBasedChannel, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { channelObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import type { Priority } from '../discord/scheduler';
import { attempt, blocked, hasCode, isTransient, skipped, stepFromError } from '../discord/steps';
import { REMOVAL_REASON } from '../enforcement/offence';
import { priorityOf, type Run } from '../enforcement/run';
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
  cure: "Exempt the app in the dashboard's Settings, or remove it.",
};

interface Request {
  id: string;
  channel: GuildBasedChannel;
  priority: Priority;
  unless: Run['unless'];
}

type Waiting = Request & { resolve(done?: unknown): void; reject(error: unknown): void };

/** Deletes at once. Messages that arrive while a channel's call is in flight or rate-limited go in bulk. */
export const createDelete: RemedyHandler = ({ rest, tasks }) => {
  const echoes = new LRUCache<string, number>({ max: 1_000, ttl: ECHO.gapMs });
  const restFor = ({ priority, channel }: Request, unless?: Run['unless']) =>
    rest({ priority, guildId: channel.guildId, retries: 0, unless });

  function endsEcho(app: string): boolean {
    const run = (echoes.get(app) ?? 0) + 1;
    echoes.set(app, run);
    return run % ECHO.limit === 0;
  }

  /** False when they are to be tried one by one. */
  async function deleteTogether(first: Waiting, all: Waiting[]): Promise<boolean> {
    try {
      const body = { messages: all.map(({ id }) => id) };
      await restFor(first).post(Routes.channelBulkDelete(first.channel.id), { body, reason });
      for (const { resolve } of all) resolve();
    } catch (error) {
      // A failure with a cure, such as a lost permission, would only repeat for each message.
      const { outcome, cure } = stepFromError('delete', error);
      if (!isTransient(error) && outcome === 'failed' && !cure) return false;
      for (const { reject } of all) reject(error);
    }
    return true;
  }

  const batches = createBatches<Waiting>(tasks, 'delete', async (queue) => {
    const batch = queue.splice(0, BULK_SIZE);
    const bulk = batch.filter(
      ({ id, unless }) => !unless() && Date.now() - SnowflakeUtil.timestampFrom(id) < BULK_AGE_MS,
    );
    const isSent = bulk[0] && bulk.length > 1 && (await deleteTogether(bulk[0], bulk));
    for (const one of isSent ? batch.filter((one) => !bulk.includes(one)) : batch) {
      const route = Routes.channelMessage(one.channel.id, one.id);
      await restFor(one, one.unless).delete(route, { reason }).then(one.resolve, one.reject);
    }
  });

  function remove(request: Request): Promise<Step> {
    const { channel, priority } = request;
    const send = (isRepeat: boolean) =>
      new Promise((resolve, reject) =>
        batches.add(`${channel.id}/${priority}`, { ...request, resolve, reject }),
      ).catch((error) => {
        // "Already gone" after a lost answer means that our own call went through.
        if (!isRepeat || !hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      });
    return attempt('delete', channelObstacle(channel, 'ManageMessages'), () => withRetries(tasks, send));
  }

  /** The parts of a split word are one step, which failed if any part is left. */
  async function removeAll(ids: string[], request: Omit<Request, 'id'>): Promise<Step[]> {
    const steps = await Promise.all(ids.map((id) => remove({ ...request, id })));
    const first = (wanted: Step['outcome']) => steps.find(({ outcome }) => outcome === wanted);
    const step = first('failed') ?? first('done');
    return step ? [step] : steps.slice(0, 1);
  }

  return {
    async apply(offence, unless) {
      const { channel, message, partIds = [], ruling, isBacklog } = offence;
      if (!channel || !message) return [];
      const { id, author, webhook_id } = message;
      const isApp = (author.bot || webhook_id) && !ruling.blamed;
      if (isApp && !isBacklog && endsEcho(`${channel.guildId}/${author.id}`))
        return [blocked('delete', ECHO_LEFT)];
      return removeAll([...partIds, id], { channel, priority: priorityOf(offence), unless });
    },

    async resume({ channel, work, unless }) {
      const { messageId, partIds = [] } = work;
      if (!channel || !messageId) return [skipped('delete', 'The channel had already gone.')];
      return removeAll([...partIds, messageId], { channel, priority: priorityOf(work), unless });
    },
  };
};
