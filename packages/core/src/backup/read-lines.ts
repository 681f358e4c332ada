import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { damaged, notABackup } from './format';

const MAX_HEADING_LENGTH = 64 * 1024;
/** Several times the longest row, which is a configuration with two full word lists. */
const MAX_LINE_LENGTH = 128 * 1024 * 1024;

type Bytes = AsyncIterable<Uint8Array>;

/** The first two bytes in hex, and the stream as it was. */
async function peek(source: Bytes): Promise<[string, Bytes]> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole() {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head.toString('hex', 0, 2), whole()];
}

/** Some browsers unpack a download, and an editor may then save it with a mark or as UTF-16. */
async function* readText(source: Bytes): AsyncGenerator<string> {
  let [mark, bytes] = await peek(source);
  if (mark === '1f8b') [mark, bytes] = await peek(pipeline(Readable.from(bytes), createGunzip(), () => {}));
  const decoder = new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8');
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield '\n';
}

/** The lines of a backup that are not blank, whether it is still compressed or not. */
export async function* readLines(source: Bytes): AsyncGenerator<string> {
  let unfinished = '';
  let begun = false;
  try {
    for await (const text of readText(source)) {
      const [first = '', ...others] = text.split(/[\r\n]/);
      unfinished += first;
      for (const next of others) {
        const line = unfinished.trim();
        unfinished = next;
        if (!line) continue;
        begun = true;
        yield line;
      }
      if (!begun && unfinished.length > MAX_HEADING_LENGTH) throw notABackup();
      if (unfinished.length > MAX_LINE_LENGTH) throw damaged();
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? damaged() : error;
  }
}
