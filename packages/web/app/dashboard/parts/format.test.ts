import { expect, it } from 'vitest';
import { FULL_TIME, formatAgo, formatTime } from './format';

it("writes a time in the viewer's zone", () => {
  expect(formatTime('2026-03-09T20:00:05Z', FULL_TIME, 'Asia/Kathmandu')).toBe('Mar 10, 2026 01:45:05');
});

it('says so when a timestamp cannot be read', () => {
  expect(formatTime('soon', FULL_TIME, 'UTC')).toBe('Invalid date');
  expect(formatAgo('soon', '2026-03-10T12:00:00Z')).toBe('Invalid date');
});

it('never puts an entry in the future when two clocks disagree', () => {
  expect(formatAgo('2026-03-10T12:00:09Z', '2026-03-10T12:00:00Z')).toBe('just now');
  expect(formatAgo('2026-03-10T11:54:01Z', '2026-03-10T12:00:00Z')).toBe('5 minutes ago');
});
