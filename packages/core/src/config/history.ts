import type { Queryable } from '../context';
import { type Actor, type HistoryEntry, LIMITS } from '../shared';

type Row = Pick<HistoryEntry, 'id' | 'cause' | 'changes'> & { actor: Actor; created_at: Date };

/** Newest first. A page past the end is the last one. */
export async function readHistory(sql: Queryable, guildId: string, wanted = 1) {
  const [counted] = await sql<{ total: number }[]>`
    select count(*)::int as total from config_history where guild_id = ${guildId}`;
  const total = counted?.total ?? 0;
  const pages = Math.max(1, Math.ceil(total / LIMITS.logsPageSize));
  const page = Math.min(Math.max(1, Math.trunc(wanted) || 1), pages);
  const rows = await sql<Row[]>`
    select id, cause, changes, created_at, json_build_object('id', actor_id, 'name', actor_name, 'via', via) as actor
    from config_history where guild_id = ${guildId}
    order by id desc limit ${LIMITS.logsPageSize} offset ${(page - 1) * LIMITS.logsPageSize}`;
  const entries = rows.map(
    ({ created_at, ...row }): HistoryEntry => ({ ...row, timestamp: created_at.toISOString() }),
  );
  return { entries, page, pages, total };
}
