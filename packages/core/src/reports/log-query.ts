import type { Fragment, Sql } from 'postgres';
import { z } from 'zod';
import { severitySchema } from '../config/settings-schema';
import type { Visible } from '../rights/visibility';
import { ACTION_LABELS, type ActionTaken, LIMITS, LOG_STATUSES, type LogFilter } from '../shared';
import { storable, validate } from '../support/validate';
import { findMembers } from './member-search';
import { checkTimeZone, hourSpans } from './time';

const id = z.string().regex(/^\d{1,20}$/, 'must be an id');
const text = (most: number) =>
  z.string().trim().max(most, `must be at most ${most} characters`).transform(storable);
const hourError = 'must be a whole number from 0 to 23';
const filterSchema = z
  .object({
    q: text(LIMITS.searchLength),
    word: text(LIMITS.patternLength),
    severity: severitySchema,
    channel: id,
    user: id,
    action: z.enum(Object.keys(ACTION_LABELS) as ActionTaken[]),
    hour: z.int(hourError).min(0, hourError).max(23, hourError),
    timeZone: z.string(),
    status: z.enum(LOG_STATUSES),
    since: z.date(),
    until: z.date(),
  })
  .partial();

const statusCondition = (sql: Sql, status: NonNullable<LogFilter['status']>) =>
  ({
    appealed: sql`appealed_at is not null and pardoned_at is null and declined_at is null`,
    declined: sql`declined_at is not null and pardoned_at is null`,
    pardoned: sql`pardoned_at is not null`,
  })[status];

/** The rows whose words may be read, searched and counted. */
export const inVisible = (sql: Sql, visible: Visible) =>
  visible === 'all' ? sql`true` : sql`(channel_id is null or channel_id = any(${[...visible]}::text[]))`;

/** Words are stored in lower case, spellings in the database's own, and patterns as they were written. */
async function asStored(sql: Sql, guildId: string, word: string): Promise<string> {
  const [found] = await sql<{ form: string }[]>`
    select form from unnest(array[${word}::text, ${word.toLowerCase()}::text, lower(${word}::text)]) form
    where exists (select from log_words where guild_id = ${guildId} and word = form collate "C") limit 1`;
  return found?.form ?? word;
}

/** An hour of the day becomes one index range a day; converting each row's time would read them all. */
async function spansOf(sql: Sql, guildId: string, hour: number, timeZone: string | undefined) {
  const zone = checkTimeZone(timeZone);
  const [edges] = await sql<{ first: Date | null; last: Date | null }[]>`
    select min(created_at) as first, max(created_at) as last from violations where guild_id = ${guildId}`;
  return edges?.first && edges.last ? hourSpans(hour, zone, edges.first, edges.last) : [];
}

/** Turns a filter into SQL that the indexes alone can answer. */
export async function planLogQuery(sql: Sql, guildId: string, given: LogFilter, visible: Visible) {
  const filter = validate(filterSchema, given);
  const { q, word, severity, channel, action, user, hour, timeZone, status, since, until } = filter;
  const members = q ? await findMembers(sql, guildId, q, severity) : undefined;
  const spans = hour === undefined ? undefined : await spansOf(sql, guildId, hour, timeZone);

  const none = sql``;
  const inGuild = sql`guild_id = ${guildId}`;
  const reviewed = status && statusCondition(sql, status);
  const where = sql`${inGuild}
    ${channel ? sql`and channel_id = ${channel}` : none} ${action ? sql`and action = ${action}` : none}
    ${user ? sql`and user_id = ${user}` : none} ${severity ? sql`and severity = ${severity}` : none}
    ${since ? sql`and created_at >= ${since}` : none} ${until ? sql`and created_at < ${until}` : none}`;
  const source = word
    ? sql`log_words where ${where} and word = ${await asStored(sql, guildId, word)} and ${inVisible(sql, visible)}
        ${reviewed ? sql`and id in (select id from violations where ${inGuild} and ${reviewed})` : none}`
    : sql`violations where ${where} ${reviewed ? sql`and ${reviewed}` : none}`;

  /** The `(id, created_at)` of each row that passes, as a table. */
  function rows(also: Fragment = none, ofMembers = members?.byRow): Fragment {
    const select = sql`select id, created_at from ${source} ${ofMembers ? sql`and ${ofMembers}` : none} ${also}`;
    if (!spans) return sql`(${select}) passed`;
    // "offset 0" stops the planner from turning the ranges into a join over every row.
    return sql`
      unnest(${spans.map(({ start }) => start)}::timestamptz[], ${spans.map(({ end }) => end)}::timestamptz[])
        span (opens, closes),
      lateral (${select} and created_at >= opens and created_at < closes offset 0) passed`;
  }

  /** From a rollup where one holds the answer. */
  async function count(): Promise<number> {
    const read = async (select: Fragment) =>
      (await sql<{ total: number | null }[]>`${select}`)[0]?.total ?? 0;
    if (!(spans || word || user || status || since || until)) {
      if (!members && !severity)
        return read(sql`select sum(violations)::int as total from log_counts where ${where}`);
      if (!channel && !action)
        return (
          members?.violations ??
          read(
            sql`select sum(${sql(severity ?? 'violations')})::int as total from log_names where ${inGuild}`,
          )
        );
    }
    // Only `violations` is indexed by member, and each span or status has an index of its own.
    const ofMembers = word || spans || status ? members?.byRow : members?.byIndex;
    return read(sql`select count(*)::int as total from ${rows(none, ofMembers)}`);
  }

  return { rows, count };
}

export const countOpenAppeals = async (sql: Sql, guildId: string) =>
  (await planLogQuery(sql, guildId, { status: 'appealed' }, 'all')).count();
