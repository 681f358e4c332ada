// What a pardon takes back in Discord.
import { isDone, isOpen, type Step, showStep, stepOf } from '../enforcement/step';
import type { StoredViolation } from '../enforcement/violation';
import { isPunishment, LIFTS, type LiftKind, type StepView } from '../shared';

/** Those of its actions that are still in force, and any lift that did not work. */
export function liftsFor({ steps, timeout_until }: StoredViolation, now: Date): LiftKind[] {
  const rename = stepOf(steps, 'rename');
  const inForce = {
    // The rename opens the thread again.
    unlock: isDone(steps, 'lock') && rename !== undefined && isOpen(rename),
    untimeout: isDone(steps, 'timeout') && timeout_until !== null && timeout_until > now,
    unban: isDone(steps, 'ban'),
  };
  const hasFailed = (lift: LiftKind) => stepOf(steps, lift)?.state === 'failed';
  return Object.values(LIFTS).filter((lift) => inForce[lift] || hasFailed(lift));
}

/** The API's `lifted`, which goes by the punishment's name. */
export function showLift(steps: Step[]): StepView | undefined {
  for (const action of ['timeout', 'ban'] as const) {
    const lift = stepOf(steps, LIFTS[action]);
    if (lift) return { ...showStep(lift), action };
  }
  for (const { kind: action, state, reason } of steps) {
    const wasCancelled = state === 'planned' || reason?.code === 'pardoned';
    if (!isPunishment(action) || (!wasCancelled && state !== 'claimed')) continue;
    return showStep({
      kind: action,
      state: 'skipped',
      reason: { code: wasCancelled ? 'not_sent' : 'on_its_way', action },
    });
  }
  return undefined;
}
