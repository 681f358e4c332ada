// Stores the outcomes of one violation's steps, a few at a time.
import type { Tasks } from '../support/tasks';
import { actionTaken, isAction, type Outcome, type Step } from './step';
import type { StepStore, StepUpdate } from './store';
import type { StoredViolation } from './violation';

/** Most violations are settled sooner, and store their outcomes once. A crash before then only repeats a step. */
const SAVE_AFTER_MS = 50;

/** `steps` are the violation's as they stand. Outcomes wait for its row, and are dropped if it gets none. */
export function trackProgress(
  store: StepStore,
  tasks: Tasks,
  steps: readonly Step[],
  storing: Promise<StoredViolation | undefined>,
) {
  const unsaved: StepUpdate[] = [];
  let timer: NodeJS.Timeout | undefined;

  async function save(reads: boolean): Promise<StoredViolation | undefined> {
    const row = await storing;
    clearTimeout(timer);
    timer = undefined;
    const updates = unsaved.splice(0);
    if (!row || tasks.isAbandoned() || (!reads && !updates.length)) return undefined;
    const action = updates.some(isAction) ? actionTaken(steps) : undefined;
    return store.save({ id: row.id, updates, action, reads });
  }

  return {
    note({ kind, state, reason, due_at, runner }: Step, outcome: Outcome): void {
      const done = outcome.state === 'done' ? outcome : undefined;
      unsaved.push({
        kind,
        state,
        reason,
        due_at,
        runner,
        timeout_until: done?.timeoutUntil,
        log_message: done?.logMessage,
      });
      timer ??= setTimeout(() => tasks.run('steps', undefined, save(false)), SAVE_AFTER_MS);
    },

    /** Gives the violation once all so far is stored. Undefined if it is erased, or its runner has stopped. */
    flush: () => save(true),
  };
}
