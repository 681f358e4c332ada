import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createFilter } from './index';

function cases(name: string): string[] {
  return readFileSync(new URL(`../cases/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('# '))
    .map((line) =>
      line
        .replaceAll('\\n', '\n')
        .replace(/\\u\{(\w+)\}/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16))),
    );
}

const filter = createFilter();
const marked = (text: string) => filter.censor(text, (typed) => `«${typed}»`);

test('matches every line of block.txt, with the spans marked there', () => {
  const wrong = cases('block').flatMap((expected) => {
    const text = expected.replace(/[«»]/g, '');
    const right = text === expected ? filter.test(text) : marked(text) === expected;
    return right ? [] : [`${expected} gave ${marked(text)}`];
  });
  expect(wrong).toEqual([]);
});

test.each(['allow', 'known-misses'])('matches no line of %s.txt', (name) => {
  expect(cases(name).filter(filter.test).map(marked)).toEqual([]);
});
