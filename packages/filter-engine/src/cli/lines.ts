import { isUtf8 } from 'node:buffer';
import { MAX_TEXT_LENGTH } from '../types';

export interface Line {
  number: number;
  text: string;
  /** The line break as it was written, or nothing after the last line. */
  ending: string;
}

/** Node reads the label "windows-1252" as Latin-1, which lacks these: curly quotes, dashes and the like. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** By its byte order mark or, without one, by where the zero bytes of Latin text fall. */
function encodingOf(head: Buffer): 'utf-16le' | 'utf-16be' | 'latin1' {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  for (const [index, byte] of head.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.max(...zeros) * 4 < head.length || head.length < 2) return 'latin1';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** A line of single bytes is UTF-8 if it can be, and otherwise what Windows calls ANSI. */
function decodeBytes(line: string): string {
  const bytes = Buffer.from(line, 'latin1');
  return isUtf8(bytes)
    ? bytes.toString()
    : line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
}

/** Reads text as people save it: UTF-8, UTF-16 or ANSI, with or without a byte order mark, and any line breaks. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let head = Buffer.alloc(0);
  let wide: TextDecoder | undefined;
  let decided = false;
  let pending = '';
  let number = 0;

  function decode(chunk: Buffer, last: boolean): string {
    let bytes = chunk;
    if (!decided) {
      head = Buffer.concat([head, chunk]);
      if (head.length < 2 && !last) return '';
      const encoding = encodingOf(head.subarray(0, 512));
      if (encoding !== 'latin1') wide = new TextDecoder(encoding);
      [decided, bytes] = [true, head];
    }
    return wide ? wide.decode(bytes, { stream: !last }) : bytes.toString('latin1');
  }

  function line(raw: string, ending: string): Line {
    const text = (wide ? raw : decodeBytes(raw)).replace(/^\ufeff/, '');
    number++;
    if (text.length > MAX_TEXT_LENGTH) throw tooLong(number);
    // Calling a compressed or UTF-32 file clean would be a wrong answer.
    if (text.includes('\0'))
      throw new Error(`Line ${number} holds a NUL character, so this is not text. Save it as UTF-8.`);
    return { number, text, ending };
  }

  function* take(text: string, last: boolean): Generator<Line> {
    // A CR at the end of a chunk may be half of a CRLF.
    const parts = (pending + text).split(last ? /(\r\n|\n|\r)/ : /(\r\n|\n|\r(?!$))/);
    pending = parts.pop() as string;
    for (let index = 0; index < parts.length; index += 2) yield line(parts[index], parts[index + 1]);
    if (pending.length > 4 * MAX_TEXT_LENGTH) throw tooLong(number + 1);
    if (last && pending !== '') yield line(pending, '');
  }

  for await (const chunk of input) yield* take(decode(chunk, false), false);
  yield* take(decode(Buffer.alloc(0), true), true);
}

const tooLong = (number: number) =>
  new RangeError(`Line ${number} is longer than the limit of 1,000,000 characters.`);
