import { type Logger, within } from '@bleep/core';

const DRAIN_TIMEOUT_MS = 30_000;
/** npm passes Ctrl-C on to a child that the terminal has already told, so one press arrives twice. */
const ECHO_MS = 1_000;
const PARENT_CHECK_MS = 500;
/** How long a stop waits for a part that is half started, so that it too is stopped and not left behind. */
const STARTING_PART_MS = 10_000;

export interface Lifecycle {
  /** Parts are stopped in the reverse of their starting order. Throws to end a start that is no longer wanted. */
  onStop(stop: () => unknown): void;
  /** Stops the process because of a fault that it cannot go on with. */
  fail(error: unknown): void;
}

function onStopRequest(logger: Logger, stop: (reason: string) => void): void {
  let firstAt: number | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) {
    process.on(signal, () => {
      firstAt ??= performance.now();
      if (signal !== 'SIGINT' || performance.now() - firstAt < ECHO_MS) return stop(signal);
      logger.warn('Interrupted again, so stopping without waiting');
      process.exit(130);
    });
  }
  // npm runs us through a shell, and some shells die of a signal without passing it on.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop('npm ended'), PARENT_CHECK_MS).unref();
}

/** Runs `start`, waits for a signal or a failure, and then drains. Rejects with the failure, if there was one. */
export async function runUntilStopped(logger: Logger, start: (lifecycle: Lifecycle) => Promise<void>) {
  const stops: (() => unknown)[] = [];
  let starting: Promise<void> = Promise.resolve();
  let stopping = false;

  function onStop(stop: () => unknown): void {
    stops.push(stop);
    if (stopping) throw new Error('Stopped while starting');
  }

  async function drain(): Promise<boolean> {
    stopping = true;
    await within(STARTING_PART_MS, starting, undefined);
    let clean = true;
    for (let stop = stops.pop(); stop; stop = stops.pop()) {
      try {
        await stop();
      } catch (err) {
        clean = false;
        logger.error({ err }, 'A part did not stop cleanly');
      }
    }
    return clean;
  }

  try {
    const reason = await new Promise<string>((stop, fail) => {
      onStopRequest(logger, stop);
      process.on('uncaughtException', fail);
      // One forgotten promise should not stop the filtering of every server.
      process.on('unhandledRejection', (err) => logger.error({ err }, 'A promise was rejected unhandled'));
      starting = start({ onStop, fail }).catch(fail);
    });
    logger.info({ reason }, 'Finishing the work in hand');
  } finally {
    if (!(await within(DRAIN_TIMEOUT_MS, drain(), false))) {
      logger.error('Stopped before everything was finished');
      process.exitCode = 1;
    }
  }
  logger.info('Stopped');
}
