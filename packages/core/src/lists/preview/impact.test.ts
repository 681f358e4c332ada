import { expect, test } from 'vitest';
import { noEntries } from '../../shared';
import { findImpact } from './impact';

const impactOf = (custom_words, rest) => findImpact({ ...noEntries(), custom_words, ...rest }, 50);

test('a preview names the ordinary words at risk, less those already allowed', () => {
  const [wildcard, plain] = impactOf(['zorblat', '*ass*'], { allowed_words: ['glass'] }).previews;
  expect(wildcard.ordinary).toEqual(expect.arrayContaining(['class', 'password']));
  expect(wildcard.ordinary).not.toContain('glass');
  expect(plain).toMatchObject({ word: 'zorblat', ordinary: [], ordinary_share: 0 });
  expect(plain.disguises.length).toBeGreaterThan(2);
});

test('a preview does not offer to allow the entry’s own forms', () => {
  const [{ ordinary, disguises }] = impactOf(['scam*']).previews;
  expect(ordinary).toContain('scamper');
  expect(ordinary.filter((word) => /^scam(s|med|ming|mers?)?$/.test(word))).toEqual([]);
  expect(disguises.join()).toMatch(/^[ -ž]+$/);
});

test.each([
  [{ custom_words: ['son of a blorp', 'go to snarf', 'noob'] }, 0, 0.002],
  [{ custom_words: ['son', 'of', 'a', 'blorp', 'go', 'to'] }, 0.35, 0.65],
  [{ custom_words: ['i think', 'thank you'] }, 0.02, 0.06],
  [{ custom_words: ['hell', 'damn'] }, 0.004, 0.02],
  [{ custom_words: ['the'], allowed_words: ['the'] }, 0, 0],
  [{ patterns: ['\\d'] }, 0.05, 0.2],
  [{ patterns: ['^\\w{1,4}$'] }, 0, 0.05],
])('%j blocks between %d and %d of messages', (entries, least, most) => {
  const { ordinary_share: share } = impactOf([], entries);
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

test('the worst come first, and a repair leaves a harmless list, even where one entry hid another', () => {
  const { previews, repair } = impactOf(['zorblat', 'noob', 'people', 'the', '*he*'], {
    patterns: ['\\d', 'z+orp'],
  });
  const shares = previews.map((one) => one.ordinary_share);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(repair.remove.custom_words.toSorted()).toEqual(['*he*', 'people', 'the']);
  expect(repair.remove.patterns).toEqual(['\\d']);
  expect(repair.ordinary_share).toBeLessThan(0.01);
  expect(impactOf(['noob']).repair).toBeNull();
});

test('a list that is tried in parts gets the same share', () => {
  const filler = Array.from({ length: 2_000 }, (_, n) => `zq${n}`.padEnd(100, 'xj'));
  const some = ['people', '*ing'];
  expect(impactOf([...filler, ...some], { allowed_words: [...filler, 'going'] }).ordinary_share).toBe(
    impactOf(some, { allowed_words: ['going'] }).ordinary_share,
  );
});
