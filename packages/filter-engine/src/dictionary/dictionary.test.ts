import { expect, test } from 'vitest';
import figures from '../../../../data/safe-words/figures.generated.json';
import { createFilter } from '../index';
import { builtInSpellings } from '../list/spellings';
import { Dictionary } from './dictionary';
import { WORDS } from './words.generated';

const dictionary = new Dictionary(WORDS);

test('holds no built-in blocked word, so the data has been rebuilt since the list last changed', () => {
  const exact = builtInSpellings().filter((spelling) => spelling.exact);
  expect(exact.map(({ key }) => key.replaceAll(' ', '')).filter((key) => dictionary.isSafe(key))).toEqual([]);
});

test('holds enough words, and errs as rarely as stated', () => {
  const strangers = Array.from(
    { length: 100_000 },
    (_, index) => `zq${(index * 7919).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  );
  const percent = strangers.filter((word) => dictionary.isSafe(word)).length / 1000;
  expect(figures.entries).toBeGreaterThanOrEqual(369_588);
  expect(Math.abs(percent - figures.falsePositivePercent)).toBeLessThan(0.1);
});

test('lets no added letter through by chance', () => {
  const filter = createFilter();
  const added = ['motherfucker', 'bullshit', 'cocksucker', 'dickhead'].flatMap((word) =>
    [...word.slice(1)].flatMap((_, at) =>
      [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => word.slice(0, at + 1) + letter + word.slice(at + 1)),
    ),
  );
  expect(added.filter((word) => !filter.test(word))).toEqual([]);
});
