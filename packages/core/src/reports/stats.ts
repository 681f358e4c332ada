import type { Severity } from '@profanity/filter-engine';
import { millisecondsInDay } from 'date-fns/constants';
import type { Sql } from 'postgres';
import type { Context } from '../context';
import type { Visible } from '../rights/visibility';
import {
  type ActionTaken,
  type GuildStats,
  Refusal,
  STATS_RANGES,
  type StatsRange,
  type WordCount,
} from '../shared';
import { countOpenAppeals, inVisible } from './log-query';
import { bucketStarts, checkTimeZone, dayStart } from './time';

const TOP_WORDS = 5;

interface Bucket {
  index: number;
  violations: number;
  pardons: number;
  detection_ms: number;
  today: number;
}

/** Whether the rollup of words may count any from a channel that is not visible. It outlasts the log. */
async function mayCountHidden(sql: Sql, guildId: string, visible: Visible, range: StatsRange) {
  if (visible === 'all') return false;
  if (range === '1y') return true;
  const hidden = await sql`
    select from log_counts where guild_id = ${guildId} and channel_id <> '' and not ${inVisible(sql, visible)} limit 1`;
  return hidden.count > 0;
}

/** Reads rollups, so its cost does not grow with the log. Words come from the log when some must be left out. */
export async function readStats(
  { sql, now }: Context,
  guildId: string,
  visible: Visible,
  { range = '24h', timeZone }: { range?: StatsRange; timeZone?: string } = {},
): Promise<GuildStats> {
  if (!STATS_RANGES.includes(range))
    throw new Refusal('invalid', `range: must be one of ${STATS_RANGES.join(', ')}`);
  const zone = checkTimeZone(timeZone);
  const starts = bucketStarts(range, zone, now());
  const since = starts[0] ?? now();
  const firstWholeDay = new Date(Math.ceil(since.getTime() / millisecondsInDay) * millisecondsInDay);
  // A range is some quarter hours, then whole UTC days.
  const days = sql`guild_id = ${guildId} and bucket >= ${firstWholeDay}`;
  const quarters = sql`guild_id = ${guildId} and bucket >= ${since} and bucket < ${firstWholeDay}`;
  const wordTotals = (await mayCountHidden(sql, guildId, visible, range))
    ? sql`
        select word collate "C", count(*) as violations, count(pardoned_at) as pardons from violations, unnest(words) word
        where guild_id = ${guildId} and created_at >= ${since} and ${inVisible(sql, visible)} group by 1`
    : sql`
        select word, sum(violations) as violations, sum(pardons) as pardons from stats_words
        where (grain = 'day' and ${days}) or (grain = 'quarter' and ${quarters}) group by word`;

  const [buckets, [words], [counts], open_appeals, outcomes] = await Promise.all([
    sql<Bucket[]>`
      select width_bucket(bucket, ${starts}::timestamptz[]) as index, sum(violations)::int as violations,
        sum(pardons)::int as pardons, sum(detection_ms) as detection_ms,
        coalesce(sum(violations) filter (where bucket >= ${dayStart(zone, now())}), 0)::int as today
      from stats_quarters where guild_id = ${guildId} group by 1`,
    sql<{ blocked: WordCount[] | null; pardoned: WordCount[] | null }[]>`
      with totals as (${wordTotals})
      select
        (select json_agg(top) from (
          select word, violations as count from totals order by 2 desc, 1 limit ${TOP_WORDS}) top) as blocked,
        (select json_agg(top) from (
          select word, pardons as count from totals where pardons > 0 order by 2 desc, 1 limit ${TOP_WORDS}) top) as pardoned`,
    sql<{ users: number }[]>`
      select count(*)::int as users from members where guild_id = ${guildId} and last_violation_at >= ${since}`,
    countOpenAppeals(sql, guildId),
    sql<{ severity: Severity | null; action: ActionTaken | null; count: number }[]>`
      select severity, action, sum(violations)::int as count from stats_outcomes
      where violations > 0 and ((grain = '1 day' and ${days}) or (grain = '15 minutes' and ${quarters}))
      group by grouping sets (severity, action) order by count desc, action`,
  ]);

  // Bucket 0 is all that came before the range.
  const inRange = buckets.filter(({ index }) => index > 0);
  const sum = (rows: Bucket[], key: keyof Bucket) => rows.reduce((total, row) => total + row[key], 0);
  const violations = sum(inRange, 'violations');
  const pardons = sum(inRange, 'pardons');
  const byIndex = new Map(inRange.map((bucket) => [bucket.index, bucket.violations]));
  const countOf = (severity: Severity) => outcomes.find((row) => row.severity === severity)?.count ?? 0;
  return {
    stats: {
      total_violations: sum(buckets, 'violations'),
      violations_today: sum(buckets, 'today'),
      violations_in_range: violations,
      active_users: counts?.users ?? 0,
      avg_response_time: violations && Number((sum(inRange, 'detection_ms') / violations).toPrecision(3)),
      top_words: words?.blocked ?? [],
      by_severity: { mild: countOf('mild'), strong: countOf('strong'), severe: countOf('severe') },
      by_action: outcomes.flatMap(({ action, count }) => (action ? [{ action, count }] : [])),
      pardons,
      pardon_rate: violations && pardons / violations,
      top_pardoned_words: words?.pardoned ?? [],
      open_appeals,
    },
    series: starts.map((start, index) => ({ hour: start.toISOString(), count: byIndex.get(index + 1) ?? 0 })),
  };
}
