import { DEFAULT_SETTINGS } from '@bleep/core/shared';
import { expect, it } from 'vitest';
import { review } from './draft';

const stored = { ...DEFAULT_SETTINGS, action_type: 'delete_timeout', timeout_minutes: 60 };

it('saves only what differs from the stored settings', () => {
  const { patch, dirty } = review(stored, { timeout_minutes: '60', log_only: true });
  expect({ patch, dirty }).toEqual({ patch: { log_only: true }, dirty: true });
});

it.each(['', ' ', 'ten'])('falls back to the default for %j', (typed) => {
  expect(review(stored, { timeout_minutes: typed }).patch).toEqual({ timeout_minutes: 5 });
});

it.each(['0', '-1', '1441', '2.5'])('refuses %s rather than change it', (typed) => {
  expect(review(stored, { timeout_minutes: typed }).errors).toEqual({
    timeout_minutes: 'Enter a whole number from 1 to 1440.',
  });
});

it('does not let a wrong number in a hidden field stop the save', () => {
  const { errors, patch } = review(stored, { timeout_minutes: '9999', action_type: 'delete_only' });
  expect({ errors, patch }).toEqual({ errors: {}, patch: { action_type: 'delete_only' } });
});
