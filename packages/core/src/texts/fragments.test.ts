import { expect, test } from 'vitest';
import { SPLIT } from '../shared';
import { isFragment, withFragment } from './fragments';

const runOf = (...fragments) =>
  fragments
    .reduce((run, [id, text, seconds]) => withFragment(run, { id, text, at: seconds * 1_000 }), [])
    .map(({ text }) => text)
    .join('');

test('a run holds only a few short and recent messages', () => {
  expect(runOf(...[...'abcdefghij'].map((letter) => [letter, `${letter}.`, 0]))).toBe('c.d.e.f.g.h.i.j.');
  expect(runOf(...[...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, letter, 0]))).toMatch(
    /^c.{23}$/,
  );
  expect(runOf(['1', 'a', 0], ['2', 'b', 5], ['3', 'c', SPLIT.seconds + 1])).toBe('bc');
  expect([0, SPLIT.characters, SPLIT.characters + 1].map((length) => isFragment('x'.repeat(length)))).toEqual(
    [false, true, false],
  );
});

test('a replay, an edit and a late arrival each take their own place', () => {
  expect(runOf(['1', 'a', 0], ['3', 'c', 2], ['2', 'b', 1], ['3', 'c', 2], ['1', 'z', 0])).toBe('zbc');
});
