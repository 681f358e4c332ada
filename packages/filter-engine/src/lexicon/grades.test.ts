import { expect, test } from 'vitest';
import { createFilter, plainSpellings } from '../index';

const graded = (word, severity, minSeverity = 'strong') => ({ words: [{ word, severity }], minSeverity });

test.each([
  [graded('kys', 'mild'), 'kys', []],
  [graded('kys', 'mild'), 'k y s', []],
  [graded('kys', 'mild', 'mild'), 'kys', ['mild']],
  [graded('kys', 'mild'), 'kill yourself', ['strong']],
  [graded('fuck', 'mild'), 'fucking f*ck', []],
  [graded('fuck', 'mild'), 'fuck this shit', ['strong']],
  [graded('fucking', 'mild'), 'Fucking', []],
  [graded('fucking', 'mild'), 'fuck', ['strong']],
  [graded('asshole', 'mild'), 'assholes', []],
  [graded('shitlord', 'mild'), 'shitlord', []],
  [graded('shit', 'mild'), 'shitfaggot', ['severe']],
  [graded('bigger', 'mild'), 'nigger', ['severe']],
  [graded('faggot', 'strong'), 'f4ggots', ['strong']],
  [graded('damn', 'severe'), 'damned', ['severe']],
  [graded('shit', 'severe', 'severe'), 'shitty', ['severe']],
  [{ words: ['damn'], minSeverity: 'mild' }, 'damn', ['strong']],
  [{ minSeverity: 'severe', always: ['harm'] }, 'shit, kill yourself', ['strong']],
  [{ minSeverity: 'severe', always: ['harm'], categories: ['slur'] }, 'kys', []],
  [{ ...graded('kys', 'strong', 'severe'), always: ['harm'] }, 'kys', ['strong']],
  [{ ...graded('kys', 'mild', 'severe'), always: ['harm'] }, 'kys', []],
])('%j finds in %j: %j', (options, text, severities) => {
  const filter = createFilter(options);
  expect(filter.scan(text).map(({ severity }) => severity)).toEqual(severities);
  expect(filter.test(text)).toBe(severities.length > 0);
});

test('a grade that repeats the built-in one leaves names as strict as they were', () => {
  expect(createFilter(graded('anal', 'mild')).scanName('AnalKing')).toMatchObject([{ severity: 'strong' }]);
});

test('lookUp gives the built-in entry, whatever the options', () => {
  const filter = createFilter({ ...graded('damn', 'severe'), allow: ['damned'] });
  expect(filter.lookUp('Damned')).toEqual({ word: 'damn', severity: 'mild', category: 'swearing' });
  expect(filter.lookUp('chink')?.severity).toBe('severe');
  expect(filter.lookUp('zorblat')).toBeUndefined();
});

test('plain spellings take in what always matches', () => {
  const spellings = plainSpellings({ minSeverity: 'severe', always: ['harm'] });
  expect([spellings.includes('die in a fire'), spellings.includes('shit')]).toEqual([true, false]);
});
