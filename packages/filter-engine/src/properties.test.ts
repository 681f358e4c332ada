import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases } from '../test/cases';
import { OPTIONS, texts } from '../test/texts';
import { filterWithRules } from '../test/with-rules';
import { disguise } from './disguise/index';
import { createFilter } from './index';
import { LANGUAGES } from './rules/languages';
import { MEANING } from './rules/meaning';
import { RULES } from './rules/table';

const RUNS = { seed: 7, numRuns: 1500 };
const text = texts(20);

test('spans are in order, apart, inside the text, and never split a character', () => {
  const filter = createFilter({ ...OPTIONS, words: [...OPTIONS.words, '*ss*', '$1'] });
  const splitsPair = (input, at) => at > 0 && input.codePointAt(at - 1) > 0xffff;
  fc.assert(
    fc.property(text, (input) => {
      const matches = filter.scan(input);
      let position = 0;
      for (const { start, end } of matches) {
        expect(start >= position && end > start && end <= input.length).toBe(true);
        expect(splitsPair(input, start) || splitsPair(input, end)).toBe(false);
        position = end;
      }
      expect(filter.test(input)).toBe(matches.length > 0);
      expect(filter.censor(input, (typed) => typed)).toBe(input);
    }),
    RUNS,
  );
});

test('a flood of noise does not hide the disguises after it', () => {
  const filter = createFilter();
  const noise = 'x*#* $1!| '.repeat(200);
  const words = ['fuck', 'bitch', 'asshole']
    .flatMap((word) => disguise(word, { count: 60 }))
    .filter(filter.test);
  const found = words.filter((word) => filter.scan(`${noise}so ${word}`).at(-1)?.start > noise.length);
  expect(found.length / words.length).toBeGreaterThan(0.97);
});

test.each(['ni*g*er', 'f*ck', 'sh1t', 'zorbalt', 'z0rblat'])('no padding hides %s', (word) => {
  const filter = createFilter({ words: ['zorblat'] });
  for (const noise of ['x*#* ', '**a**1!| ', 'qwzxv plmkj ', 'x=1; f(y); ', 'a.b-c/']) {
    const padding = `${noise.repeat(300)} so `;
    expect(filter.scan(padding + word).at(-1)?.end, noise).toBe(padding.length + word.length);
  }
});

const SWEARING = fc.constantFrom(
  ...['fuck', 'bitch', 'shit', 'faggot', 'asshole']
    .flatMap((word) => [word, ...disguise(word, { count: 150 })])
    .filter(createFilter().test),
);
const WRAPPERS = [
  ...['*', '**', '***', '_', '__', '~~', '||', '`', '```', '__**'].map((marker) => [
    marker,
    [...marker].reverse().join(''),
  ]),
  ['[', '](https://example.com/a)'],
  ['<b>', '</b>'],
  ['<p class="note">', '</p>'],
  ['&quot;', '&quot;'],
  ['§c', '§r'],
  ['> ', ''],
  ['-# ', ''],
];

test('wrapping a text in markup never hides a match', () => {
  const filter = createFilter();
  fc.assert(
    fc.property(
      SWEARING,
      fc.constantFrom(...WRAPPERS),
      fc.constantFrom('', 'you '),
      (word, [open, close], before) => {
        expect(filter.test(open + before + word + close)).toBe(true);
      },
    ),
    { ...RUNS, numRuns: 4000 },
  );
});

test('innocent text before or after a match never hides it, except through a rule of meaning or language', () => {
  const filter = createFilter();
  const withMeaning = filterWithRules(RULES);
  const withoutMeaning = filterWithRules(RULES.filter(({ name }) => !(name in MEANING || name in LANGUAGES)));
  const innocent = fc.array(fc.constantFrom(...readCases('allow'), 'x '.repeat(60)), { maxLength: 8 });
  fc.assert(
    fc.property(innocent, SWEARING, innocent, (before, word, after) => {
      const opening = `${before.join(' ')} and `;
      const input = `${opening}${word} and ${after.join(' ')}`;
      const finds = ({ scan }) =>
        scan(input).some(({ start, end }) => end > opening.length && start < opening.length + word.length);
      expect(finds(filter) || (!finds(withMeaning) && finds(withoutMeaning))).toBe(true);
    }),
    { ...RUNS, numRuns: 600 },
  );
});

test('a word is found wherever it lies in a long text', () => {
  const filter = createFilter();
  for (let padding = 2030; padding < 2060; padding++) {
    for (const word of ['bullshit', 's h i t', 'kill yourself']) {
      const input = `${'ok '.repeat(700).slice(0, padding)}. ${word} ok`;
      expect(filter.scan(input).map(({ start, end }) => input.slice(start, end))).toEqual([word]);
    }
  }
});

test('a plain swear word on a line of its own is found, whatever surrounds it', () => {
  const filter = createFilter();
  fc.assert(
    fc.property(text, text, (before, after) => {
      const start = before.length + 3;
      expect(
        filter
          .scan(`${before} .\nbitch.\n ${after}`)
          .some((match) => match.start <= start && match.end >= start + 5),
      ).toBe(true);
    }),
    RUNS,
  );
});

test('plain custom words match as a slow, obvious search does', () => {
  const word = fc.string({ unit: fc.constantFrom(...'дфжшю'), minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.array(word), (words, typed) => {
      const input = typed.join(' и ');
      const direct = createFilter({ words, builtIn: false })
        .scan(input)
        .filter(({ layer }) => layer === 'direct');
      expect(direct.map(({ start, end }) => input.slice(start, end))).toEqual(
        typed.filter((each) => words.includes(each)),
      );
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test('disguises are distinct, and the same for the same seed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 12 }), fc.integer(), (word, seed) => {
      const made = disguise(word, { seed, count: 5 });
      expect(made).toEqual(disguise(word, { seed, count: 5 }));
      expect(new Set([...made, word.trim().toLowerCase()]).size).toBe(made.length + 1);
    }),
    { ...RUNS, numRuns: 300 },
  );
});
