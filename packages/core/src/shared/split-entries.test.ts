import { createFilter } from '@profanity/filter-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from './refusal';
import { readTypedLine } from './split-entries';

const read = (line, list = 'blocked', split) => readTypedLine(line, list, split).words;

test.each([
  ['One two  THREE', ['one', 'two', 'three']],
  ['free nitro, steam  gift;scam*,,', ['free nitro', 'steam gift', 'scam*']],
  ['free nitro,', ['free nitro']],
  ['"free  nitro", scam*', ['free nitro', 'scam*']],
  ['zorblat "free nitro" quux', ['zorblat', 'free nitro', 'quux']],
  ['Zorblat,quux “free nitro”', ['zorblat', 'quux', 'free nitro']],
  ['“free nitro” „gratis nitro“ « nitro gratuit »', ['free nitro', 'gratis nitro', 'nitro gratuit']],
  ["'free nitro' ‘don’t click’", ['free nitro', "don't click"]],
  ["don't, 'tis, fuckin', ma'am", ["don't", "'tis", "fuckin'", "ma'am"]],
  ["'tis y'all", ["'tis", "y'all"]],
  ["rock 'n' roll, jazz", ["rock 'n' roll", 'jazz']],
  ['"a, b" a A', ['a, b', 'a']],
  ['z o r p', ['z o r p']],
  ['cafe\u0301 café', ['café']],
  ['バカ、アホ，笨蛋', ['バカ', 'アホ', '笨蛋']],
  ['https://zorp.example :blorp:', ['https://zorp.example', ':blorp:']],
  [' , "" ', []],
])('%j', (typed, words) => expect(read(typed)).toEqual(words));

test('where only spaces could separate, blocking takes words and allowing takes the phrase', () => {
  expect(readTypedLine('moby dick', 'blocked')).toEqual({
    words: ['moby', 'dick'],
    split: 'words',
    ambiguous: true,
  });
  expect(readTypedLine('moby dick', 'allowed')).toEqual({
    words: ['moby dick'],
    split: 'phrases',
    ambiguous: true,
  });
  expect(read('moby dick', 'blocked', 'phrases')).toEqual(['moby dick']);
  expect(read('moby dick', 'allowed', 'words')).toEqual(['moby', 'dick']);
  expect(read('moby dick "shit happens"', 'allowed')).toEqual(['moby dick', 'shit happens']);
});

test.each(['zorp', 'a b, c', '"a b"', 'a "b c"', 'word '.repeat(30)])('%j has one reading', (line) => {
  expect(readTypedLine(line, 'allowed').ambiguous).toBe(false);
});

test.each([
  ['good, "free nitro', 'A quote is never closed: "free nitro'],
  ['good "free nitro', 'A quote is never closed: "free'],
  ['**', 'has nothing to match'],
  ['x'.repeat(101), 'longer than 100 characters'],
  [`a${'\u0301\u0316'.repeat(500_000)}`, 'longer than 100 characters'],
  ['a\0b', 'cannot be read'],
  ['a\ud800', 'cannot be read'],
  [Array.from({ length: 10_001 }, (_, n) => `w${n}`).join(' '), 'more than 10,000 words'],
])('refusal %#', (typed, message) => expect(() => read(typed)).toThrow(message));

test('the length limit counts characters', () => expect(read('💩'.repeat(100))).toHaveLength(1));

test('any line is read or refused, and what is read compiles and survives being typed again', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    let words = [];
    try {
      words = read(text);
    } catch (error) {
      expect(isRefusal(error)).toBe(true);
    }
    expect(() => createFilter({ words, builtIn: false })).not.toThrow();
    const unquoted = words.filter((word) => !/["“”„«»]/.test(word));
    expect(read(unquoted.map((word) => `"${word}"`).join(' '))).toEqual(unquoted);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
