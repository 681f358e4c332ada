// What each step waits for, and when the outcomes before it leave it nothing to do.
import { ACTION_NAMES, isGuess, LIFTS, type Reason, type StepKind, type Violation, within } from '../shared';
import { isDeferred, isDone, type Step, stepOf } from './step';

/** How long an expulsion waits for a timeout, which outlasts a kick and cannot follow one. */
const TIMEOUT_WAIT_MS = 5_000;
/** How often it looks whether that timeout has met a rate limit, which it does not wait out. */
const LIMIT_CHECK_MS = 200;
/** How long anything waits for the direct message. It cannot be delivered after an expulsion. */
const DM_WAIT_MS = 5_000;

/** A member's timeouts that are being taken. In a burst, they are those of earlier violations. */
export interface Timeouts {
  ended(): Promise<void>;
  areLimited(): boolean;
}

async function awaitHeadStart(timeouts: Timeouts): Promise<void> {
  const ended = timeouts.ended().then(() => true);
  for (let waited = 0; waited < TIMEOUT_WAIT_MS; waited += LIMIT_CHECK_MS)
    if ((await within(LIMIT_CHECK_MS, ended, false)) || timeouts.areLimited()) return;
}

/**
 * Resolves when a step of this kind may begin. `taking` has the violation's steps that are being taken now.
 * A punishment does not wait for a deletion that is rate-limited: it is what ends the flood.
 */
export async function awaitTurn(
  kind: StepKind,
  taking: ReadonlyMap<StepKind, Promise<void>>,
  timeouts: Timeouts,
): Promise<unknown> {
  const ended = (...kinds: StepKind[]) => Promise.all(kinds.map((one) => taking.get(one)));
  const expels = taking.has('kick') || taking.has('ban');
  const timedOut = () => (expels ? awaitHeadStart(timeouts) : ended('timeout'));
  const told = () => timedOut().then(() => within(DM_WAIT_MS, ended('dm'), undefined));

  switch (kind) {
    case 'lock':
      return ended('rename');
    case 'repost':
      return ended('delete');
    case 'dm':
      return timedOut();
    case 'text':
      return ended('delete');
    case 'kick':
    case 'ban':
      return told();
    case 'notice':
      return ended(...ACTION_NAMES);
    case 'log':
      return Promise.all([ended(...ACTION_NAMES, 'text', 'notice'), told()]);
    case 'answer':
      return ended(...Object.values(LIFTS));
    default:
      return undefined;
  }
}

interface Progress {
  steps: readonly Step[];
  /** Only the process that judged a text has it. */
  hasText: boolean;
  /** Undefined for a text that has no row of its own. */
  violation: Violation | undefined;
}

const NEEDLESS: Reason = { code: 'needless' };

/** Why a step whose turn has come is skipped, if it is. */
export function skipReason(
  { kind, data }: Step,
  { steps, hasText, violation }: Progress,
): Reason | undefined {
  const guessed = violation !== undefined && isGuess(violation);
  const costsNothing = guessed && stepOf(steps, 'keep') !== undefined;
  switch (kind) {
    case 'lock': {
      const rename = stepOf(steps, 'rename');
      return rename && isDeferred(rename) ? undefined : NEEDLESS;
    }
    case 'repost':
      if (!hasText) return { code: 'text_lost' };
      // If it had gone, its author withdrew it, or this is a replay of the event. If it stands, it would be there twice.
      return isDone(steps, 'delete') ? undefined : { code: 'original_not_deleted' };
    case 'dm':
      return (data?.isForText && !hasText) || costsNothing ? NEEDLESS : undefined;
    case 'text':
      if (!hasText) return { code: 'text_lost' };
      // It goes with the direct message, if there is one.
      return !violation && isDone(steps, 'delete') ? undefined : NEEDLESS;
    case 'notice':
      if (costsNothing) return NEEDLESS;
      // A repost speaks for itself, but does not say that it may be a mistake.
      if (!violation?.strike_count && !guessed && isDone(steps, 'repost')) return NEEDLESS;
      return isDone(steps, 'lock') ? { code: 'would_reopen' } : undefined;
    default:
      return undefined;
  }
}
