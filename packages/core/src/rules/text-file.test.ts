import { expect, test } from 'vitest';
import { TEXT_FILE } from '../shared';
import { runAtOnce } from '../support/slices';
import { rulesWith } from '../testing/rules';
import { decide } from './decide';
import { readPieces } from './text-file';

async function wordsIn(text) {
  const parts = readPieces(Buffer.from(text)).map((piece) => ({ context: 'file', text: piece }));
  const subject = { kind: 'message', channelIds: [], blamed: true, parts };
  return runAtOnce(decide(await rulesWith(), subject)).decision?.finding.words ?? [];
}

test.each([
  ['function end(t){const n=t[0];t&&t.close();return n}', []],
  ['00 48 15 52 dd 1c c7 4b 9f f3 10', []],
  ['Q29t/9x+41a7wOyVrBsZ1asS\nvYv4Yv07kk2/8', []],
  ['sh1t', ['shit']],
  ['On 3 May (a Friday) he said: you f.u.c.k', ['fuck']],
  ['It was 22 ℃ on 14 June, with 92 guests at № 87\nyou f.u.c.k', ['fuck']],
  ['[12:01:02] <bob> fuck this', ['fuck']],
  ['if (broken) { throw new Error("shit"); }', ['shit']],
])('%j holds %j', async (text, words) => {
  expect(await wordsIn(text)).toEqual(words);
});

test('pieces are short, end between words, and lose nothing', () => {
  const text = `${'assassin '.repeat(700)}\n${'x'.repeat(4_500)}\n${'a line\n'.repeat(900)}`;
  const pieces = readPieces(Buffer.from(text));
  expect(pieces.join('')).toBe(text);
  expect(pieces.filter((piece) => piece.length > 2_001 || /[^\sx]$/.test(piece))).toEqual([]);
});

test('a file that is cut at the limit keeps its last character and its last word whole', () => {
  const text = readPieces(Buffer.from('café crème '.repeat(TEXT_FILE.bytes / 10))).join('');
  expect(Buffer.byteLength(text)).toBeGreaterThan(TEXT_FILE.bytes - 20);
  expect(new Set(text.split(' '))).toEqual(new Set(['café', 'crème']));
});
