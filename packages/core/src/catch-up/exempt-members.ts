import type { Context } from '../context';
import { LEVELS, type RoleLevel } from '../shared';

export interface Sighting {
  guild_id: string;
  user_id: string;
  /** What their roles loosened the filter to, if anything. */
  level?: RoleLevel;
}

const LOOSEST_FIRST: RoleLevel[] = ['off', ...LEVELS.toReversed()];

/** Whom the filter spared when they were last seen. Discord's history does not say what roles an author had. */
export function createExemptMembers({ sql, now }: Context) {
  return {
    /** Of several sightings of one member, the last counts. */
    async noteSightings(sightings: Sighting[]): Promise<void> {
      const latest = new Map(sightings.map((one) => [`${one.guild_id}/${one.user_id}`, one]));
      await sql`
        with seen as (
          select * from json_populate_recordset(null::exempt_members, ${JSON.stringify([...latest.values()])}::text::json)
        ), ended as (
          update exempt_members known set ended_at = ${now()} from seen
          where (known.guild_id, known.user_id) = (seen.guild_id, seen.user_id)
            and known.ended_at is null and known.level is distinct from seen.level
        )
        insert into exempt_members (guild_id, user_id, level, seen_at)
        select guild_id, user_id, level, ${now()}::timestamptz from seen join guilds on id = guild_id
        where level is not null
        on conflict (guild_id, user_id, level) do update set seen_at = excluded.seen_at, ended_at = null`;
    },

    /** Those who have not been seen otherwise since. */
    exemptMembers: (guildIds: string[]) => sql<(Required<Sighting> & { seen_at: Date })[]>`
      select guild_id, user_id, level, seen_at from exempt_members
      where guild_id = any(${guildIds}::text[]) and ended_at is null`,

    /** Gives the loosest level that one of these members may still have had at a time. */
    async earlierLevels(guildId: string, userIds: string[]) {
      const rows = await sql<{ user_id: string; level: RoleLevel; ended_at: Date | null }[]>`
        select user_id, level, ended_at from exempt_members
        where guild_id = ${guildId} and user_id = any(${userIds}::text[])`;
      return function levelAt(userId: string, time: Date): RoleLevel | undefined {
        const held = rows.filter(
          ({ user_id, ended_at }) => user_id === userId && (!ended_at || time < ended_at),
        );
        return LOOSEST_FIRST.find((level) => held.some((row) => row.level === level));
      };
    },
  };
}
