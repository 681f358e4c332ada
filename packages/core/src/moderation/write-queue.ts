import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../logger';
import { isOutage } from '../outage';
import { Refusal, within } from '../shared';

const RETRY_MS = 1_000;
const BATCH_SIZE = 250;
/** The rest after a batch. A lone write goes at once; in a rush, many share one transaction. */
const GATHER_MS = 25;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
}

/**
 * Writes in batches and in order, and holds them while the database is away. A write must be safe to repeat,
 * since a commit can land and its acknowledgement be lost.
 */
export function createWriteQueue(probe: () => Promise<unknown>, logger: Logger, capacity: number) {
  const draining = new Set<Promise<void>>();
  const counts = { waiting: 0, dropped: 0 };
  let recovery: Promise<void> | undefined;
  let closed = false;

  /** One probe a second stands in for all that wait. */
  async function recover(err: unknown) {
    logger.warn({ err }, 'The database is away; violations wait in memory');
    do await sleep(RETRY_MS);
    while (!closed && (await probe().then(() => false, isOutage)));
    if (!closed) logger.info({ waiting: counts.waiting }, 'The database is back');
    recovery = undefined;
  }

  async function attempt<T>(write: () => Promise<T>): Promise<T> {
    for (;;) {
      await recovery;
      if (closed) throw new Refusal('unavailable', 'Stopped before the database returned.');
      try {
        return await write();
      } catch (error) {
        if (!isOutage(error)) throw error;
        recovery ??= recover(error);
      }
    }
  }

  return {
    /**
     * Turns a function that writes many items, and answers for each in order, into one that writes one.
     * A `followUp` finishes a violation that was already admitted, so the bound does not turn it away.
     */
    writer<Item, Result>(write: (items: Item[]) => Promise<Result[]>, { followUp = false } = {}) {
      const line: Waiting<Item, Result>[] = [];
      let running: Promise<void> | undefined;

      async function settle(batch: Waiting<Item, Result>[]): Promise<void> {
        try {
          const results = await attempt(() => write(batch.map(({ item }) => item)));
          for (const [index, { resolve }] of batch.entries()) resolve(results[index]);
        } catch (error) {
          if (batch.length === 1) return batch[0]?.reject(error);
          // One bad item must not cost the others their rows.
          for (const one of batch) await settle([one]);
        }
      }

      async function drain() {
        while (line.length) {
          await settle(line.splice(0, BATCH_SIZE));
          if (line.length < BATCH_SIZE) await sleep(GATHER_MS);
        }
        if (running) draining.delete(running);
        running = undefined;
      }

      return async (item: Item): Promise<Result | undefined> => {
        if (counts.waiting >= capacity && !followUp) {
          counts.dropped++;
          throw new Refusal('unavailable', 'Too many violations are waiting for the database.');
        }
        counts.waiting++;
        const result = new Promise<Result | undefined>((resolve, reject) =>
          line.push({ item, resolve, reject }),
        );
        running ??= drain();
        draining.add(running);
        return result.finally(() => counts.waiting--);
      };
    },

    stats: () => ({ ...counts }),

    async close(graceMs: number): Promise<void> {
      await within(graceMs, Promise.all(draining), undefined);
      closed = true;
      if (counts.waiting) logger.error({ lost: counts.waiting }, 'Stopping with violations unwritten');
    },
  };
}

export type WriteQueue = ReturnType<typeof createWriteQueue>;
