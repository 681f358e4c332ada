import {
  ACTION_NAMES,
  type ActionTaken,
  CATCH_UP,
  describeReason,
  isLift,
  isPunishment,
  isRemedy,
  type LiftKind,
  REPOST,
  type Reason,
  type StepKind,
  type StepView,
  type Violation,
} from '../shared';

/**
 * planned → claimed → done | failed | skipped | cancelled. Only a step that must not be sent twice is claimed, just
 * before it is sent. One that is deferred is planned again, with a time.
 */
export type StepState = 'planned' | 'claimed' | 'done' | 'failed' | 'skipped' | 'cancelled';

/** One thing that is done about a violation: a row of `steps`. It holds no text. */
export interface Step {
  kind: StepKind;
  state: StepState;
  reason?: Reason | null;
  /** It is no longer wanted, though only its runner can tell whether it was taken. */
  cancel_reason?: Reason | null;
  data?: {
    /** Of a timeout. */
    minutes?: number;
    /** To delete. A split word has several. */
    messageIds?: string[];
    /** The direct message is sent only to return the text. */
    isForText?: boolean;
  } | null;
  /** Only this runner may claim it or store its outcome. */
  runner?: string | null;
  /** No sweep takes it before this. */
  due_at?: string | null;
  /** It is not sent after this. */
  deadline?: string | null;
  /** When it was last about to be sent. While it is open, it may or may not have been. */
  claimed_at?: string | null;
}

/** How one try at a step ended. */
export type Outcome =
  | { state: 'done'; reason?: Reason; timeoutUntil?: Date; logMessage?: Violation['log_message'] }
  | { state: 'failed' | 'skipped' | 'cancelled'; reason: Reason }
  | { state: 'deferred'; reason: Reason; waitMs: number };

interface KindRules {
  /** From its planning to its deadline. */
  lifetimeMs: number;
  /** What follows when Discord does not answer. Those that `fail` are not safe to repeat, or repeat themselves. */
  onNoAnswer: 'retry' | 'defer' | 'fail';
  /** A pardon cancels it. */
  isPardonable: boolean;
  /** Missing its deadline is a failure, of which admins are told. */
  isEssential: boolean;
}

const HOUR_MS = 3_600_000;
const WEEK_MS = 7 * 24 * HOUR_MS;

const REMEDY: KindRules = { lifetimeMs: WEEK_MS, onNoAnswer: 'retry', isPardonable: true, isEssential: true };
const PUNISHMENT: KindRules = { ...REMEDY, lifetimeMs: CATCH_UP.hours * HOUR_MS, isEssential: false };
const MESSAGE: KindRules = { ...PUNISHMENT, onNoAnswer: 'fail' };
/** A moderator is waiting for the first try. */
const FOLLOW_UP: KindRules = { ...REMEDY, onNoAnswer: 'defer', isPardonable: false };

/** In the order in which they are shown. `order.ts` has what each waits for. */
export const KINDS: Record<StepKind, KindRules> = {
  keep: { ...REMEDY, isPardonable: false },
  block: { ...REMEDY, isPardonable: false },
  lock: REMEDY,
  rename: REMEDY,
  unreact: REMEDY,
  delete: REMEDY,
  repost: { ...MESSAGE, lifetimeMs: REPOST.seconds * 1_000, isPardonable: false },
  timeout: PUNISHMENT,
  dm: MESSAGE,
  text: MESSAGE,
  kick: PUNISHMENT,
  ban: PUNISHMENT,
  notice: { ...MESSAGE, lifetimeMs: 30_000 },
  log: { ...REMEDY, onNoAnswer: 'fail', isPardonable: false },
  unlock: FOLLOW_UP,
  untimeout: FOLLOW_UP,
  unban: FOLLOW_UP,
  answer: FOLLOW_UP,
};

export const STEP_KINDS = Object.keys(KINDS) as StepKind[];

export const newStep = (kind: StepKind, runner: string | null, at: Date, data?: Step['data']): Step => ({
  kind,
  state: 'planned',
  runner,
  deadline: new Date(at.getTime() + KINDS[kind].lifetimeMs).toISOString(),
  data,
});

export const isOpen = ({ state }: Step) => state === 'planned' || state === 'claimed';

export const isDeferred = ({ state, reason }: Step) => state === 'planned' && Boolean(reason);

export const isAction = ({ kind }: Pick<Step, 'kind'>) => isRemedy(kind) || isPunishment(kind);

/** Those that are taken after a moderator's decision. */
export type FollowUpKind = LiftKind | 'answer';

export const isFollowUp = (kind: StepKind): kind is FollowUpKind => isLift(kind) || kind === 'answer';

export const stepOf = (steps: readonly Step[], kind: StepKind) => steps.find((step) => step.kind === kind);

export const isDone = (steps: readonly Step[], kind: StepKind) => stepOf(steps, kind)?.state === 'done';

/** A text that had already gone is as good as removed. A member who had already left was not punished. */
function tookEffect({ kind, state, reason }: Step): boolean {
  const wasGone = reason?.code === 'message_gone' || reason?.code === 'channel_gone';
  return state === 'done' || (wasGone && (kind === 'delete' || kind === 'unreact'));
}

/** The gravest thing that really happened. */
export function actionTaken(steps: readonly Step[]): ActionTaken {
  const actions = steps.filter(isAction);
  if (!actions.length) return 'log_only';
  if (actions.some((step) => isOpen(step) && !isDeferred(step))) return 'pending';
  return (
    ACTION_NAMES.findLast((name) => actions.some((step) => step.kind === name && tookEffect(step))) ?? 'none'
  );
}

const SHOWN_AS: Record<StepState, StepView['outcome']> = {
  planned: 'deferred',
  claimed: 'deferred',
  done: 'done',
  failed: 'failed',
  skipped: 'skipped',
  cancelled: 'skipped',
};

export function showStep(step: Step): StepView {
  const reason: Step['reason'] = step.reason ?? (isOpen(step) ? { code: 'under_way' } : null);
  return {
    action: step.kind,
    outcome: SHOWN_AS[step.state],
    ...(reason && { code: reason.code, ...describeReason(reason) }),
    ...(isDeferred(step) && step.due_at && { until: new Date(step.due_at).toISOString() }),
  };
}

/** Those that have ended or are deferred, but for any that turned out not to be needed. */
export function showSteps(steps: readonly Step[]): StepView[] {
  return steps
    .filter((step) => (!isOpen(step) || isDeferred(step)) && step.reason?.code !== 'needless')
    .sort((a, b) => STEP_KINDS.indexOf(a.kind) - STEP_KINDS.indexOf(b.kind))
    .map(showStep);
}
