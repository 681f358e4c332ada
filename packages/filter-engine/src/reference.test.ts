import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACKS } from '../test/packs';
import { referenceScanner } from '../test/reference';
import { OPTIONS, PACK_PIECES, texts } from '../test/texts';
import { filterWithRules } from '../test/with-rules';
import { createFilter } from './index';
import { RULES } from './rules/table';

const OWN_LIST = {
  builtIn: false,
  words: ['shit', 'bitch', 'kill yourself', 'pen is', '*zorb*', '*ss', 'a.b', ':)', '1488', 'дурак', 'あほ'],
};

function expectSameMatches(options, expected, numRuns, pieces) {
  const [cached, uncached] = [createFilter(options), createFilter({ ...options, cache: false })];
  let matched = 0;
  fc.assert(
    fc.property(texts(7, pieces), (text) => {
      const matches = expected(text);
      matched += Math.sign(matches.length);
      // The cache ignores case and is shared, so another filter first teaches it each token in another.
      createFilter({ minSeverity: 'severe', languages: options.languages }).test(
        text.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
      );
      expect(cached.scan(text)).toEqual(matches);
      expect(uncached.scan(text)).toEqual(matches);
    }),
    { seed: 13, numRuns },
  );
  expect(matched / numRuns).toBeGreaterThan(0.1);
  expect(cached.cacheStats().hitRate).toBeGreaterThan(0.9);
}

test('the built-in list matches as the reference does', () => {
  expectSameMatches(OPTIONS, referenceScanner(OPTIONS), 300);
}, 60_000);

test("an admin's list matches as the reference does", () => {
  expectSameMatches(OWN_LIST, referenceScanner(OWN_LIST), 3000);
});

// The reference is too slow to try the built-in list on many texts, so the search stands in for it here.
test('the prefilter and its cache lose nothing that a search of every token finds', () => {
  const options = { ...OPTIONS, minSeverity: 'mild' };
  const unfiltered = filterWithRules(RULES, options);
  expectSameMatches(options, unfiltered.scan, 6000);
});

test('a pack in another alphabet matches as the reference does', () => {
  const options = { languages: [PACKS.ru] };
  expectSameMatches(options, referenceScanner(options), 60, PACK_PIECES);
}, 60_000);

test('the prefilter loses nothing with every pack on', () => {
  const options = { languages: Object.values(PACKS), minSeverity: 'mild' };
  expectSameMatches(options, filterWithRules(RULES, options).scan, 4000, PACK_PIECES);
}, 60_000);
