import type { Context } from '../context';
import type { FollowUps } from '../enforcement/follow-ups';
import { showStep } from '../enforcement/step';
import {
  type Actor,
  isRefusal,
  Refusal,
  type RunningTimeout,
  type StepView,
  UNLOGGED_TIMEOUT,
} from '../shared';
import { lockViolation } from './decision';
import { showLift } from './lifts';

/** The member's timeout, given when Discord says that it ends. */
export async function identifyTimeout(
  { sql, now }: Context,
  guildId: string,
  userId: string,
  until: Date | null | undefined,
): Promise<RunningTimeout | undefined> {
  if (!until || until <= now()) return undefined;
  const [entry] = await sql<{ id: string }[]>`
    select id from violations where guild_id = ${guildId} and user_id = ${userId}
      and timeout_until between ${until}::timestamptz - interval '1 second' and ${until}::timestamptz + interval '1 second'
    order by created_at desc limit 1`;
  return { until: until.toISOString(), entry_id: entry?.id ?? null };
}

/** Undefined also when Discord cannot say. */
export async function findTimeout(context: Context, guildId: string, userId: string) {
  const member = await context.discord.fetchMember(guildId, userId).catch((error) => {
    if (!isRefusal(error)) throw error;
  });
  return identifyTimeout(context, guildId, userId, member?.timeoutUntil);
}

/** Only one that a violation earned: the caller may have no right in Discord to end another's. */
export async function liftTimeout(
  context: Context,
  followUps: FollowUps,
  guildId: string,
  userId: string,
  actor: Actor,
): Promise<StepView> {
  const member = await context.discord.fetchMember(guildId, userId);
  const timeout = await identifyTimeout(context, guildId, userId, member?.timeoutUntil);
  if (timeout?.entry_id === null) throw new Refusal('conflict', `That timeout stays. ${UNLOGGED_TIMEOUT}`);
  const id = timeout?.entry_id;
  const runner =
    id &&
    (await context.sql.begin(async (tx) => {
      await lockViolation(tx, guildId, { id, user_id: userId });
      return followUps.plan(tx, id, ['untimeout']);
    }));
  const lifted = id && runner && showLift(await followUps.take(guildId, id, runner, actor.name));
  await context.bus.publish({ type: 'guild_changed', guildId });
  return lifted || showStep({ kind: 'timeout', state: 'skipped', reason: { code: 'not_timed_out' } });
}
