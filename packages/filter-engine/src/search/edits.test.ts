import fc from 'fast-check';
import levenshtein from 'fast-levenshtein';
import { expect, test } from 'vitest';
import { createFilter } from '../index';

// No letter here stands for another, and no word is made of them, so only the edit-distance layer has a say.
const letter = fc.constantFrom(...'bdgjmnrw');
const hasRun = (word) => /(.)\1/.test(word);
const entry = fc.string({ unit: letter, minLength: 7, maxLength: 10 }).filter((word) => !hasRun(word));

/** Adds, drops or replaces a letter, but never the first. */
const edit = fc.record({ at: fc.nat(), dropped: fc.nat(1), added: fc.oneof(letter, fc.constant('')) });
function apply(word, { at, dropped, added }) {
  const place = 1 + (at % (word.length - 1));
  return word.slice(0, place) + added + word.slice(place + dropped);
}

const swapsOf = (word) =>
  Array.from(word.slice(1), (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));

test('a misspelling is in the edit-distance layer exactly when it is one edit from its entry', () => {
  const distances = new Set();
  fc.assert(
    fc.property(entry, fc.array(edit, { minLength: 1, maxLength: 3 }), (word, edits) => {
      const typed = edits.reduce(apply, word);
      fc.pre(!hasRun(typed) && !swapsOf(word).includes(typed));
      const filter = createFilter({ words: [word], builtIn: false });
      // The safe words accept a few strangers by chance.
      fc.pre(!filter.explain(typed).some(({ rule }) => rule === 'safe-word' || rule === 'typo'));
      const distance = levenshtein.get(word, typed);
      distances.add(distance);
      const isEdited = filter.scan(typed).some(({ layer }) => layer === 'edit-distance');
      expect(isEdited, `${typed} for ${word}`).toBe(distance === 1);
    }),
    { seed: 28, numRuns: 1500 },
  );
  expect([...distances].sort()).toEqual([0, 1, 2, 3]);
});
