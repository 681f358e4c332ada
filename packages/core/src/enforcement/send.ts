// Hands a step to its handler, unless it is to be skipped.
import { readSettings } from '../config/store';
import type { Context } from '../context';
import { isRemedy, type Reason, type StepKind, within } from '../shared';
import type { ReportError, Tasks } from '../support/tasks';
import type { BotActions, EarlyKind, StepCall } from './actions';
import type { DirectMessageLimits } from './direct-messages';
import { skipReason } from './order';
import { isFollowUp, type Outcome, type Step } from './step';
import type { StepStore } from './store';
import { tryStep } from './tries';
import type { OpenViolation, StoredViolation } from './violation';

/** A claim holds up its route, so past this the request gives up its turn and tries again. */
const CLAIM_WAIT_MS = 1_000;

/** Never rejects. */
export type Sender<Text> = (open: OpenViolation<Text>, step: Step) => Promise<Outcome>;

export interface SenderParts {
  store: StepStore;
  directMessages: DirectMessageLimits;
  reportError: ReportError;
}

const isEarly = (kind: StepKind): kind is EarlyKind => isRemedy(kind) || kind === 'text';

/** Without `actions`, it takes only the steps that follow a moderator's decision. */
export function createSender<Text>(
  { discord, now, sql }: Context,
  { store, directMessages, reportError }: SenderParts,
  tasks: Tasks,
  actions?: BotActions<Text>,
): Sender<Text> {
  function cancelReason({ cancel_reason, deadline }: Step): Reason | undefined {
    if (tasks.isAbandoned()) return { code: 'stopped' };
    return cancel_reason ?? (deadline && new Date(deadline) < now() ? { code: 'too_late' } : undefined);
  }

  async function claim({ id }: StoredViolation, step: Step, at: Date): Promise<Reason | undefined> {
    const claiming = store.claim(id, step, at).catch(() => undefined);
    const isOurs = await within(CLAIM_WAIT_MS, claiming, undefined);
    if (isOurs === undefined) return { code: 'database_away' };
    if (!isOurs) return { code: 'pardoned' };
    step.state = 'claimed';
    step.claimed_at = at.toISOString();
    return undefined;
  }

  async function handle(open: OpenViolation<Text>, step: Step, isRepeat: boolean): Promise<Outcome> {
    const { place, steps, live, stored, requestedBy } = open;
    const { kind } = step;
    const call: StepCall<Text> = {
      place,
      step,
      steps,
      live,
      isRepeat,
      cancelReason: () => cancelReason(step),
    };
    if (actions && isEarly(kind)) return actions[kind](call);
    if (!stored || isEarly(kind)) throw new Error(`A ${kind} step cannot be taken here.`);
    const handler = isFollowUp(kind) ? discord.followUps[kind] : actions?.[kind];
    if (!handler) throw new Error(`A ${kind} step needs the bot.`);
    return handler({
      ...call,
      violation: stored.shown,
      timeoutUntil: open.timeoutUntil ?? stored.timeout_until,
      requestedBy,
      readSettings: () => readSettings(sql, place.guild_id),
      claim: (at) => claim(stored, step, at),
      onLimit() {
        open.isTimeoutLimited ||= kind === 'timeout';
      },
    });
  }

  async function send(open: OpenViolation<Text>, step: Step): Promise<Outcome> {
    const { place, steps, live, stored } = open;
    const isDirect = (step.kind === 'dm' || step.kind === 'text') && !cancelReason(step);
    const reason =
      skipReason(step, { steps, hasText: live !== undefined, violation: stored?.shown }) ??
      (isDirect ? await directMessages.admit(place, steps) : undefined);
    if (reason) return { state: 'skipped', reason };
    const outcome = await tryStep(
      tasks,
      step,
      () => cancelReason(step),
      (isRepeat) => handle(open, step, isRepeat),
    );
    if (outcome.reason?.code === 'dms_quarantined') directMessages.onQuarantine();
    return outcome;
  }

  return (open, step) =>
    send(open, step).catch((error): Outcome => {
      reportError(`${step.kind} step`, error, open.place.guild_id);
      return { state: 'failed', reason: { code: 'fault' } };
    });
}
