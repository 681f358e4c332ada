import { markErasure } from '../backup/automatic/pending-erasure';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import { isSnowflake, Refusal } from '../shared';
import { strikeWindowStart } from './escalation';

/** One member's strikes and data. */
export function createMemberRecords({ sql, bus, now }: Context) {
  /** Strikes that have not lapsed. */
  async function strikes(guildId: string, userId: string): Promise<number> {
    const start = strikeWindowStart((await readConfig(sql, guildId)).settings, now());
    const [row] = await sql<{ strikes: number }[]>`
      select sum(count)::int as strikes from strikes
      where guild_id = ${guildId} and user_id = ${userId} and created_at >= ${start}`;
    return row?.strikes ?? 0;
  }

  return {
    strikes,

    /** Returns how many strikes went. The log keeps its entries. */
    async resetStrikes(guildId: string, userId: string): Promise<number> {
      const had = await strikes(guildId, userId);
      await sql.begin(async (tx) => {
        await tx`update members set holds = '{}' where guild_id = ${guildId} and user_id = ${userId}`;
        await tx`delete from strikes where guild_id = ${guildId} and user_id = ${userId}`;
      });
      return had;
    },

    /** Removes all that names the member in this guild. Returns how many log entries went. */
    async eraseMember(guildId: string, userId: string): Promise<number> {
      if (!isSnowflake(userId)) throw new Refusal('invalid', 'A user id is a number of 17 to 20 digits.');
      const erased = await sql.begin(async (tx) => {
        await tx`delete from members where guild_id = ${guildId} and user_id = ${userId}`;
        await tx`delete from feedback where guild_id = ${guildId} and user_id = ${userId}`;
        await tx`
          update config_history set actor_id = '', actor_name = 'Erased member'
          where guild_id = ${guildId} and actor_id = ${userId}`;
        await tx`
          update violations set pardoned_by_id = null, pardoned_by = 'Erased member'
          where guild_id = ${guildId} and pardoned_at is not null and pardoned_by_id = ${userId}`;
        const { count } =
          await tx`delete from violations where guild_id = ${guildId} and user_id = ${userId}`;
        // Even if nothing matched: a backup can hold rows that have since expired.
        await markErasure(tx);
        return count;
      });
      await bus.publish({ type: 'guild_changed', guildId });
      return erased;
    },
  };
}
