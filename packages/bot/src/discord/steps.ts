import { formatMinutes, HIERARCHY_CURE, PRODUCT_NAME, type Step, TWO_FACTOR } from '@bleep/core';
import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { isCancelled } from './scheduler';

/** Why something cannot be done, and what an admin can do about it. */
export type Obstacle = Pick<Step, 'reason' | 'cure'>;
type Result = Omit<Step, 'action'>;

const gone = (reason: string): Result => ({ outcome: 'skipped', reason });
const refused = (reason: string, cure?: string): Result => ({ outcome: 'failed', reason, cure });
const DMS_CLOSED = gone('The member does not accept direct messages.');
const NO_SHARED_SERVER = 50278;

const RESULTS: Record<number | string, Result> = {
  [Code.UnknownMessage]: gone('The message had already gone.'),
  [Code.UnknownChannel]: gone('The channel had already gone.'),
  [Code.UnknownMember]: gone('The member had already left.'),
  [Code.UnknownBan]: gone('The ban had already been lifted.'),
  [Code.MaximumNumberOfWebhooksReached]: refused(
    'The channel has as many webhooks as Discord allows.',
    'Delete one in its settings, under Integrations.',
  ),
  [Code.CannotSendMessagesToThisUser]: DMS_CLOSED,
  [NO_SHARED_SERVER]: DMS_CLOSED,
  [Code.OpeningDirectMessagesTooFast]: gone('Discord is limiting direct messages.'),
  [Code.MissingAccess]: refused(`${PRODUCT_NAME} has no access there.`, 'Run /debugperms in that channel.'),
  [Code.MissingPermissions]: refused(
    'Discord refused it for a missing permission or a higher role.',
    `Run /debugperms. ${HIERARCHY_CURE}`,
  ),
  [Code.TwoFactorAuthenticationIsRequired]: refused(TWO_FACTOR.reason, TWO_FACTOR.cure),
  [Code.InvalidActionOnArchivedThread]: refused('The thread is archived.', 'Reopen it and act by hand.'),
  [Code.ThreadLocked]: refused('The thread is locked.', 'Unlock it and act by hand.'),
};

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Discord did not answer, or answered with a fault of its own. Trying again may work. */
export const isTransient = (error: unknown) =>
  !(error instanceof DiscordAPIError || error instanceof RateLimitError || isCancelled(error));

export const blocked = (action: Step['action'], obstacle: Obstacle): Step => ({
  action,
  outcome: 'failed',
  ...obstacle,
});

export const skipped = (action: Step['action'], reason: string): Step => ({ action, ...gone(reason) });

/** In our own words: the error itself carries the request. */
export function stepFromError(action: Step['action'], error: unknown): Step {
  if (isCancelled(error)) return skipped(action, error.message);
  if (error instanceof RateLimitError) {
    const until = new Date(Date.now() + error.retryAfter).toISOString();
    const wait = formatMinutes(Math.ceil(error.retryAfter / 60_000));
    return { action, outcome: 'deferred', until, reason: `Discord allows it again within ${wait}.` };
  }
  if (!(error instanceof DiscordAPIError)) return { action, ...refused('Discord did not answer.') };
  return { action, ...(RESULTS[error.code] ?? refused(`Discord refused it with error ${error.code}.`)) };
}

/** Makes the call unless something is known to stand in its way, and tells what happened. Never rejects. */
export async function attempt(
  action: Step['action'],
  obstacle: Obstacle | undefined,
  call: () => Promise<unknown>,
): Promise<Step> {
  if (obstacle) return blocked(action, obstacle);
  try {
    await call();
    return { action, outcome: 'done' };
  } catch (error) {
    return stepFromError(action, error);
  }
}
