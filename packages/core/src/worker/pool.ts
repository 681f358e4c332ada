import { Tinypool } from 'tinypool';
import { Refusal } from '../shared';
import { createKeyedQueue } from '../support/keyed-queue';
import type { Outcome, Tasks } from './tasks';

/** The bundle has the tasks as a file beside this code. */
const FILE = import.meta.url.endsWith('.ts') ? './from-source.mjs' : './worker-tasks.js';
const TIME_LIMIT_MS = 30_000;
const MAX_WAITING = 16;

/**
 * Runs work on what admins send away from the thread that deletes messages, within limits of time and memory.
 * A server has one task running at a time, so a second thread is free for the others. Idle threads end.
 */
export function createWorker() {
  const pool = new Tinypool({
    filename: new URL(FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 5_000,
    // A new thread costs a quarter of a second, and frees at once what a large file left behind.
    maxMemoryLimitBeforeRecycle: 32 * 1024 * 1024,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 4 },
  });
  const enqueue = createKeyedQueue();
  const waiting = new Map<string, number>();

  async function runNow(name: keyof Tasks, args: unknown[]): Promise<Outcome> {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    try {
      return await pool.run({ name, args }, { signal });
    } catch (error) {
      if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY')
        throw error;
      const what = signal.aborted ? `more than ${TIME_LIMIT_MS / 1000} seconds` : 'too much memory';
      throw new Refusal('too_large', `Checking that took ${what}. Send it in smaller parts.`);
    }
  }

  return {
    async run<Name extends keyof Tasks>(guildId: string, name: Name, ...args: Parameters<Tasks[Name]>) {
      const ahead = waiting.get(guildId) ?? 0;
      if (ahead >= MAX_WAITING)
        throw new Refusal(
          'unavailable',
          "This server's other lists are still being read. Try again in a moment.",
        );
      waiting.set(guildId, ahead + 1);
      const outcome = await enqueue(guildId, () => runNow(name, args)).finally(() => {
        const left = (waiting.get(guildId) ?? 1) - 1;
        if (left) waiting.set(guildId, left);
        else waiting.delete(guildId);
      });
      if ('refusal' in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.message);
      return outcome.result as Awaited<ReturnType<Tasks[Name]>>;
    },

    close: () => pool.destroy(),
  };
}

export type Worker = ReturnType<typeof createWorker>;
