import { expect, test } from 'vitest';
import { readCases } from '../test/cases';
import * as full from './index';
import * as lite from './lite';

const filter = lite.createFilter();
const unmarked = (name) => readCases(name).map((line) => line.replace(/[«»]/g, ''));

test('has the exports and the methods of the full engine', () => {
  expect(Object.keys(lite).sort()).toEqual(Object.keys(full).sort());
  expect(Object.keys(filter)).toEqual(Object.keys(full.createFilter()));
});

test('gives the built-in cases their verdicts', () => {
  // The second half of this compound is a rare word.
  expect(unmarked('block').filter((text) => !filter.test(text))).toEqual(['dicksipper']);
  expect(readCases('allow').filter(filter.test)).toEqual([]);
  // It lacks the name "jake", and its smaller filter takes "slutforcof" for a word.
  expect(unmarked('names-block').filter((name) => filter.scanName(name).length === 0)).toEqual([
    'fckboyjake_',
    'slutforcoffee',
  ]);
});

test("may take a rare word for a misspelling of an admin's entry, but not an everyday one", () => {
  const verdicts = ({ createFilter }) =>
    ['grumbly', 'crumble'].map(createFilter({ words: ['grumble'] }).test);
  expect(verdicts(full)).toEqual([false, false]);
  expect(verdicts(lite)).toEqual([true, false]);
});
