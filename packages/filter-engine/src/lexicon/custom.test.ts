import { expect, test } from 'vitest';
import { createFilter } from '../index';

const words = [
  { word: 'noob', severity: 'mild' },
  { word: 'zorblat', severity: 'severe' },
  { word: 'quux' },
  'grumble',
];
const found = (options, text) =>
  createFilter(options)
    .scan(text)
    .map(({ word, severity }) => `${word} ${severity}`);

test.each([
  ['mild', ['noob mild', 'zorblat severe', 'quux strong', 'grumble strong']],
  ['strong', ['zorblat severe', 'quux strong', 'grumble strong']],
  ['severe', ['zorblat severe', 'quux strong', 'grumble strong']],
])('at %s, graded entries obey minSeverity and the others always match', (minSeverity, expected) => {
  expect(found({ words, minSeverity }, 'n00b z0rblat quux grumble')).toEqual(expected);
});

test('of two grades for one word, the stricter holds', () => {
  const twice = ['mild', 'severe'].map((severity) => ({ word: 'noob', severity }));
  expect(found({ words: twice }, 'noob')).toEqual(['noob severe']);
  expect(found({ words: twice.toReversed() }, 'noob')).toEqual(['noob severe']);
});

test('a grade can raise a built-in word', () => {
  expect(found({ words: [{ word: 'shit', severity: 'severe' }] }, 'shit')).toEqual(['shit severe']);
});

test.each([
  [
    { word: 'noob', severity: 'high' },
    'words[0].severity must be one of mild, strong, severe, but got "high".',
  ],
  [{ severity: 'mild' }, 'words[0].word must be a string, but got undefined.'],
  [{ word: 'noob', level: 1 }, 'Unknown option "level"'],
])('refuses the entry %j', (entry, message) => {
  expect(() => createFilter({ words: [entry] })).toThrow(message);
});
