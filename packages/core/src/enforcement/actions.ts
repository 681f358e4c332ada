// What core asks of Discord to take a step. The bot's `actions` folder has a handler for each kind.
import type { Decision } from '../rules/decide';
import type { Reason, RemedyName, Settings, StepKind, Violation } from '../shared';
import type { FollowUpKind, Outcome, Step } from './step';
import type { ViolationPlace } from './violation';

/** One try at a step. `Text` is the bot's own form of a text, which core only hands back. */
export interface StepCall<Text = never> {
  place: ViolationPlace;
  step: Step;
  /** All of the violation's, as they stand. */
  steps: readonly Step[];
  /** Never stored, so a step that was resumed or deferred lacks it. */
  live?: { text: Text; decision: Decision };
  /** An earlier try had no answer, and may have taken effect. */
  isRepeat: boolean;
  /** Ask until the request is sent. */
  cancelReason(): Reason | undefined;
}

export interface StoredStepCall<Text = never> extends StepCall<Text> {
  violation: Violation;
  timeoutUntil: Date | null;
  /** The name of the moderator who is waiting for it. */
  requestedBy?: string;
  /** Call it just before a request that must not be sent twice. A reason means that it must not be sent now. */
  claim(at: Date): Promise<Reason | undefined>;
  /** Call it when a punishment has to wait for its route's rate limit. */
  onLimit(): void;
}

/** These may be taken while the violation has no row. */
export type EarlyKind = RemedyName | 'text';

export interface FollowUpCall extends StoredStepCall<unknown> {
  readSettings(): Promise<Settings>;
}

/** They need no gateway connection, so a web process takes them too. */
export type FollowUpActions = Record<FollowUpKind, (call: FollowUpCall) => Promise<Outcome>>;

export type BotActions<Text> = Record<EarlyKind, (call: StepCall<Text>) => Promise<Outcome>> &
  Record<Exclude<StepKind, EarlyKind | FollowUpKind>, (call: StoredStepCall<Text>) => Promise<Outcome>>;
