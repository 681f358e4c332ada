import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases } from '../../test/cases';
import { PACKS } from '../../test/packs';
import { OPTIONS, texts } from '../../test/texts';
import { createFilter } from '../index';

const filter = createFilter();

function marked(name, using = filter) {
  return using
    .scanName(name)
    .reduceRight(
      (text, { start, end }) => `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`,
      name,
    );
}

test('matches every line of names-block.txt, with the spans marked there', () => {
  const cases = readCases('names-block');
  expect(cases.map((line) => marked(line.replace(/[«»]/g, '')))).toEqual(cases);
});

test('matches no line of names-allow.txt', () => {
  const cases = readCases('names-allow');
  expect(cases.map((name) => marked(name))).toEqual(cases);
});

test('is stricter than a sentence', () => {
  expect(filter.scan('anal, 1488 and Hitler')).toEqual([]);
  expect(filter.scanName('AnalKing_1488')).toEqual([
    {
      word: 'anal',
      start: 0,
      end: 4,
      layer: 'direct',
      severity: 'strong',
      category: 'sexual',
      confidence: 'certain',
    },
    {
      word: '1488',
      start: 9,
      end: 13,
      layer: 'direct',
      severity: 'severe',
      category: 'slur',
      confidence: 'certain',
    },
  ]);
});

test.each([
  [{ minSeverity: 'severe' }, 'AnalKing«1488»'],
  [{ categories: ['sexual'] }, '«Anal»King1488'],
  [{ allow: ['1488', 'AnalKing'] }, 'AnalKing1488'],
  [{ builtIn: false, words: ['king'] }, '«AnalKing»1488'],
  [{ languages: [PACKS.es] }, '«Gilipollas»99'],
  [{ languages: [PACKS.es] }, 'GatoNegro'],
  [{ languages: [PACKS.pt] }, 'pedro_kkk'],
])('obeys its options: case %#', (options, expected) => {
  expect(marked(expected.replace(/[«»]/g, ''), createFilter(options))).toBe(expected);
});

test('gives spans in order, apart and inside the name', () => {
  const custom = createFilter(OPTIONS);
  fc.assert(
    fc.property(texts(8), (name) => {
      const places = custom.scanName(name).flatMap(({ start, end }) => [start, end]);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(Math.max(0, ...places)).toBeLessThanOrEqual(name.length);
    }),
    { seed: 18, numRuns: 2000 },
  );
});

test('refuses what scan refuses, and survives a long name', () => {
  expect(() => filter.scanName(42)).toThrow(TypeError);
  expect(() => filter.scanName('a'.repeat(1_000_001))).toThrow(RangeError);
  expect(filter.scanName(`${'aB1_'.repeat(10_000)}Hitler`)).toMatchObject([{ word: 'hitler' }]);
});
