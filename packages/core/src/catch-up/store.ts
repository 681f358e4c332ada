import type { Context } from '../context';
import { isVisible, type Visibility } from '../rights/visibility';
import type { Actor, CatchUp, CatchUpReport } from '../shared';

const REPORTS_SHOWN = 5;

interface Mark {
  /** Every message of the guild up to this id has been judged. */
  messageId: string;
  /** The channels that had open threads then. */
  threadParents: string[];
}

/** How far each guild's chat has been judged, and what was read after downtime. */
export function createCatchUpStore({ sql, bus, now }: Context, visibility: Visibility) {
  return {
    /** `installedAt` stands in for a guild that has no mark: before it, nothing was filtering. */
    async marks(guildIds: string[]) {
      const [rows, [first]] = await Promise.all([
        sql<(Mark & { guild_id: string })[]>`
          select guild_id, message_id::text as "messageId", thread_parents as "threadParents"
          from chat_marks where guild_id = any(${guildIds}::text[])`,
        sql<{ at: Date }[]>`select min(applied_at) as at from schema_migrations`,
      ]);
      return { marks: new Map(rows.map((row) => [row.guild_id, row])), installedAt: first?.at ?? now() };
    },

    /** A mark never moves back. */
    async saveMarks(marks: (Mark & { guildId: string })[]): Promise<void> {
      await sql`
        insert into chat_marks
        select given.* from json_to_recordset(${JSON.stringify(marks)}::text::json)
          given ("guildId" text, "messageId" bigint, "threadParents" text[])
        join guilds on id = "guildId" order by 1
        on conflict (guild_id) do update
        set message_id = excluded.message_id, thread_parents = excluded.thread_parents
        where chat_marks.message_id <= excluded.message_id`;
    },

    async saveReport(guildId: string, report: CatchUpReport): Promise<void> {
      await sql`
        insert into catch_ups (guild_id, report, created_at)
        select id, ${JSON.stringify(report)}::text::jsonb, ${now()} from guilds where id = ${guildId}`;
      await bus.publish({ type: 'guild_changed', guildId });
    },

    /** The latest few, newest first. One that missed something is kept in preference. */
    async reports(guildId: string, viewer: Actor): Promise<CatchUp[]> {
      const rows = await sql<{ id: string; report: CatchUpReport; created_at: Date }[]>`
        select * from (
          select id, report, created_at from catch_ups where guild_id = ${guildId}
          order by id = max(id) over () desc, report->'missed' <> '[]' desc, id desc limit ${REPORTS_SHOWN}
        ) kept order by id desc`;
      const visible = rows.length ? await visibility.toActor(guildId, viewer) : 'all';
      return rows.map(({ id, report, created_at }) => ({
        id,
        ...report,
        missed: report.missed.filter(({ channel_id }) => isVisible(visible, channel_id)),
        timestamp: created_at.toISOString(),
      }));
    },
  };
}
