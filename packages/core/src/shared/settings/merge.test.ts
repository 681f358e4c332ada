import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '.';
import { CLASH, mergeSetting, revertSetting } from './merge';

const { responses } = DEFAULT_SETTINGS;
const mild = (change) => ({ ...responses, mild: { ...responses.mild, ...change } });
const kickAt = (strikes) => [{ strikes, action: 'kick' }];

test.each([
  ['timeout_minutes', 5, 10, 5, 10],
  ['timeout_minutes', 5, 5, 20, 20],
  ['timeout_minutes', 5, 10, 10, 10],
  ['timeout_minutes', 5, 10, 20, CLASH],
  [
    'categories',
    ['sexual', 'slur'],
    ['swearing', 'sexual', 'slur'],
    ['slur', 'harm'],
    ['swearing', 'slur', 'harm'],
  ],
  ['moderator_roles', [], ['2'], ['1'], ['1', '2']],
  ['exempt_apps', ['1', '2'], ['2'], ['1'], []],
  ['role_levels', { a: 'off' }, {}, { a: 'off', b: 'severe' }, { b: 'severe' }],
  ['role_levels', { a: 'off' }, {}, { a: 'severe' }, CLASH],
  [
    'responses',
    responses,
    mild({ strikes: 0 }),
    mild({ message: 'keep' }),
    mild({ strikes: 0, message: 'keep' }),
  ],
  ['responses', responses, mild({ strikes: 0 }), mild({ strikes: 2 }), CLASH],
  ['ladder', kickAt(3), kickAt(4), kickAt(5), CLASH],
  ['ladder', kickAt(3), null, kickAt(5), CLASH],
])('%s from %j, made %j by one and %j by another', (key, base, mine, theirs, merged) => {
  expect(mergeSetting(key, base, mine, theirs)).toEqual(merged);
  expect(mergeSetting(key, base, theirs, mine)).toEqual(merged);
});

test.each([
  ['moderator_roles', [], ['1'], ['1', '2'], ['2']],
  ['timeout_minutes', 5, 10, 20, 20],
  ['role_levels', { a: 'off' }, { a: 'severe', b: 'off' }, { a: 'strong', b: 'off' }, { a: 'strong' }],
])('undoing %s from %j to %j keeps what has since made it %j', (key, from, to, now, reverted) => {
  expect(revertSetting(key, from, to, now)).toEqual(reverted);
});
