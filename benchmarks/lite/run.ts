import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { corporaFromArguments } from '../accuracy/corpora';
import { PACKS } from '../languages/sets';
import { markdownTable, round, saveResults } from '../results';
import { differences } from './differences';

const CUSTOM_ENTRIES = 200;

const kilobytes = (file: string) =>
  round(
    gzipSync(readFileSync(new URL(`../../packages/filter-engine/dist/${file}.js`, import.meta.url))).length /
      1000,
  );
const packs = Object.keys(PACKS).map((code) => kilobytes(`languages/${code}`));
const sizes = {
  lite: kilobytes('lite'),
  full: kilobytes('index'),
  packs: [Math.min(...packs), Math.max(...packs)],
};

const sets = corporaFromArguments('bench:lite')
  .map(({ name, samples }) => ({
    name,
    texts: samples.filter(({ words }) => !words).map(({ text }) => text),
  }))
  .filter(({ texts }) => texts.length > 0);
const rows = sets.map(({ name, texts }) => ({ name, ...differences(texts) }));
const total = rows.reduce((sum, { texts }) => sum + texts, 0);
const differing = rows.reduce((sum, { onlyLite, onlyFull }) => sum + onlyLite + onlyFull, 0);

// Real words have the most innocent neighbours, so they are the hardest entries.
const entries = ORDINARY_WORDS.split(' ', 10_000).filter(
  (_, rank) => rank >= 5000 && rank % (5000 / CUSTOM_ENTRIES) === 0,
);
const custom = differences(sets.find(({ name }) => name === 'allow-reddit')?.texts ?? [], entries);

const table = markdownTable(
  ['Set', 'Texts', 'Only `/lite` flags', 'Only the full engine flags'],
  rows.map(({ name, texts, onlyLite, onlyFull }) => [name, texts.toLocaleString('en'), onlyLite, onlyFull]),
);
const summary = `Gzipped, \`/lite\` is ${sizes.lite} kB, the full engine ${sizes.full} kB, and a language pack ${sizes.packs.join(' to ')} kB. With the built-in list, the two engines give different verdicts on ${differing} of ${total.toLocaleString('en')} texts.`;
const customSummary = `With ${entries.length} ordinary words as its only entries, \`/lite\` flags ${custom.onlyLite} of ${custom.texts.toLocaleString('en')} Reddit comments that the full engine does not, and misses ${custom.onlyFull}.`;
saveResults(
  'lite',
  { sizes, sets: rows, custom },
  { lite: table, 'lite-summary': summary, 'lite-custom': customSummary },
);
console.log([table, summary, customSummary].join('\n\n'));
