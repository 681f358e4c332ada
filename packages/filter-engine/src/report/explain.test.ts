import { expect, test } from 'vitest';
import { readCases } from '../../test/cases';
import { createFilter } from '../index';

const summary = (text, options) =>
  createFilter(options)
    .explain(text)
    .map(({ start, end, verdict, word, rule }) => `${text.slice(start, end)} ${verdict} ${word} ${rule}`);

test.each([
  ['have a nice day', {}, []],
  ['oh sh1t, Scunthorpe', {}, ['sh1t matched shit look-alikes', 'Scunthorpe spared cunt safe-word']],
  ['a **classic** 💩 bitch', {}, ['classic spared ass safe-word', 'bitch matched bitch exact-spelling']],
  ['read Moby Dick', {}, ['Dick spared dick innocent-sense']],
  ['Er ist ein Ass', {}, ['Ass spared ass foreign-sentence']],
  ['damn', {}, ['damn spared damn severity']],
  ['kys', { categories: ['slur'] }, ['kys spared kys category']],
  ['shit happens', { allow: ['shit happens'] }, ['shit spared shit allow-list']],
  ['i hate youtube', { words: ['i hate you'] }, ['i hate youtube spared i hate you runs-into-another-word']],
])('explains %j', (text, options, expected) => {
  expect(summary(text, options)).toEqual(expected);
});

test.each([
  ['f.u.c.k', 'It is a listed word with separators between its letters.'],
  ['f\u200buck', 'It is a listed word with styled, accented or invisible characters.'],
  ['kill-yourself', 'It is a listed word with symbols between its words.'],
  [
    'asshle',
    'It is a listed word with a letter dropped. A slip of the fingers could have made it from another word.',
  ],
])('names only the disguise that %j has', (text, reason) => {
  expect(createFilter().explain(text)).toMatchObject([{ reason }]);
});

test('gives as matched exactly what scan gives, each with a sentence', () => {
  const filter = createFilter();
  const place = ({ word, start, end }) => ({ word, start, end });
  for (const line of [...readCases('block'), ...readCases('allow')]) {
    const text = line.replace(/[«»]/g, '');
    const decisions = filter.explain(text);
    expect(decisions.filter(({ verdict }) => verdict === 'matched').map(place)).toEqual(
      filter.scan(text).map(place),
    );
    for (const { reason } of decisions) expect(reason).toMatch(/^[A-Z].*\.$/);
  }
});

test('refuses what is not text', () => {
  expect(() => createFilter().explain(7)).toThrow('Text must be a string, but got 7.');
});
