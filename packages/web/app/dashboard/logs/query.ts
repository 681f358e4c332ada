import {
  ACTION_LABELS,
  type ActionTaken,
  isSnowflake,
  LEVELS,
  LIMITS,
  LOG_STATUSES,
  type LogFilter,
} from '@bleep/core/shared';
import { TZDate } from '@date-fns/tz';
import { oneOf } from '../tabs';

export const FILTER_KEYS = [
  'q',
  'word',
  'severity',
  'from',
  'to',
  'channel',
  'action',
  'hour',
  'status',
  'user',
] as const;
export type FilterKey = (typeof FILTER_KEYS)[number];
/** `from` and `to` are whole days in the page's time zone, as yyyy-MM-dd. */
export type Filter = Omit<LogFilter, 'since' | 'until' | 'timeZone'> & { from?: string; to?: string };

export const isDay = (day: string | null): day is string => /^2\d{3}-\d\d-\d\d$/.test(day ?? '');

/** These find other rows in another time zone, so an address that has one names its zone. */
export const needsZone = (filter: Record<string, string>) =>
  ['from', 'to', 'hour'].some((key) => key in filter);

export function readFilter(params: URLSearchParams): Filter {
  const id = (key: string) => [params.get(key)].find(isSnowflake);
  const day = (key: string) => [params.get(key)].find(isDay);
  const text = (key: string, most: number) => params.get(key)?.trim().slice(0, most) || undefined;
  const hour = params.get('hour') ?? '';
  return {
    q: text('q', LIMITS.searchLength),
    word: text('word', LIMITS.patternLength),
    severity: oneOf(LEVELS, params.get('severity')),
    from: day('from'),
    to: day('to'),
    channel: id('channel'),
    action: oneOf(Object.keys(ACTION_LABELS) as ActionTaken[], params.get('action')),
    hour: /^([01]?\d|2[0-3])$/.test(hour) ? Number(hour) : undefined,
    status: oneOf(LOG_STATUSES, params.get('status')),
    user: id('user'),
  };
}

/** The filter as core and the API take it, with times for days. */
export function withTimes({ from, to, ...filter }: Filter, timeZone: string) {
  function midnight(date: string, daysLater: number) {
    const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
    return new Date(+new TZDate(year, month - 1, day + daysLater, timeZone));
  }
  return { ...filter, since: from ? midnight(from, 0) : undefined, until: to ? midnight(to, 1) : undefined };
}

/** The filters that are set, as an address holds them. */
export function filterParams(
  filter: Record<string, string | number | Date | undefined>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(filter)
      .map(([key, value = '']) => [key, value instanceof Date ? value.toISOString() : String(value)])
      .filter(([, value]) => value),
  );
}
