import { expect, test } from 'vitest';
import { readCases, readCustomCases } from '../test/cases';
import { createFilter } from './index';

const filter = createFilter();
const marked = (text: string) => filter.censor(text, (typed) => `«${typed}»`);

test('matches every line of block.txt, with the spans marked there', () => {
  const wrong = readCases('block').flatMap((expected) => {
    const text = expected.replace(/[«»]/g, '');
    const right = text === expected ? filter.test(text) : marked(text) === expected;
    return right ? [] : [`${expected} gave ${marked(text)}`];
  });
  expect(wrong).toEqual([]);
});

test.each(['allow', 'known-misses'])('matches no line of %s.txt', (name) => {
  expect(readCases(name).filter(filter.test).map(marked)).toEqual([]);
});

test.each([
  ['block', true],
  ['allow', false],
])('gives every line of custom-%s.txt its verdict', (name, verdict) => {
  expect(
    readCustomCases(name).filter(({ text, words }) => createFilter({ words }).test(text) !== verdict),
  ).toEqual([]);
});
