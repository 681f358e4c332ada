import { createReadStream } from 'node:fs';
import { type Line, readLines } from './lines';

export const STANDARD_INPUT = '-';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it.',
  EACCES: 'You may not read it.',
};

/** The lines of a file. An error names it. */
export async function* readFile(path: string): AsyncGenerator<Line> {
  if (path === STANDARD_INPUT) return yield* readLines(process.stdin);
  try {
    yield* readLines(createReadStream(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${CAUSES[code] ?? message}`);
  }
}

/** An entry a line. Blank lines are left out, and so are those that begin with "# ". */
export async function readEntries(paths: string[] = []): Promise<string[]> {
  const entries: string[] = [];
  for (const path of paths) {
    for await (const { number, text } of readFile(path)) {
      const entry = text.trim();
      if (entry === '' || /^#(?:\s|$)/.test(entry)) continue;
      // Taken for one phrase, a row of several would match none of them.
      if (/[,;\t]/.test(entry))
        throw new Error(
          `${path}: Line ${number} holds a comma, a semicolon or a tab. Write one entry a line.`,
        );
      entries.push(entry);
    }
  }
  return entries;
}
