import { markErasure } from '../backup/automatic/pending-erasure';
import type { Context } from '../context';
import { noteErasure } from '../enforcement/erasures';
import type { FollowUps } from '../enforcement/follow-ups';
import { type RankCheck, requireOthersCase } from '../rights/members';
import { type Actor, isSnowflake, Refusal } from '../shared';
import { readStanding } from './standing';
import { createStrikes } from './strikes';
import { liftTimeout } from './timeouts';

const ERASED = 'Erased member';

function checked(userId: string): string {
  if (!isSnowflake(userId)) throw new Refusal('invalid', 'A user id is a number of 17 to 20 digits.');
  return userId;
}

/** The id of a member about whom the actor may decide. */
function another(userId: string, actor: Actor): string {
  requireOthersCase(actor, checked(userId));
  return userId;
}

/** What can be asked and done about one member. */
export function createMemberRecords(context: Context, requireHigherRank: RankCheck, followUps: FollowUps) {
  const { sql, bus } = context;
  const { strikes, adjustStrikes, resetStrikes } = createStrikes(context, requireHigherRank);

  return {
    strikes,
    standing: async (guildId: string, userId: string) => readStanding(context, guildId, checked(userId)),
    adjustStrikes: async (guildId: string, userId: string, by: number, actor: Actor) =>
      adjustStrikes(guildId, another(userId, actor), by, actor),
    resetStrikes: async (guildId: string, userId: string, actor: Actor) =>
      resetStrikes(guildId, another(userId, actor), actor),
    liftTimeout: async (guildId: string, userId: string, actor: Actor) =>
      liftTimeout(context, followUps, guildId, another(userId, actor), actor),

    /** Removes all that names the member in this guild. Returns how many log entries went. */
    async eraseMember(guildId: string, userId: string, actor: Actor): Promise<number> {
      const theirs = sql`guild_id = ${guildId} and user_id = ${another(userId, actor)}`;
      const erased = await sql.begin(async (tx) => {
        for (const table of ['members', 'feedback', 'strike_adjustments', 'exempt_members', 'unread_texts'])
          await tx`delete from ${tx(table)} where ${theirs}`;
        for (const table of ['config_history', 'strike_adjustments']) {
          await tx`
            update ${tx(table)} set actor_id = '', actor_name = ${ERASED}
            where guild_id = ${guildId} and actor_id = ${userId}`;
        }
        await tx`
          update violations set pardoned_by_id = null, pardoned_by = ${ERASED}
          where guild_id = ${guildId} and pardoned_at is not null and pardoned_by_id = ${userId}`;
        await tx`
          update violations set declined_by_id = null, declined_by = ${ERASED}
          where guild_id = ${guildId} and declined_at is not null and declined_by_id = ${userId}`;
        const { count } = await tx`delete from violations where ${theirs}`;
        // Even if nothing matched: a backup can hold rows that have since expired.
        await markErasure(tx);
        await noteErasure(context, tx, guildId, userId);
        return count;
      });
      await bus.publish({ type: 'guild_changed', guildId });
      return erased;
    },
  };
}
