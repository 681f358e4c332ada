// The one loop that takes a violation's steps, whether they are new, resumed, deferred or a moderator's.

import type { Context } from '../context';
import {
  appealOf,
  isMilder,
  isPunishment,
  isRemedy,
  PUNISHMENTS,
  type Reason,
  type StepKind,
  sameValue,
  type Violation,
} from '../shared';
import { createKeyedQueue } from '../support/keyed-queue';
import type { Tasks } from '../support/tasks';
import { awaitTurn, type Timeouts } from './order';
import { punishmentOf } from './plan';
import { trackProgress } from './progress';
import type { Sender } from './send';
import { isOpen, KINDS, type Outcome, type Step, stepOf } from './step';
import type { StepStore } from './store';
import { memberOf, type OpenViolation, type StoredViolation } from './violation';

/** What the log channel and the dashboards show of it, but for its having reached the log channel. */
const newsOf = ({ appealed_at, pardoned_at, declined_at, confirmed_at, steps }: Violation) => [
  confirmed_at,
  appealed_at,
  pardoned_at,
  declined_at,
  steps.filter(({ action, outcome }) => action !== 'log' || outcome === 'failed'),
];

/** `onCancel` is called when a step that may be waiting in the bot's queue has got a reason to be cancelled. */
export function createExecutor<Text>(
  { bus, now }: Context,
  store: StepStore,
  tasks: Tasks,
  send: Sender<Text>,
  onCancel = () => {},
) {
  const inHand = new Set<OpenViolation<Text>>();
  const inOrder = createKeyedQueue();

  const ofSameMember = ({ place: { guild_id, user_id } }: OpenViolation<Text>) =>
    [...inHand].filter(({ place }) => place.user_id === user_id && place.guild_id === guild_id);

  const timeoutsOf = (open: OpenViolation<Text>): Timeouts => ({
    ended: () => inOrder(memberOf(open.place), async () => {}),
    areLimited: () => ofSameMember(open).some(({ isTimeoutLimited }) => isTimeoutLimited),
  });

  const isDue = (step: Step, runner: string) =>
    isOpen(step) &&
    step.runner === runner &&
    (step.state === 'claimed' || !step.due_at || new Date(step.due_at) <= now());

  function cancel(steps: Step[], reason: Reason): void {
    for (const step of steps) if (isOpen(step)) step.cancel_reason ??= reason;
    if (steps.some(isOpen)) onCancel();
  }

  /** An expulsion takes the place of the member's milder punishments that are still waiting. */
  function replaceMilder(open: OpenViolation<Text>, { kind: action }: Step): void {
    if (!isPunishment(action) || !PUNISHMENTS[action].expels) return;
    const theirs = ofSameMember(open);
    const isReplaced = (step: Step) => {
      const punishment = punishmentOf(step);
      return punishment !== undefined && isMilder(punishment, { action });
    };
    cancel(theirs.flatMap(({ steps }) => steps).filter(isReplaced), { code: 'replaced', action });
  }

  async function take(open: OpenViolation<Text>, step: Step): Promise<Outcome> {
    const outcome = await send(open, step);
    // Whatever it says now, the step is the next runner's.
    if (tasks.isAbandoned()) return outcome;
    step.state = outcome.state === 'deferred' ? 'planned' : outcome.state;
    step.reason = outcome.reason;
    step.due_at = outcome.state === 'deferred' ? new Date(+now() + outcome.waitMs).toISOString() : undefined;
    if (outcome.state === 'done') {
      open.timeoutUntil = outcome.timeoutUntil ?? open.timeoutUntil;
      replaceMilder(open, step);
    }
    return outcome;
  }

  /** Tells of what has happened to it since it was last shown: a late step, or a decision before its log message. */
  async function announceChanges(
    { guild_id: guildId, shown }: StoredViolation,
    entry: Violation | undefined,
  ) {
    if (!entry || (sameValue(newsOf(entry), newsOf(shown)) && appealOf(entry) !== 'open')) return;
    const isNewAppeal = entry.appealed_at !== shown.appealed_at;
    await bus.publish({ type: 'violation_updated', guildId, entry, ...(isNewAppeal && { isNewAppeal }) });
  }

  async function takeSteps(open: OpenViolation<Text>): Promise<void> {
    const taking = new Map<StepKind, Promise<void>>();
    const timeouts = timeoutsOf(open);
    const stored = open.storing.then((row) => {
      open.stored = row;
      open.steps.push(...(row?.steps ?? []).filter(({ kind }) => !stepOf(open.steps, kind)));
      return row;
    });
    const progress = trackProgress(store, tasks, open.steps, stored);

    function start(isWanted: (kind: StepKind) => boolean): void {
      for (const step of open.steps) {
        if (taking.has(step.kind) || !isWanted(step.kind) || !isDue(step, open.runner)) continue;
        const takeAndNote = async () => progress.note(step, await take(open, step));
        // The turn is asked for a tick later, when all that it may wait for have started.
        const turn = () => Promise.resolve().then(() => awaitTurn(step.kind, taking, timeouts));
        // One member's timeouts go in order, so that a shorter one cannot land after a longer one.
        taking.set(
          step.kind,
          step.kind === 'timeout' ? inOrder(memberOf(open.place), takeAndNote) : turn().then(takeAndNote),
        );
      }
    }

    // The text goes at once, since the violation is in the spool if it is not yet in the database.
    start(isRemedy);
    void Promise.all(taking.values()).then(() => open.onRemedied?.(open.steps));
    const row = await stored;
    if (tasks.isAbandoned()) return;
    start((kind) => (row ? kind !== 'log' : kind === 'text'));
    if (!row) return void (await Promise.all(taking.values()));

    await awaitTurn('log', taking, timeouts);
    if (open.isNew) {
      const settled = await progress.flush();
      if (!settled) return;
      open.stored = settled;
      await bus.publish({ type: 'violation_logged', guildId: row.guild_id, entry: settled.shown });
    }
    const shown = open.stored ?? row;
    if (stepOf(shown.steps, 'log')?.runner === open.runner) start((kind) => kind === 'log');
    await Promise.all(taking.values());
    if (shown.steps.some(isOpen)) await announceChanges(shown, (await progress.flush())?.shown);
  }

  return {
    inHand: inHand as ReadonlySet<OpenViolation<Text>>,

    /** Resolves when each of its steps that is due has ended or been deferred, and that is stored. */
    async carryOut(open: OpenViolation<Text>): Promise<void> {
      inHand.add(open);
      await takeSteps(open).finally(() => inHand.delete(open));
    },

    /** Cancels what has not been sent. A claim would find out too, but only at its turn. */
    onPardon(violationId: string): void {
      for (const { stored, steps } of inHand) {
        if (stored?.id === violationId)
          cancel(
            steps.filter(({ kind }) => KINDS[kind].isPardonable),
            { code: 'pardoned' },
          );
      }
    },
  };
}
