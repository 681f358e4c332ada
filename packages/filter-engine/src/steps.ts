/** Work that yields wherever it may be paused, and returns its result. */
export type Steps<Result> = Generator<void, Result>;

const SLICE_MS = 8;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Lets timers and I/O run every few milliseconds. */
export async function runStepsAsync<Result>(steps: Steps<Result>): Promise<Result> {
  for (let began = Date.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (Math.abs(Date.now() - began) < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    began = Date.now();
  }
}
