import type { StatsRange } from '@bleep/core/shared';
import type { ViewOf } from '../data/views.server';
import { formatTime } from '../parts/format';

/** `tick` and `point` are date patterns: for the axis, and for one bucket's tooltip. */
export const RANGES: Record<StatsRange, { label: string; bucket: string; tick: string; point: string }> = {
  '24h': { label: '24 hours', bucket: 'hour', tick: 'HH:mm', point: 'EEE HH:mm' },
  '7d': { label: '7 days', bucket: 'day', tick: 'EEE d', point: 'EEE, MMM d' },
  '30d': { label: '30 days', bucket: 'day', tick: 'MMM d', point: 'EEE, MMM d' },
  '1y': { label: '1 year', bucket: 'day', tick: 'MMM d', point: 'MMM d, yyyy' },
};

/** What a range's figures cover. Its first hour or day is a whole one, and its last is the one that is running. */
export function describeSpan({ range, series }: ViewOf<'overview'>, timeZone: string): string {
  return `since ${formatTime(series[0]?.hour ?? '', RANGES[range].point, timeZone)}`;
}

/** Mid tones that stand out on both themes' cards. */
export const SLICE_COLOURS = ['#ff6a2b', '#e9b23c', '#2f9e8f', '#5b8fd6', '#948d7f'];
