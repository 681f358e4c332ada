import type { Context } from '../context';
import { isRefusal } from '../shared';

export type ReportError = (source: string, error: unknown, guildId?: string) => void;

/** Work that nobody awaits: its faults are reported, and a stop waits for it. */
export function createTasks({ logger, reportError }: Pick<Context, 'logger'> & { reportError: ReportError }) {
  const sleepers = new Set<() => void>();
  const waiters: (() => void)[] = [];
  let running = 0;
  let stopping = false;
  let abandoned = false;

  function settled() {
    if (--running === 0) for (const wake of waiters.splice(0)) wake();
  }

  return {
    run(source: string, guildId: string | undefined, work: Promise<unknown>): void {
      running++;
      work.then(settled, (err) => {
        if (abandoned) logger.debug({ err, source }, 'Left to the next process');
        else if (isRefusal(err)) logger.warn({ source, guildId, reason: err.message }, 'Gave up');
        else reportError(source, err, guildId);
        settled();
      });
    },

    /** A wait that a stop cuts short. */
    async pause(ms: number): Promise<void> {
      if (stopping) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(wake, ms);
        function wake() {
          clearTimeout(timer);
          sleepers.delete(wake);
          resolve();
        }
        sleepers.add(wake);
      });
    },

    /** Until the stop. */
    every(ms: number, work: () => void): void {
      const timer = setInterval(() => (stopping ? clearInterval(timer) : work()), ms).unref();
    },

    isStopping: () => stopping,

    /** After a drain: what still runs must send and store no more, since another process may have taken it over. */
    abandon(): void {
      abandoned = true;
    },
    isAbandoned: () => abandoned,

    async drain(): Promise<void> {
      stopping = true;
      for (const wake of sleepers) wake();
      if (running) await new Promise<void>((wake) => waiters.push(wake));
    },
  };
}

export type Tasks = ReturnType<typeof createTasks>;
