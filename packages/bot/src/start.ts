import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE, type ShardLease, type Shards } from '@bleep/core';
import type { BotOptions } from './context';
import { recommendedShards } from './discord/client';
import { type Session, startSession } from './session';

const POLL_MS = 500;

/** `waiting`: another process acts for its shards. */
export type BotState = 'waiting' | 'connecting' | 'connected';

export interface RunningBot {
  state(): BotState;
  /** Finishes what was begun, then disconnects. Call it before closing the core. */
  stop(): Promise<void>;
}

/**
 * Resolves once connected, or once it is plain that it must wait: for a living process that holds the shards to end,
 * or for Discord to allow more sessions or requests. Rejects with a `SetupError` that says what to do.
 */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { core, api } = options;
  let session: Session | undefined;
  let isStopped = false;
  let isWaiting = false;

  async function waitFor(lease: ShardLease, shards: Shards): Promise<void> {
    core.logger.info({ shards: shards.ids }, 'Waiting for the process that holds these shards to end');
    for (let trustedFrom = 0; !isStopped; await sleep(POLL_MS)) {
      const asked = performance.now();
      const isFree = await lease.isFree().catch(() => undefined);
      // While the database was away the holder could not renew, so it is given the time to.
      if (isFree === undefined || performance.now() - asked > LEASE.renewMs)
        trustedFrom = performance.now() + LEASE.expiresMs;
      if (isFree && performance.now() > trustedFrom && !isStopped && (await take(lease))) return;
    }
  }

  async function serve(onStarted: () => void): Promise<void> {
    const shards = options.shards ?? (await recommendedShards(options));
    while (!isStopped) {
      const lease = core.lease(shards);
      if (!(await take(lease))) {
        isWaiting = true;
        // A killed process's lease has run out by then.
        setTimeout(() => isWaiting && onStarted(), LEASE.expiresMs + 3 * POLL_MS).unref();
        await waitFor(lease, shards);
        isWaiting = false;
      }
      if (isStopped) return lease.release();
      const current = startSession(options, shards, lease);
      session = current;
      await Promise.race([current.connect(onStarted).then(onStarted), current.leaseEnded]);
      await current.leaseEnded;
      if (!isStopped) core.logger.warn({ shards: shards.ids }, 'Another process has taken these shards over');
      await current.abandon();
      session = undefined;
    }
  }

  let stopListening = () => {};
  const bot: RunningBot = {
    state: () => {
      if (isWaiting) return 'waiting';
      return session?.isConnected() ? 'connected' : 'connecting';
    },
    async stop() {
      isStopped = true;
      stopListening();
      await session?.stop();
    },
  };

  return new Promise((resolve, reject) => {
    let fail = reject;
    function started() {
      fail = (error) => options.onFatal?.(error);
      resolve(bot);
    }
    stopListening = api.onWait(started);
    serve(started).catch(async (error) => {
      if (isStopped) return;
      await bot.stop();
      fail(error);
    });
  });
}

/** A database that can be read but not written, as on a full disk, must not keep the chat from being filtered. */
const take = (lease: ShardLease) =>
  lease
    .take()
    .catch(lease.isFree)
    .catch(() => false);
