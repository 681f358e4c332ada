// Tries at one step, until it has an outcome.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reason } from '../shared';
import type { Tasks } from '../support/tasks';
import { KINDS, type Outcome, type Step } from './step';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 30_000;
const GIVE_UP_MS = 60 * 60_000;

/** Calls `once` with growing pauses for as long as `isTransient` says so of its result, up to an hour. */
export async function repeat<Result>(
  tasks: Tasks,
  once: (isRepeat: boolean) => Promise<Result>,
  isTransient: (result: Result) => boolean,
): Promise<Result> {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  for (let tries = 0; ; tries++) {
    const result = await once(tries > 0);
    if (!isTransient(result) || performance.now() > giveUpAt || tasks.isAbandoned()) return result;
    const pause = tasks.pause(Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS));
    // A stop cuts the pause short, but must not remove it.
    await Promise.all([pause, sleep(FIRST_PAUSE_MS)]);
  }
}

export async function tryStep(
  tasks: Tasks,
  step: Step,
  cancelReason: () => Reason | undefined,
  send: (isRepeat: boolean) => Promise<Outcome>,
): Promise<Outcome> {
  const { onNoAnswer, isEssential } = KINDS[step.kind];

  async function once(isRepeat: boolean): Promise<Outcome> {
    // One that was claimed may have been sent, and only its handler can find that out.
    const reason = step.claimed_at ? undefined : cancelReason();
    return reason ? { state: 'cancelled', reason } : send(isRepeat);
  }

  const isTransient = ({ reason }: Outcome) =>
    reason?.code === 'database_away' || (reason?.code === 'no_answer' && onNoAnswer === 'retry');

  const outcome = await repeat(tasks, once, isTransient);
  const { reason } = outcome;
  if (reason?.code === 'no_answer' && onNoAnswer === 'defer')
    return { state: 'deferred', reason, waitMs: LONGEST_PAUSE_MS };
  const hasFailed =
    reason?.code === 'no_answer' ||
    reason?.code === 'database_away' ||
    (reason?.code === 'too_late' && isEssential);
  return hasFailed ? { state: 'failed', reason } : outcome;
}
