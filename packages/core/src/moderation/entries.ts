import type { Context, Queryable } from '../context';
import { type LogEntry, Refusal } from '../shared';
import { isRowId } from '../support/validate';

type Dated = 'timestamp' | 'appealed_at' | 'pardoned_at' | 'declined_at';
export type EntryRow = Omit<LogEntry, Dated> & {
  timestamp: Date;
  appealed_at: Date | null;
  pardoned_at: Date | null;
  declined_at: Date | null;
};

export const entryColumns = (sql: Queryable) => sql`
  id, user_id, username, user_avatar, channel_id, channel_name, words as blocked_words, severity, context, exact,
  strike_count, coalesce(strikes_added, least(strike_count, 1)) as strikes_added,
  action as action_taken, steps, created_at as timestamp, appealed_at, pardoned_at, pardoned_by,
  declined_at, declined_by, log_message`;

export function toEntry(row: EntryRow): LogEntry {
  return {
    ...row,
    timestamp: row.timestamp.toISOString(),
    appealed_at: row.appealed_at?.toISOString() ?? null,
    pardoned_at: row.pardoned_at?.toISOString() ?? null,
    declined_at: row.declined_at?.toISOString() ?? null,
  };
}

export async function requireEntry(sql: Queryable, guildId: string, id: string): Promise<LogEntry> {
  const [row] = isRowId(id)
    ? await sql<
        EntryRow[]
      >`select ${entryColumns(sql)} from violations where guild_id = ${guildId} and id = ${id}`
    : [];
  if (!row) throw new Refusal('not_found', 'That violation is no longer in the log.');
  return toEntry(row);
}

/** Reads the entry again, and keeps every other decision about it waiting until the transaction ends. */
export async function lockEntry(
  tx: Queryable,
  guildId: string,
  { id, user_id }: LogEntry,
): Promise<LogEntry> {
  // The member first, as when a violation is recorded, so that the two cannot deadlock.
  await tx`select from members where guild_id = ${guildId} and user_id = ${user_id} for update`;
  await tx`select from violations where id = ${id} for update`;
  return requireEntry(tx, guildId, id);
}

export async function announceEntry(
  { sql, bus }: Context,
  guildId: string,
  id: string,
  detail?: { isNewAppeal: true },
): Promise<LogEntry> {
  const entry = await requireEntry(sql, guildId, id);
  await bus.publish({ type: 'violation_updated', guildId, entry, ...detail });
  return entry;
}
