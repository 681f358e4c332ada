import { ACTION_STEP_LABELS, type ActionName } from './actions';
import type { Reason, Wording } from './reasons';

/** The actions, the ways in which people are told of them, and what follows a moderator's decision. */
export const STEP_LABELS = {
  ...ACTION_STEP_LABELS,
  dm: 'Direct message',
  text: 'Returned text',
  notice: 'Notice in the channel',
  log: 'Log channel entry',
  unlock: 'Reopening the thread',
  untimeout: 'Lifting the timeout',
  unban: 'Lifting the ban',
  answer: 'Answer to the appeal',
};

export type StepKind = keyof typeof STEP_LABELS;

/** The step that takes back each action that can be taken back. */
export const LIFTS = {
  lock: 'unlock',
  timeout: 'untimeout',
  ban: 'unban',
} as const satisfies Partial<Record<ActionName, StepKind>>;

export type LiftKind = (typeof LIFTS)[keyof typeof LIFTS];

export const isLift = (kind: StepKind): kind is LiftKind => Object.values<StepKind>(LIFTS).includes(kind);

/** A step as it is shown. */
export interface StepView extends Partial<Wording> {
  action: StepKind;
  /** `skipped` is no fault: the message or the member had already gone. `deferred` is taken later. */
  outcome: 'done' | 'failed' | 'skipped' | 'deferred';
  code?: Reason['code'];
  /** When a deferred step is due. */
  until?: string;
}
