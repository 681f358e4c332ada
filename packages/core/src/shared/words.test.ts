import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from './refusal';
import { parseWordFile, parseWords } from './words';

describe('typed words', () => {
  test.each([
    ['One, two  THREE\nfour,,', ['one', 'two', 'three', 'four']],
    ['"free  nitro", scam*', ['free nitro', 'scam*']],
    ['“free nitro” „gratis nitro“ « nitro gratuit »', ['free nitro', 'gratis nitro', 'nitro gratuit']],
    ["'free nitro' ‘don’t click’", ['free nitro', "don't click"]],
    ["don't, 'tis, fuckin', ma'am", ["don't", "'tis", "fuckin'", "ma'am"]],
    ["'tis y'all", ["'tis", "y'all"]],
    ['"a, b" a A', ['a, b', 'a']],
    ['cafe\u0301 café', ['café']],
    ['バカ、アホ，笨蛋', ['バカ', 'アホ', '笨蛋']],
    ['a:b c;d', ['a:b', 'c;d']],
    [' , "" ', []],
  ])('%j', (typed, words) => expect(parseWords(typed)).toEqual(words));

  test.each([
    ['good "free nitro', 'A quote is never closed: "free nitro'],
    ['**', 'has nothing to match'],
    ['x'.repeat(101), 'longer than 100 characters'],
    ['a\0b', 'cannot be read'],
    ['a\ud800', 'cannot be read'],
    [Array.from({ length: 10_001 }, (_, n) => `w${n}`).join(' '), 'more than 10,000 words'],
  ])('refusal %#', (typed, message) => expect(() => parseWords(typed)).toThrow(message));

  test('the length limit counts characters', () => expect(parseWords('💩'.repeat(100))).toHaveLength(1));

  test('any text is parsed or refused, and what is parsed survives being typed again', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
      let words = [];
      try {
        words = parseWords(text);
      } catch (error) {
        expect(isRefusal(error)).toBe(true);
      }
      expect(parseWords(words.map((word) => `"${word}"`).join(' '))).toEqual(words);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('word files', () => {
  const text = 'Café\r\nœuf;two:three\r"free nitro"\n';
  const utf16 = Buffer.from(text, 'utf16le');
  const windows1252 = Buffer.from(text.replace('œ', '\x9c'), 'latin1');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', Buffer.from(utf16).swap16()],
    ['Windows-1252', windows1252],
    ['two encodings pasted together', Buffer.concat([Buffer.from(text), windows1252])],
    ['comments', Buffer.from(`# saved from the old bot\n//\n${text}two # a "note\n`)],
    ['a code fence and a separator line', Buffer.from(`\`\`\`txt\nsep=;\n${text}\`\`\``)],
    ['a closing Ctrl-Z', Buffer.from(`${text}\x1a`)],
    ['zero padding', Buffer.from(`${text}\0\0\0`)],
  ])('%s', (_, bytes) => {
    expect(parseWordFile('LIST.TXT', bytes)).toEqual(['café', 'œuf', 'two', 'three', 'free nitro']);
  });

  test('a hashtag is a word', () => {
    expect(parseWordFile('list.txt', Buffer.from('#tag\nc# f#'))).toEqual(['#tag', 'c#', 'f#']);
  });

  test.each([
    ['list.csv', Buffer.from(text), 'Please upload a .txt file'],
    ['list.txt', Buffer.from('PK\x03\x04\x14\x00\x06', 'latin1'), 'not plain text'],
    ['list.txt', Buffer.from('{\\rtf1 word}'), 'not plain text'],
    ['list.txt', Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), 'larger than 10 MB'],
  ])('refusal %#', (name, bytes, message) => expect(() => parseWordFile(name, bytes)).toThrow(message));
});
