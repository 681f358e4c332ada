import { setTimeout as sleep } from 'node:timers/promises';

/** Work that yields wherever it may be paused, and returns its result. */
export type Sliced<Result> = Generator<void, Result>;

const SLICE_MS = 8;

let lastPause: Promise<unknown> = Promise.resolve();

/** In one piece. For the worker thread, which nothing else waits on. */
export function runAtOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * Short work ends without a pause. Long work rests for as long as it ran, in turn with all other long work, so
 * that together they leave half of the thread to everyone else.
 */
export async function runInSlices<Result>(work: Sliced<Result>): Promise<Result> {
  for (let began = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    const spent = performance.now() - began;
    if (spent < SLICE_MS) continue;
    lastPause = lastPause.then(() => sleep(spent));
    await lastPause;
    began = performance.now();
  }
}
