// What Discord's answers mean for a step.
import { describeReason, type Outcome, type Reason, type Wording } from '@bleep/core';
import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { isCancelled } from './scheduler';

const NO_SHARED_SERVER = 50278;
/** Discord does not document it. */
const QUARANTINED = 20026;

export const DONE: Outcome = { state: 'done' };
export const skipped = (reason: Reason): Outcome => ({ state: 'skipped', reason });
export const failed = (reason: Reason): Outcome => ({ state: 'failed', reason });

const OUTCOMES: Record<number | string, Outcome> = {
  [Code.UnknownMessage]: skipped({ code: 'message_gone' }),
  [Code.UnknownChannel]: skipped({ code: 'channel_gone' }),
  [Code.UnknownMember]: skipped({ code: 'member_gone' }),
  [Code.UnknownGuild]: skipped({ code: 'guild_gone' }),
  [Code.UnknownBan]: skipped({ code: 'already_unbanned' }),
  [Code.CannotSendMessagesToThisUser]: skipped({ code: 'dms_closed' }),
  [NO_SHARED_SERVER]: skipped({ code: 'no_shared_server' }),
  [Code.OpeningDirectMessagesTooFast]: skipped({ code: 'dms_limited' }),
  [QUARANTINED]: skipped({ code: 'dms_quarantined' }),
  [Code.MaximumNumberOfWebhooksReached]: failed({ code: 'too_many_webhooks' }),
  [Code.MissingAccess]: failed({ code: 'no_access' }),
  [Code.MissingPermissions]: failed({ code: 'forbidden' }),
  [Code.TwoFactorAuthenticationIsRequired]: failed({ code: 'two_factor' }),
  [Code.InvalidActionOnArchivedThread]: failed({ code: 'thread_archived' }),
  [Code.ThreadLocked]: failed({ code: 'thread_locked' }),
};

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Discord did not answer, or answered with a fault of its own. Trying again may work. */
export const isTransient = (error: unknown) =>
  !(error instanceof DiscordAPIError || error instanceof RateLimitError || isCancelled(error));

/** It keeps nothing of the error but its code, since that carries the request. */
export function outcomeOf(error: unknown): Outcome {
  if (isCancelled(error)) return { state: 'cancelled', reason: error.reason };
  if (error instanceof RateLimitError) {
    const waitMs = error.retryAfter;
    return {
      state: 'deferred',
      waitMs,
      reason: { code: 'rate_limited', minutes: Math.ceil(waitMs / 60_000) },
    };
  }
  if (!(error instanceof DiscordAPIError)) return failed({ code: 'no_answer' });
  return OUTCOMES[error.code] ?? failed({ code: 'refused', error: error.code });
}

/** Makes the call unless something is known to stand in its way, and tells what happened. Never rejects. */
export async function attempt(obstacle: Reason | undefined, call: () => Promise<unknown>): Promise<Outcome> {
  return obstacle ? failed(obstacle) : call().then(() => DONE, outcomeOf);
}

/** For a call that is no step of a violation, and whose outcome is shown at once. */
export const explain = ({ reason }: Outcome): Partial<Wording> => (reason ? describeReason(reason) : {});
