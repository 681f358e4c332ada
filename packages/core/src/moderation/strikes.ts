import { subMinutes } from 'date-fns';
import { readSettings } from '../config/store';
import type { Context, Queryable } from '../context';
import type { RankCheck } from '../rights/members';
import { type Actor, formatCount, LADDER_LIMITS, REVIEW, Refusal } from '../shared';
import { storable } from '../support/validate';
import { strikeWindowStart } from './strike-window';

/** Strikes from before this have lapsed. */
export const strikesCountFrom = async (sql: Queryable, guildId: string, now: Date) =>
  strikeWindowStart(await readSettings(sql, guildId), now);

/** A member's strikes, and the changes that moderators make to them. None of those punishes. */
export function createStrikes({ sql, bus, discord, now }: Context, requireHigherRank: RankCheck) {
  async function count(db: Queryable, guildId: string, userId: string): Promise<number> {
    const [row] = await db<{ strikes: number }[]>`
      select sum(count)::int as strikes from strikes
      where guild_id = ${guildId} and user_id = ${userId} and created_at >= ${await strikesCountFrom(db, guildId, now())}`;
    return row?.strikes ?? 0;
  }

  /** Runs `edit` under the member's lock, and records who made what difference. */
  async function change(
    guildId: string,
    userId: string,
    actor: Actor,
    edit: (tx: Queryable) => Promise<unknown>,
  ) {
    const result = await sql.begin(async (tx) => {
      await tx`
        insert into members (guild_id, user_id, last_violation_at) values (${guildId}, ${userId}, 'epoch')
        on conflict (guild_id, user_id) do update set last_violation_at = members.last_violation_at`;
      const before = await count(tx, guildId, userId);
      await edit(tx);
      const strikes = await count(tx, guildId, userId);
      if (strikes !== before) {
        await tx`
          insert into strike_adjustments (guild_id, user_id, strikes_before, strikes_after, actor_id, actor_name, created_at)
          values (${guildId}, ${userId}, ${before}, ${strikes}, ${actor.id}, ${storable(actor.name)}, ${now()})`;
      }
      return { before, strikes };
    });
    await bus.publish({ type: 'guild_changed', guildId });
    return result;
  }

  /** The newest first, so that removing a strike takes back one that was just added. */
  async function remove(tx: Queryable, guildId: string, userId: string, wanted: number) {
    const rows = await tx<{ id: string; count: number }[]>`
      select id, count from strikes where guild_id = ${guildId} and user_id = ${userId}
      order by created_at desc, id desc limit ${wanted}`;
    let left = wanted;
    for (const row of rows) {
      if (left >= row.count) await tx`delete from strikes where id = ${row.id}`;
      else if (left > 0) await tx`update strikes set count = count - ${left} where id = ${row.id}`;
      left -= row.count;
    }
  }

  async function requireKnown(guildId: string, userId: string) {
    const known = await sql`select from members where guild_id = ${guildId} and user_id = ${userId}`;
    if (!known.count && !(await discord.fetchMember(guildId, userId)))
      throw new Refusal('not_found', 'That user is neither in this server nor in its log.');
  }

  return {
    /** Those that have not lapsed. */
    strikes: (guildId: string, userId: string) => count(sql, guildId, userId),

    /** By a difference, so that two moderators' adjustments both stand. The count stops at 0. */
    async adjustStrikes(guildId: string, userId: string, by: number, actor: Actor) {
      const most = formatCount(LADDER_LIMITS.strikes);
      if (!by || !Number.isInteger(by) || Math.abs(by) > LADDER_LIMITS.strikes)
        throw new Refusal('invalid', `by: must be a whole number from -${most} to ${most}, other than 0`);
      await requireKnown(guildId, userId);
      if (by > 0) await requireHigherRank(guildId, actor, userId);
      return change(guildId, userId, actor, (tx) =>
        by < 0
          ? remove(tx, guildId, userId, -by)
          : tx`insert into strikes (guild_id, user_id, created_at, count) values (${guildId}, ${userId}, ${now()}, ${by})`,
      );
    },

    /** The log keeps its entries. */
    resetStrikes: (guildId: string, userId: string, actor: Actor) =>
      change(guildId, userId, actor, async (tx) => {
        const theirs = tx`guild_id = ${guildId} and user_id = ${userId}`;
        await tx`
          update steps set holds_until = null
          where holds_until is not null and violation_id in (select id from violations where ${theirs})`;
        await tx`delete from strikes where ${theirs}`;
        await tx`update violations set certain_at = null where ${theirs} and certain_at > ${subMinutes(now(), REVIEW.afterCertainMinutes)}`;
        // Undoing a pardon must not bring back what a reset would have taken.
        await tx`update violations set pardoned_strikes = 0 where ${theirs} and pardoned_at is not null`;
      }),
  };
}
