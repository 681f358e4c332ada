import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../logger';
import { isOutage, within } from '../outage';
import { Refusal } from '../shared';

const RETRY_MS = 1_000;

/**
 * Holds writes while the database is away. Each must be safe to repeat, since a commit can land and its
 * acknowledgement be lost. Writes of one lane run in order, which keeps a member's strikes in order and stops
 * a flood by one member from taking every connection to wait on one row.
 */
export function createWriteQueue(probe: () => Promise<unknown>, logger: Logger, capacity: number) {
  const lanes = new Map<string, Promise<unknown>>();
  const counts = { waiting: 0, dropped: 0 };
  let recovery: Promise<void> | undefined;
  let closed = false;

  /** One probe a second stands in for all that wait. */
  async function recover(err: unknown) {
    logger.warn({ err }, 'The database is away; violations wait in memory');
    do await sleep(RETRY_MS);
    while (
      !closed &&
      !(await probe().then(
        () => true,
        (error) => !isOutage(error),
      ))
    );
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
    /** `followUp` finishes a violation that was already admitted, so the bound does not turn it away. */
    async run<T>(lane: string, write: () => Promise<T>, { followUp = false } = {}): Promise<T> {
      if (counts.waiting >= capacity && !followUp) {
        counts.dropped++;
        throw new Refusal('unavailable', 'Too many violations are waiting for the database.');
      }
      counts.waiting++;
      const result = (lanes.get(lane) ?? Promise.resolve()).then(() => attempt(write));
      const settled = result.catch(() => {});
      lanes.set(lane, settled);
      try {
        return await result;
      } finally {
        counts.waiting--;
        if (lanes.get(lane) === settled) lanes.delete(lane);
      }
    },

    stats: () => ({ ...counts }),

    async close(graceMs: number): Promise<void> {
      await within(graceMs, Promise.all(lanes.values()), undefined);
      closed = true;
      if (counts.waiting) logger.error({ lost: counts.waiting }, 'Stopping with violations unwritten');
    },
  };
}

export type WriteQueue = ReturnType<typeof createWriteQueue>;
