import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, within } from '../shared';
import type { WriteMonitor } from '../status/write-monitor';
import { isOutage } from './outage';

const RETRY_MS = 1_000;
const BATCH_SIZE = 250;
/** The rest after a batch. A lone write goes at once; in a rush, many share one transaction. */
const GATHER_MS = 25;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
}

const stopped = () => new Refusal('unavailable', 'Stopped before the database took it.');

/**
 * Writes in batches and in order, and holds whatever fails until it succeeds. A write must be safe to repeat,
 * since a commit can land and its acknowledgement be lost.
 */
export function createBatchWriters(monitor: WriteMonitor) {
  const draining = new Set<Promise<void>>();
  let closed = false;

  return {
    /** Turns a function that writes many items, and answers for each in order, into one that writes one. */
    create<Item, Result>(write: (items: Item[]) => Promise<Result[]>) {
      const line: Waiting<Item, Result>[] = [];
      /** Items that the database refuses. They wait apart, so that one bad item does not hold up the rest. */
      const refused: Waiting<Item, Result>[] = [];
      const tracked = monitor.track();
      let running: Promise<void> | undefined;
      let waiting = 0;

      /** Returns the size of the next batch: halving finds the item at fault. */
      async function writeBatch(batch: Waiting<Item, Result>[]): Promise<number> {
        try {
          const results = await tracked.attempt(() => write(batch.map(({ item }) => item)));
          for (const [index, { resolve }] of batch.entries()) resolve(results[index]);
          if (!refused.length) tracked.settled();
          return BATCH_SIZE;
        } catch (error) {
          if (isOutage(error)) {
            line.unshift(...batch);
            await sleep(RETRY_MS);
            return BATCH_SIZE;
          }
          if (batch.length === 1) refused.push(...batch);
          else line.unshift(...batch);
          return Math.ceil(batch.length / 2);
        }
      }

      async function drain() {
        let size = BATCH_SIZE;
        let retryAt = 0;
        while (!closed && line.length + refused.length) {
          if (performance.now() > retryAt) line.unshift(...refused.splice(0));
          if (!refused.length) retryAt = performance.now() + RETRY_MS;
          if (line.length) size = await writeBatch(line.splice(0, size));
          if (line.length < BATCH_SIZE || size < BATCH_SIZE) await sleep(GATHER_MS);
        }
        for (const { reject } of [...refused.splice(0), ...line.splice(0)]) reject(stopped());
        if (running) draining.delete(running);
        running = undefined;
      }

      return {
        async write(item: Item): Promise<Result | undefined> {
          if (closed) throw stopped();
          waiting++;
          const result = new Promise<Result | undefined>((resolve, reject) =>
            line.push({ item, resolve, reject }),
          );
          running ??= drain();
          draining.add(running);
          return result.finally(() => waiting--);
        },
        waiting: () => waiting,
      };
    },

    /** What is not written by then is in the spool, or is done again by the next process. */
    async close(graceMs: number): Promise<void> {
      await within(monitor.isFailingHere() ? 0 : graceMs, Promise.all(draining), undefined);
      closed = true;
    },
  };
}

export type BatchWriters = ReturnType<typeof createBatchWriters>;
