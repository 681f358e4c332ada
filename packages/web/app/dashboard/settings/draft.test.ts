import { DEFAULT_SETTINGS } from '@bleep/core/shared';
import { expect, it } from 'vitest';
import { review } from './draft';

const stored = { ...DEFAULT_SETTINGS, action_type: 'delete_timeout', timeout_minutes: 60 };

/** The admin makes `mine`, and then someone else stores `theirs`. */
const edit = (mine, theirs = {}) =>
  review(
    { ...stored, ...theirs },
    Object.fromEntries(Object.entries(mine).map(([key, value]) => [key, { base: stored[key], value }])),
  );

it('saves only what differs from the stored settings', () => {
  const { change, dirty } = edit({ timeout_minutes: '60', log_only: true });
  expect(dirty).toBe(true);
  expect(change).toEqual({ seen: { log_only: false }, patch: { log_only: true } });
});

it.each(['', ' ', 'ten'])('takes %j for a blank', (typed) => {
  expect(edit({ timeout_minutes: typed }).blanks).toEqual(['timeout_minutes']);
});

it.each(['0', '-1', '1441', '2.5'])('refuses %s rather than change it', (typed) => {
  expect(edit({ timeout_minutes: typed }).errors).toEqual({
    timeout_minutes: 'Enter a whole number from 1 to 1440.',
  });
});

it.each(['9999', ''])('neither saves nor stops at %j in a hidden field', (typed) => {
  const { errors, blanks, change } = edit({ timeout_minutes: typed, action_type: 'delete_only' });
  expect([errors, blanks, change.patch]).toEqual([{}, [], { action_type: 'delete_only' }]);
});

it('merges a list with a change that someone else made to it', () => {
  const { draft, clashes } = edit(
    { categories: ['sexual', 'insult', 'slur', 'harm'] },
    { categories: ['swearing', 'sexual', 'slur', 'harm'] },
  );
  expect([draft.categories, clashes]).toEqual([['sexual', 'slur', 'harm'], []]);
});

it('names a field that someone else changed in another way, and keeps what was typed', () => {
  const { draft, clashes } = edit({ timeout_minutes: '30' }, { timeout_minutes: 45 });
  expect([draft.timeout_minutes, clashes]).toEqual(['30', ['timeout_minutes']]);
  expect(edit({ timeout_minutes: '45' }, { timeout_minutes: 45 })).toMatchObject({
    clashes: [],
    dirty: false,
  });
});
