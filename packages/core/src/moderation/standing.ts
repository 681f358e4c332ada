import { readSettings } from '../config/store';
import type { Context } from '../context';
import { isRefusal, type MemberStanding, punishmentsAt, Refusal, stepsInForce, within } from '../shared';
import { strikeLapse, strikeWindowStart } from './strike-window';
import { identifyTimeout } from './timeouts';

/** Of the strikes and of the adjustments. */
const LISTED = 25;
const DISCORD_WAIT_MS = 2_000;

/** Where a member stands. It does without Discord when that is away or slow. */
export async function readStanding(
  context: Context,
  guildId: string,
  userId: string,
): Promise<MemberStanding> {
  const { sql, discord, now } = context;
  const settings = await readSettings(sql, guildId);
  const theirs = sql`guild_id = ${guildId} and user_id = ${userId}`;
  const inForce = sql`strikes where ${theirs} and created_at >= ${strikeWindowStart(settings, now())}`;
  const [member, [logged], [total], listed, adjustments] = await Promise.all([
    within(DISCORD_WAIT_MS, discord.fetchMember(guildId, userId), null).catch((error) => {
      if (!isRefusal(error)) throw error;
      return null;
    }),
    sql<{ name: string; avatar: string | null }[]>`
      select username as name, user_avatar as avatar from violations where ${theirs} order by created_at desc limit 1`,
    sql<{ strikes: number | null }[]>`select sum(count)::int as strikes from ${inForce}`,
    sql<{ id: string; count: number; entry_id: string | null; at: Date }[]>`
      select id, count, violation_id as entry_id, created_at as at from ${inForce} order by created_at limit ${LISTED}`,
    sql<{ id: string; before: number; after: number; by: string; at: Date }[]>`
      select id, strikes_before as before, strikes_after as after, actor_name as by, created_at as at
      from strike_adjustments where ${theirs} order by id desc limit ${LISTED}`,
  ]);
  const strikes = total?.strikes ?? 0;
  if (member === undefined && !logged && !strikes && !adjustments.length)
    throw new Refusal('not_found', 'That user is neither in this server nor in its log.');

  const known = member ?? logged;
  return {
    id: userId,
    username: known?.name ?? userId,
    avatar: known?.avatar ?? null,
    in_server: member === null ? null : member !== undefined,
    timeout: (await identifyTimeout(context, guildId, userId, member?.timeoutUntil)) ?? null,
    strikes,
    in_force: listed.map(({ at, ...row }) => ({
      ...row,
      timestamp: at.toISOString(),
      lapses_at: strikeLapse(settings, at)?.toISOString() ?? null,
    })),
    next_strike: punishmentsAt(settings, strikes + 1),
    next_step: stepsInForce(settings).find((step) => step.strikes > strikes) ?? null,
    adjustments: adjustments.map(({ at, ...row }) => ({ ...row, timestamp: at.toISOString() })),
  };
}
