import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, within } from '../shared';
import type { WriteMonitor } from '../status/write-monitor';
import { isOutage } from '../storage/outage';
import type { Logger } from '../support/logger';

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
export function createWriteQueue(monitor: WriteMonitor, logger: Logger, capacity: number) {
  const draining = new Set<Promise<void>>();
  const counts = { waiting: 0, dropped: 0 };
  let closed = false;

  return {
    /**
     * Turns a function that writes many items, and answers for each in order, into one that writes one.
     * A `followUp` finishes a violation that was already admitted, so the bound does not turn it away.
     */
    writer<Item, Result>(write: (items: Item[]) => Promise<Result[]>, { followUp = false } = {}) {
      const line: Waiting<Item, Result>[] = [];
      /** Items that the database refuses. They wait apart, so that one bad item does not hold up the rest. */
      const refused: Waiting<Item, Result>[] = [];
      const tracked = monitor.track();
      let running: Promise<void> | undefined;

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
        let [size, retryAt] = [BATCH_SIZE, 0];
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

      return async (item: Item): Promise<Result | undefined> => {
        if (closed) throw stopped();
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

    stats: () => ({ ...counts, failed: monitor.failures() }),

    async close(graceMs: number): Promise<void> {
      await within(graceMs, Promise.all(draining), undefined);
      closed = true;
      if (counts.waiting) logger.error({ lost: counts.waiting }, 'Stopping with violations unwritten');
    },
  };
}

export type WriteQueue = ReturnType<typeof createWriteQueue>;
