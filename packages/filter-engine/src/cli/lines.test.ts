import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readLines } from './lines';

const TEXT = 'it’s fine\r\noh shït\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function read(bytes, chunkSize) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const lines = [];
  for await (const { text } of readLines(Readable.from(chunks))) lines.push(text);
  return lines;
}

describe.each([1, 3, 1000])('in chunks of %i bytes', (chunkSize) => {
  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['UTF-16 without a mark', utf16(TEXT)],
    ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
    ['CR line breaks', Buffer.from(TEXT.replaceAll('\n', ''))],
    ['no last line break', Buffer.from(TEXT.trimEnd())],
  ])('reads %s', async (_, bytes) => {
    expect(await read(bytes, chunkSize)).toEqual(['it’s fine', 'oh shït']);
  });
});

test('refuses what is not text', async () => {
  await expect(read(Buffer.from('PK\x03\x04\x14\0archive'), 100)).rejects.toThrow(
    'Line 1 holds a NUL character',
  );
});
