import { readFileSync } from 'node:fs';

/** The lines of a file in `cases/`, without its headings and with its escapes read. */
export function readCases(name: string): string[] {
  return readFileSync(new URL(`../cases/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('# '))
    .map((line) =>
      line
        .replaceAll('\\n', '\n')
        .replace(/\\u\{(\w+)\}/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16))),
    );
}

/** The lines of `custom-block.txt` or `custom-allow.txt`, each with its entries. */
export const readCustomCases = (name: string) =>
  readCases(`custom-${name}`).map((line) => {
    const [words = '', text = ''] = line.split(' => ');
    return { text, words: words.split(', ') };
  });
