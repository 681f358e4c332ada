import type { Queryable } from '../context';
import { type Change, gradesOfListed, type HistoryEntry, LIMITS, type Paging } from '../shared';

type Row = Omit<HistoryEntry, 'timestamp'> & { created_at: Date };

/** What a page for people shows of each list. */
const ITEMS_SHOWN = 200;

/** Newest first. A page past the end is the last one. An entry can hold megabytes, so each is read in its turn. */
export async function openHistory(sql: Queryable, guildId: string, { page: wanted = 1, via }: Paging = {}) {
  const size = LIMITS.logsPageSize;
  // An edit that only repeated entries is kept for Undo's sake.
  const all = await sql<{ id: string }[]>`
    select id from config_history where guild_id = ${guildId} and changes <> '[]' order by id desc`;
  const total = all.length;
  // Entries that have arrived since the reader's last page have pushed its row down by so many.
  const at = all.findIndex(({ id }) => id === via?.id);
  const shift =
    via && at >= 0 ? Math.max(0, at - (wanted > via.page ? via.page * size - 1 : (via.page - 1) * size)) : 0;
  const pages = Math.max(1, Math.ceil((total - shift) / size));
  const page = Math.min(Math.max(1, Math.trunc(wanted) || 1), pages);
  const ids = all.slice(shift + (page - 1) * size, shift + page * size);
  async function* entries(): AsyncGenerator<HistoryEntry> {
    for (const { id } of ids) {
      const rows = await sql<Row[]>`
        select id, cause, changes, undone_at is not null as undone, created_at,
          json_build_object('id', actor_id, 'name', actor_name, 'via', via) as actor
        from config_history where id = ${id}`;
      for (const { created_at, ...row } of rows) yield { ...row, timestamp: created_at.toISOString() };
    }
  }
  return { entries: entries(), page, pages, total };
}

function shorten(change: Change): Change {
  if (change.kind !== 'list') return change;
  const { added, removed } = change;
  const graded = gradesOfListed(change);
  if (Math.max(added.length, removed.length, graded.length) <= ITEMS_SHOWN) return change;
  return {
    ...change,
    added: added.slice(0, ITEMS_SHOWN),
    removed: removed.slice(0, ITEMS_SHOWN),
    graded: graded.slice(0, ITEMS_SHOWN),
    totals: { added: added.length, removed: removed.length, graded: graded.length },
  };
}

/** A page with its long lists cut short. */
export async function readHistory(sql: Queryable, guildId: string, paging?: Paging) {
  const history = await openHistory(sql, guildId, paging);
  const entries: HistoryEntry[] = [];
  for await (const entry of history.entries) entries.push({ ...entry, changes: entry.changes.map(shorten) });
  return { ...history, entries };
}
