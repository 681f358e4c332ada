import { setTimeout as sleep } from 'node:timers/promises';
import type { Tasks } from '../support/tasks';
import { isTransient } from './steps';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 30_000;
const GIVE_UP_MS = 60 * 60_000;

/** Repeats a call that is safe to repeat while Discord fails or does not answer, with growing pauses. */
export async function withRetries<T>(tasks: Tasks, call: (isRepeat: boolean) => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  for (let tries = 0; ; tries++) {
    try {
      return await call(tries > 0);
    } catch (error) {
      if (!isTransient(error) || performance.now() > giveUpAt || tasks.isAbandoned()) throw error;
      const pause = tasks.pause(Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS));
      // A stop cuts the pause short, but must not remove it.
      await Promise.all([pause, sleep(FIRST_PAUSE_MS)]);
    }
  }
}
