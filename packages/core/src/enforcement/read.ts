import type { Queryable } from '../context';
import { Refusal, type Violation } from '../shared';
import { isRowId } from '../support/validate';
import { type Step, showSteps } from './step';
import type { StoredViolation } from './violation';

type Moment = 'appealed_at' | 'pardoned_at' | 'declined_at' | 'confirmed_at' | 'review_until';
export type ViolationRow = Omit<Violation, Moment | 'timestamp' | 'typed' | 'steps'> &
  Record<Moment, Date | null> & {
    timestamp: Date;
    /** Null when it has none, or they were not asked for. */
    steps?: Step[] | null;
  };

export const columnsWithoutSteps = (sql: Queryable) => sql`
  id, user_id, username, user_avatar, channel_id, channel_name, words as blocked_words, severity, context, exact,
  strike_count, strikes_added, action as action_taken, created_at as timestamp, appealed_at, pardoned_at, pardoned_by,
  declined_at, declined_by, log_message, spellings, confidence, strikes_withheld, review_until, confirmed_at,
  confirmed_by, coalesce(lists, '{}') as lists`;

export const violationColumns = (sql: Queryable) => sql`
  ${columnsWithoutSteps(sql)}, (select json_agg(steps) from steps where violation_id = violations.id) as steps`;

export function toViolation(row: ViolationRow): Violation {
  return {
    ...row,
    typed: row.spellings.map(({ typed }) => typed),
    steps: showSteps(row.steps ?? []),
    timestamp: row.timestamp.toISOString(),
    appealed_at: row.appealed_at?.toISOString() ?? null,
    pardoned_at: row.pardoned_at?.toISOString() ?? null,
    declined_at: row.declined_at?.toISOString() ?? null,
    confirmed_at: row.confirmed_at?.toISOString() ?? null,
    review_until: row.review_until?.toISOString() ?? null,
  };
}

/** Those of `ids` that the log still holds, oldest first. */
export async function readStored(sql: Queryable, ids: string[]): Promise<StoredViolation[]> {
  type Row = ViolationRow & Pick<StoredViolation, 'guild_id' | 'is_backlog' | 'attempt' | 'timeout_until'>;
  const rows = await sql<Row[]>`
    select guild_id, is_backlog, attempt, timeout_until, ${violationColumns(sql)}
    from violations where id = any(${ids}::bigint[]) order by id`;
  return rows.map(({ guild_id, is_backlog, attempt, timeout_until, ...row }) => ({
    id: row.id,
    guild_id,
    user_id: row.user_id,
    channel_id: row.channel_id,
    context: row.context,
    is_backlog,
    attempt,
    timeout_until,
    steps: row.steps ?? [],
    shown: toViolation(row),
  }));
}

export async function requireStored(sql: Queryable, guildId: string, id: string): Promise<StoredViolation> {
  const [stored] = isRowId(id) ? await readStored(sql, [id]) : [];
  if (stored?.guild_id !== guildId) throw new Refusal('not_found', 'That violation is no longer in the log.');
  return stored;
}

export const requireViolation = async (sql: Queryable, guildId: string, id: string) =>
  (await requireStored(sql, guildId, id)).shown;
