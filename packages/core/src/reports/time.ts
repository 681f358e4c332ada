import { TZDate, tzOffset } from '@date-fns/tz';
import { startOfDay, subDays } from 'date-fns';
import { Refusal, type StatsRange, truncate } from '../shared';

const MINUTE = 60_000;
const QUARTER = 15 * MINUTE;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const RANGE_DAYS = { '7d': 7, '30d': 30, '1y': 365 };

/** Returns the zone's canonical name. */
export function checkTimeZone(timeZone = 'UTC'): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Refusal(
      'invalid',
      `"${truncate(timeZone, 60)}" is not a time zone. Use a name such as Europe/London.`,
    );
  }
}

const offsetAt = (timeZone: string, time: number) => tzOffset(timeZone, new Date(time)) * MINUTE;

export function dayStart(timeZone: string, now: Date, daysAgo = 0): Date {
  return new Date(+startOfDay(subDays(new TZDate(now, timeZone), daysAgo)));
}

/** Where each bucket of a chart begins, oldest first. The last one holds `now`. */
export function bucketStarts(range: StatsRange, timeZone: string, now: Date): Date[] {
  if (range === '24h') {
    const thisHour = +now - ((+now + offsetAt(timeZone, +now)) % HOUR);
    return Array.from({ length: 24 }, (_, index) => new Date(thisHour - (23 - index) * HOUR));
  }
  const days = RANGE_DAYS[range];
  const starts = [+dayStart(timeZone, now)];
  for (let later = starts[0] ?? 0; starts.length < days; starts.push(later)) {
    // Calendar arithmetic in a zone is slow, and only needed on the days when the clocks change.
    const steady = offsetAt(timeZone, later - DAY - 1) === offsetAt(timeZone, later);
    later = steady ? later - DAY : +dayStart(timeZone, now, starts.length);
  }
  return starts.reverse().map((time) => new Date(time));
}

/** Every stretch from `from` to `to` in which the zone's clocks show `hour`, clock changes included. */
export function hourSpans(
  hour: number,
  timeZone: string,
  from: Date,
  to: Date,
): { start: Date; end: Date }[] {
  const spans: { start: Date; end: Date }[] = [];
  for (let day = +from - (+from % DAY); day <= +to; day += DAY) {
    const offset = offsetAt(timeZone, day);
    const steady = offset === offsetAt(timeZone, day + DAY);
    for (let time = day; time < day + DAY; time += QUARTER) {
      const local = time + (steady ? offset : offsetAt(timeZone, time));
      if (Math.floor((local % DAY) / HOUR) !== hour) continue;
      const last = spans.at(-1);
      if (last && +last.end === time) last.end = new Date(time + QUARTER);
      else spans.push({ start: new Date(time), end: new Date(time + QUARTER) });
    }
  }
  return spans;
}
