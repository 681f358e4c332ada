import { ACTION_LABELS, type ActionTaken, isSnowflake, type LogFilter } from '@bleep/core/shared';
import { oneOf } from '../tabs';

export const FILTER_KEYS = ['channel', 'action', 'hour', 'status', 'user'] as const;
export type FilterKey = (typeof FILTER_KEYS)[number];
export type Filter = Pick<LogFilter, FilterKey>;

export function readFilter(params: URLSearchParams): Filter {
  const id = (key: string) => [params.get(key)].find(isSnowflake);
  const hour = params.get('hour') ?? '';
  return {
    channel: id('channel'),
    action: oneOf(Object.keys(ACTION_LABELS) as ActionTaken[], params.get('action')),
    hour: /^([01]?\d|2[0-3])$/.test(hour) ? Number(hour) : undefined,
    status: oneOf(['appealed', 'pardoned'], params.get('status')),
    user: id('user'),
  };
}

/** The filters that are set, as an address holds them. */
export function filterParams(filter: Partial<Record<FilterKey, string | number>>): Record<string, string> {
  return Object.fromEntries(
    FILTER_KEYS.map((key) => [key, String(filter[key] ?? '')]).filter(([, value]) => value),
  );
}

export function readPage(params: URLSearchParams): number {
  const page = Number(params.get('page'));
  return Number.isSafeInteger(page) && page > 0 ? page : 1;
}
