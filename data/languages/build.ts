// Builds the safe words of the packs that the arguments name, or of all of them.
import { writeFileSync } from 'node:fs';
import { buildSafeWords, NO_WORDS } from '../../packages/filter-engine/src/build-pack/safe-words';
import type { DictionaryMatch } from '../../packages/filter-engine/src/build-pack/types';
import type { Words } from '../../packages/filter-engine/src/dictionary/dictionary';
import { createFilter } from '../../packages/filter-engine/src/index';
import type { Pack } from '../../packages/filter-engine/src/languages/pack';
import { at, readWords, writeGenerated } from '../files';
import { byFrequency, givenNames, places, scowl } from '../safe-words/sources';
import { SOURCES, type Source } from './sources';

/** Subtitles quote English. Its words rank this many times higher there, and its names about as high. */
const QUOTED_RANK_RATIO = { word: 8, name: 0.4 };

const english = createFilter({ minSeverity: 'mild' });
const englishRanks = new Map([...byFrequency()].map((word, rank) => [word, rank + 1]));
const englishWords = scowl((kind, level) => kind === 'words' && level <= 50);
const people = givenNames();
/** English has already decided on those that it flags. */
const names = [...people, ...places()].filter((name) => !english.test(name));

function isQuoted(key: string, rank: number): boolean {
  const ratio = QUOTED_RANK_RATIO[people.has(key) && !englishWords.has(key) ? 'name' : 'word'];
  return key.length > 1 && (englishRanks.get(key) ?? Infinity) * ratio < rank;
}

function write(code: string, credit: string, words: Words): void {
  writeGenerated(
    `filter-engine/src/languages/${code}/words.generated.ts`,
    credit,
    `import type { Words } from '../../dictionary/dictionary';\n\nexport const WORDS: Words = ${JSON.stringify(words, null, 2)};`,
  );
}

function writeReview(name: string, matches: DictionaryMatch[]): void {
  writeFileSync(at(`.cache/${name}.txt`), matches.map(({ word, entry }) => `${word} ${entry}\n`).join(''));
}

function build(pack: Pack, { credit, ranked, rare }: Source): void {
  const { code } = pack;
  const lists = {
    ranked,
    rare: [...rare, ...names],
    additions: readWords(`languages/${code}/additions.txt`),
    removals: readWords(`languages/${code}/removals.txt`),
  };
  const { words, flagged, vetoes } = buildSafeWords(pack, lists, isQuoted);
  write(code, credit, words);
  writeReview(`${code}-vetoes`, vetoes);
  writeReview(`${code}-flagged`, flagged);
  console.log(`${code}: review .cache/${code}-{vetoes,flagged}.txt.`);
}

const codes = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
for (const code of codes) {
  const source = await SOURCES[code]?.();
  if (!source) throw new Error(`languages/sources.ts has no source for "${code}".`);
  // A new pack imports a file that does not exist yet.
  write(code, source.credit, NO_WORDS);
  build((await import(`../../packages/filter-engine/src/languages/${code}/index.ts`))[code], source);
}
