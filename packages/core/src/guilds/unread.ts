import type { Context } from '../context';
import { type Actor, isRefusal, type Unread, type UnreadReport } from '../shared';
import { storable } from '../support/validate';
import type { Directory } from './directory';

const REPORTS_SHOWN = 10;

/** What went unread because one member, or one server, sent more than may wait. */
export function createUnreadRecords({ sql, bus, now }: Context, directory: Directory) {
  return {
    /** Each member, place and reason must come once. */
    async noteUnread(guildId: string, tallies: Unread[]): Promise<void> {
      const rows = tallies.map((one) => ({ ...one, username: one.username && storable(one.username) }));
      await sql`
        insert into unread_texts as known
        select id, date_trunc('hour', ${now()}::timestamptz), channel_id, user_id, reason, username, count
        from json_populate_recordset(null::unread_texts, ${JSON.stringify(rows)}::text::json), guilds
        where id = ${guildId}
        on conflict (guild_id, hour, channel_id, user_id, reason) do update set count = known.count + excluded.count`;
      await bus.publish({ type: 'guild_changed', guildId });
    },

    /** The latest few, newest first. */
    async unread(guildId: string, viewer: Actor): Promise<UnreadReport[]> {
      const rows = await sql<(Unread & { hour: Date })[]>`
        select hour, channel_id, user_id, username, reason, count from unread_texts where guild_id = ${guildId}
        order by hour desc, count desc limit ${REPORTS_SHOWN}`;
      if (!rows.length) return [];
      const layout = await directory.layoutFor(guildId, viewer).catch((error) => {
        if (!isRefusal(error)) throw error;
      });
      return rows.map((row) => ({
        ...row,
        hour: row.hour.toISOString(),
        channel_name: layout?.channels.find(({ id }) => id === row.channel_id)?.name ?? null,
      }));
    },
  };
}
