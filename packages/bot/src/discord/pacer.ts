import type { Tasks } from '../support/tasks';

const WINDOW_MS = 1_000;

/**
 * Discord allows a bot so many requests a second in all, and discord.js serves them first come, first served.
 * In a raid, notices and log entries would then hold up deletions, so they make do with what those leave.
 */
export function createPacer(tasks: Tasks, limit: number) {
  const queue: { deadline: number; resolve(granted: boolean): void }[] = [];
  let window = { start: 0, urgent: 0, earlierUrgent: 0, granted: 0 };

  function current() {
    const age = performance.now() - window.start;
    if (age >= WINDOW_MS) {
      const earlierUrgent = age < 2 * WINDOW_MS ? window.urgent : 0;
      window = { start: performance.now(), urgent: 0, earlierUrgent, granted: 0 };
    }
    return window;
  }

  function grant(): boolean {
    const { urgent, earlierUrgent, granted } = current();
    const share = Math.max(limit * 0.1, limit * 0.7 - Math.max(urgent, earlierUrgent));
    if (granted >= share && !tasks.isStopping()) return false;
    window.granted++;
    return true;
  }

  async function serve() {
    while (queue.length) {
      await tasks.pause(WINDOW_MS / 4);
      for (const waiter of queue.splice(0)) {
        if (performance.now() > waiter.deadline) waiter.resolve(false);
        else if (grant()) waiter.resolve(true);
        else queue.push(waiter);
      }
    }
  }

  return {
    /** Counts a request that waits for nothing. */
    urgent: () => void current().urgent++,

    /** Waits for room for one request. False when none came within `maxWaitMs`. */
    async spare(maxWaitMs = Number.POSITIVE_INFINITY): Promise<boolean> {
      if (!queue.length && grant()) return true;
      return new Promise((resolve) => {
        const first = queue.push({ deadline: performance.now() + maxWaitMs, resolve }) === 1;
        if (first) tasks.run('pacer', undefined, serve());
      });
    },
  };
}

export type Pacer = ReturnType<typeof createPacer>;
