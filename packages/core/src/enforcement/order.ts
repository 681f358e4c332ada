// What each step waits for, and when the outcomes before it leave it nothing to do.
import { ACTION_NAMES, LIFTS, type Reason, type StepKind, within } from '../shared';
import { isDeferred, isDone, type Step, stepOf } from './step';

/** A timeout outlasts a kick, so it gets this long to land first. */
const HEAD_START_MS = 200;
/** How long anything waits for the direct message. It cannot be delivered after an expulsion. */
const DM_WAIT_MS = 5_000;

/**
 * Resolves when a step of this kind may begin. `taking` has the violation's steps that are being taken now.
 * A punishment does not wait for a deletion that is rate-limited: it is what ends the flood.
 */
export async function awaitTurn(
  kind: StepKind,
  taking: ReadonlyMap<StepKind, Promise<void>>,
): Promise<unknown> {
  const ended = (...kinds: StepKind[]) => Promise.all(kinds.map((one) => taking.get(one)));
  const expels = taking.has('kick') || taking.has('ban');
  const timedOut = () => (expels ? within(HEAD_START_MS, ended('timeout'), undefined) : ended('timeout'));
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
  strikes: number | undefined;
}

const NEEDLESS: Reason = { code: 'needless' };

/** Why a step whose turn has come is skipped, if it is. */
export function skipReason({ kind, data }: Step, { steps, hasText, strikes }: Progress): Reason | undefined {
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
      return data?.isForText && !hasText ? NEEDLESS : undefined;
    case 'text':
      if (!hasText) return { code: 'text_lost' };
      // It goes with the direct message, if there is one.
      return strikes === undefined && isDone(steps, 'delete') ? undefined : NEEDLESS;
    case 'notice':
      // A repost speaks for itself.
      if (!strikes && isDone(steps, 'repost')) return NEEDLESS;
      return isDone(steps, 'lock') ? { code: 'would_reopen' } : undefined;
    default:
      return undefined;
  }
}
