import type { Severity } from '@profanity/filter-engine';
import { millisecondsInDay } from 'date-fns/constants';
import type { Context } from '../context';
import {
  type ActionTaken,
  type GuildStats,
  Refusal,
  STATS_RANGES,
  type StatsRange,
  type WordCount,
} from '../shared';
import { bucketStarts, checkTimeZone, dayStart } from './time';

const TOP_WORDS = 5;

interface Bucket {
  index: number;
  violations: number;
  pardons: number;
  detection_ms: number;
  today: number;
}

/** Reads rollups only, so its cost does not grow with the log. */
export async function readStats(
  { sql, now }: Context,
  guildId: string,
  { range = '24h', timeZone }: { range?: StatsRange; timeZone?: string } = {},
): Promise<GuildStats> {
  if (!STATS_RANGES.includes(range))
    throw new Refusal('invalid', `range: must be one of ${STATS_RANGES.join(', ')}`);
  const zone = checkTimeZone(timeZone);
  const starts = bucketStarts(range, zone, now());
  const since = starts[0] ?? now();
  const firstWholeDay = new Date(Math.ceil(since.getTime() / millisecondsInDay) * millisecondsInDay);
  // Words are counted by UTC hour and day, so their range may begin up to one of those early.
  const grain = range === '24h' ? 'hour' : 'day';

  const [buckets, [words], [counts], outcomes] = await Promise.all([
    sql<Bucket[]>`
      select width_bucket(bucket, ${starts}::timestamptz[]) as index, sum(violations)::int as violations,
        sum(pardons)::int as pardons, sum(detection_ms) as detection_ms,
        coalesce(sum(violations) filter (where bucket >= ${dayStart(zone, now())}), 0)::int as today
      from stats_quarters where guild_id = ${guildId} group by 1`,
    sql<{ blocked: WordCount[] | null; pardoned: WordCount[] | null }[]>`
      with totals as (
        select word, sum(violations) as violations, sum(pardons) as pardons from stats_words
        where guild_id = ${guildId} and grain = ${grain} and bucket >= date_trunc(${grain}, ${since}::timestamptz, 'UTC')
        group by word)
      select
        (select json_agg(top) from (
          select word, violations as count from totals order by 2 desc, 1 limit ${TOP_WORDS}) top) as blocked,
        (select json_agg(top) from (
          select word, pardons as count from totals where pardons > 0 order by 2 desc, 1 limit ${TOP_WORDS}) top) as pardoned`,
    sql<{ users: number; appeals: number }[]>`
      select
        (select count(*)::int from members where guild_id = ${guildId} and last_violation_at >= ${since}) as users,
        (select count(*)::int from violations
          where guild_id = ${guildId} and appealed_at is not null and pardoned_at is null) as appeals`,
    sql<{ severity: Severity | null; action: ActionTaken | null; count: number }[]>`
      select severity, action, sum(violations)::int as count from stats_outcomes
      where guild_id = ${guildId} and violations > 0 and (
        (grain = '1 day' and bucket >= ${firstWholeDay}) or
        (grain = '15 minutes' and bucket >= ${since} and bucket < ${firstWholeDay}))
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
      open_appeals: counts?.appeals ?? 0,
    },
    series: starts.map((start, index) => ({ hour: start.toISOString(), count: byIndex.get(index + 1) ?? 0 })),
  };
}
