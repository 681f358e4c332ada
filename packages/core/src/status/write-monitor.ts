import type { EventBus } from '../events/bus';
import type { Logger } from '../support/logger';

/** Writes that have not landed for this long are failing, whether they get an error or no answer. */
const FAILING_MS = 10_000;
const CHECK_MS = 2_000;

/** Knows whether this process's writes land, and tells the log and the other processes when they do not. */
export function createWriteMonitor(bus: EventBus, logger: Logger) {
  const unconfirmed = new Set<{ since: number; err?: unknown }>();
  let failures = 0;
  let isFailing = false;
  let heardAt = Number.NEGATIVE_INFINITY;

  bus.on('writes_failing', (_, { local }) => {
    if (!local) heardAt = performance.now();
  });

  const timer = setInterval(() => {
    const stuck = [...unconfirmed].find(({ since }) => performance.now() - since > FAILING_MS);
    if (stuck && !isFailing) {
      const cause = stuck.err ? { err: stuck.err } : { reason: 'The database does not answer' };
      logger.error(cause, 'Writes to the database are failing; violations wait in the spool');
    }
    if (!stuck && isFailing) logger.info('Writes to the database work again');
    isFailing = stuck !== undefined;
    if (isFailing) void bus.publish({ type: 'writes_failing' });
  }, CHECK_MS).unref();

  return {
    /** Follows one kind of write, from its first try to its success. */
    track() {
      let current: { since: number; err?: unknown } | undefined;
      const settled = () => {
        if (current) unconfirmed.delete(current);
        current = undefined;
      };
      return {
        async attempt<T>(write: () => Promise<T>): Promise<T> {
          current ??= { since: performance.now() };
          const attempt = current;
          unconfirmed.add(attempt);
          return write().catch((err) => {
            if (!attempt.err) logger.warn({ err }, 'A write to the database failed, and will be tried again');
            attempt.err = err;
            failures++;
            throw err;
          });
        },
        /** Nothing that failed is left. */
        settled,
      };
    },

    failures: () => failures,
    isFailingHere: () => isFailing,
    isFailingAnywhere: () => isFailing || performance.now() - heardAt < 3 * CHECK_MS,
    close: () => clearInterval(timer),
  };
}

export type WriteMonitor = ReturnType<typeof createWriteMonitor>;
