import { TZDate } from '@date-fns/tz';
import { format, formatDistanceStrict } from 'date-fns';

export const FULL_TIME = 'MMM dd, yyyy HH:mm:ss';
export const SHORT_TIME = 'MMM dd, HH:mm';

export function formatTime(iso: string, pattern: string, timeZone: string): string {
  const time = Date.parse(iso);
  return Number.isNaN(time) ? 'Invalid date' : format(new TZDate(time, timeZone), pattern);
}

export function formatAgo(iso: string, now: string): string {
  const age = Date.parse(now) - Date.parse(iso);
  if (Number.isNaN(age)) return 'Invalid date';
  return age < 60_000
    ? 'just now'
    : formatDistanceStrict(iso, now, { addSuffix: true, roundingMethod: 'floor' });
}

export const zoneName = (timeZone: string) => timeZone.replaceAll('_', ' ');
