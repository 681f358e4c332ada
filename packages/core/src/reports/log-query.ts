import type { Fragment, Sql } from 'postgres';
import { z } from 'zod';
import { ACTION_LABELS, type ActionTaken, type LogFilter } from '../shared';
import { validate } from '../validate';
import { checkTimeZone, hourSpans } from './time';

const id = z.string().regex(/^\d{1,20}$/, 'must be an id');
const hourError = 'must be a whole number from 0 to 23';
const filterSchema = z
  .object({
    channel: id,
    user: id,
    action: z.enum(Object.keys(ACTION_LABELS) as ActionTaken[]),
    hour: z.int(hourError).min(0, hourError).max(23, hourError),
    timeZone: z.string(),
    status: z.enum(['appealed', 'pardoned']),
    since: z.date(),
    until: z.date(),
  })
  .partial();

/** Turns a filter into SQL that the indexes alone can answer. */
export async function planLogQuery(sql: Sql, guildId: string, given: LogFilter) {
  const { channel, action, user, hour, timeZone, status, since, until } = validate(filterSchema, given);
  const none = sql``;
  const counted = sql`guild_id = ${guildId}
    ${channel ? sql`and channel_id = ${channel}` : none} ${action ? sql`and action = ${action}` : none}`;
  const where = sql`${counted}
    ${user ? sql`and user_id = ${user}` : none}
    ${status === 'appealed' ? sql`and appealed_at is not null and pardoned_at is null` : none}
    ${status === 'pardoned' ? sql`and pardoned_at is not null` : none}
    ${since ? sql`and created_at >= ${since}` : none} ${until ? sql`and created_at < ${until}` : none}`;

  // An hour of the day becomes one index range a day; converting each row's time would read them all.
  let spans: ReturnType<typeof hourSpans> | undefined;
  if (hour !== undefined) {
    const zone = checkTimeZone(timeZone);
    const [edges] = await sql<{ first: Date | null; last: Date | null }[]>`
      select min(created_at) as first, max(created_at) as last from violations where guild_id = ${guildId}`;
    spans = edges?.first && edges.last ? hourSpans(hour, zone, edges.first, edges.last) : [];
  }

  /** The `(id, created_at)` of each row that passes, as a table. */
  function rows(also: Fragment = none): Fragment {
    const select = sql`select id, created_at from violations where ${where} ${also}`;
    if (!spans) return sql`(${select}) passed`;
    // "offset 0" stops the planner from turning the ranges into a join over every row.
    return sql`
      unnest(${spans.map(({ start }) => start)}::timestamptz[], ${spans.map(({ end }) => end)}::timestamptz[])
        span (opens, closes),
      lateral (${select} and created_at >= opens and created_at < closes offset 0) passed`;
  }

  async function count(): Promise<number> {
    const [row] = await (spans || user || status || since || until
      ? sql<{ total: number }[]>`select count(*)::int as total from ${rows()}`
      : sql<
          { total: number }[]
        >`select coalesce(sum(violations), 0)::int as total from log_counts where ${counted}`);
    return row?.total ?? 0;
  }

  return { rows, count };
}
