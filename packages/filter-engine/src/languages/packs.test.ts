import { describe, expect, test } from 'vitest';
import { readCases } from '../../test/cases';
import { PACKS } from '../../test/packs';
import { createFilter, createFilterAsync, plainSpellings } from '../index';
import { foldEntry } from '../normalize/cells';
import { formsOf } from './forms';
import { languageOf } from './language';

const { es, fr, de, ru } = PACKS;
const all = createFilter({ languages: Object.values(PACKS) });

/** English cases that read as ordinary words of a pack. */
const OWN_WORDS = {
  de: [
    'ass,ass.ass',
    'asssss',
    'diiick',
    'dumm ass',
    'KEKW DICK',
    'gg ez dick',
    'dank ass memes',
    '```\nass\n```',
  ],
  es: ['tos.ser'],
  fr: ['fu retard', 'omegalul retard', 'ez retard'],
  tr: ['eat my dik', 'suck my dik', 'dil.do'],
};

describe.each(Object.entries(PACKS))('%s', (code, pack) => {
  const forms = [...formsOf(languageOf(pack))];
  const filter = createFilter({ languages: [pack] });
  const mild = createFilter({ languages: [pack], minSeverity: 'mild' });

  test('matches its block cases, alone and beside the other packs', () => {
    const cases = readCases(`languages/${code}-block`);
    expect(cases.filter((text) => !filter.test(text) || !all.test(text))).toEqual([]);
  });

  test('matches none of its allow cases, at any severity or beside the other packs', () => {
    const cases = readCases(`languages/${code}-allow`);
    expect(cases.filter((text) => mild.test(text) || all.test(text))).toEqual([]);
  });

  test('leaves the English verdicts as they are', () => {
    expect(readCases('allow').filter(filter.test)).toEqual([]);
    const blocked = readCases('block').map((line) => line.replace(/[«»]/g, ''));
    expect(blocked.filter((text) => !filter.test(text))).toEqual(OWN_WORDS[code] ?? []);
  });

  test('has contexts only for its entries, and each compiles', () => {
    const names = new Set(forms.map(({ entry }) => entry.word));
    const contexts = [...Object.entries(pack.innocent), ...Object.entries(pack.hostile)];
    expect(contexts.map(([name]) => name).filter((name) => !names.has(name))).toEqual([]);
    for (const [, patterns] of contexts) expect(() => new RegExp(patterns.join('|'))).not.toThrow();
  });

  test('gives each exact spelling one severity and one set of contexts', () => {
    const treatment = ({ word, severity }) => [severity, pack.innocent[word], pack.hostile[word]].join();
    const seen = new Map();
    const clashes = forms.flatMap(({ written, entry, exact }) => {
      const key = foldEntry(written);
      if (exact && !seen.has(key)) seen.set(key, entry);
      return exact && treatment(seen.get(key)) !== treatment(entry) ? [`${written} in ${entry.word}`] : [];
    });
    expect(clashes).toEqual([]);
  });

  test('offers as plain spellings only what it matches in any sentence', () => {
    const spellings = plainSpellings({ languages: [pack] });
    expect(spellings.slice(0, 1000)).toContain(forms[0].written);
    expect(spellings.filter((word) => !filter.test(`the ${word} of it`))).toEqual([]);
  });
});

test('a word with the accents of its language is reported as typed plainly', () => {
  expect(createFilter({ languages: [es] }).scan('¡Qué MARICÓN!')).toEqual([
    {
      word: 'maricón',
      start: 5,
      end: 12,
      layer: 'direct',
      severity: 'severe',
      category: 'slur',
      confidence: 'certain',
    },
  ]);
  expect(createFilter({ languages: [ru] }).scan('xyй')).toMatchObject([{ word: 'хуй', layer: 'variant' }]);
});

test('a filter without a pack is not changed by one that has it', () => {
  const texts = ['gilipollas', 'plus tard'];
  const verdicts = (languages) => texts.map(createFilter({ languages, minSeverity: 'mild' }).test);
  expect([verdicts([es, fr]), verdicts([]), verdicts([fr, es, es])]).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
});

test('the other options apply to a pack', async () => {
  const matches = async (options, text) =>
    (await createFilterAsync({ languages: [es], ...options })).test(text);
  expect(await matches({}, 'qué idiota')).toBe(false);
  expect(await matches({ minSeverity: 'mild' }, 'qué idiota')).toBe(true);
  expect(await matches({ categories: ['slur'] }, 'mierda')).toBe(false);
  expect(await matches({ allow: ['joder'] }, 'qué jodido')).toBe(false);
  expect(await matches({ builtIn: false }, 'mierda')).toBe(false);
});

test("a pack's everyday words overrule a guess at an admin's entry", () => {
  const options = { words: ['tenemox'], builtIn: false };
  expect(createFilter(options).test('no tenemos pan')).toBe(true);
  expect(createFilter({ ...options, languages: [es] }).test('no tenemos pan')).toBe(false);
});

test('words of another language that is on are no plain spellings', () => {
  expect(plainSpellings({ languages: [fr] })).not.toContain('bite');
  expect(plainSpellings({ minSeverity: 'mild' })).toContain('hell');
  expect(plainSpellings({ minSeverity: 'mild', languages: [de] })).not.toContain('hell');
});

test.each([[['es']], [[null]], [[{ code: 'es' }]], ['es']])('languages: %j is refused', (languages) => {
  expect(() => createFilter({ languages })).toThrow(/language pack/);
});

test('filters that are built at the same time share their packs', async () => {
  let reads = 0;
  const counted = { ...ru, groups: () => (reads++ ? [] : ru.groups()) };
  const filters = await Promise.all([1, 2, 3].map(() => createFilterAsync({ languages: [counted] })));
  expect(filters.map((filter) => filter.test('пиздец'))).toEqual([true, true, true]);
  expect(reads).toBe(1);
});

test('takes chat shorthand and short listed words as a sign of English', () => {
  const words = (text) => all.scan(text).map(({ word }) => word);
  expect(['ur a retard', 'u dick', 'stfu retard', 'er ist dick u. rund'].map(words)).toEqual([
    ['retard'],
    ['dick'],
    ['stfu', 'retard'],
    [],
  ]);
});
