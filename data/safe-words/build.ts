import { writeFileSync } from 'node:fs';
import { buildBloom, hasHash, hashWord } from '../../packages/filter-engine/src/dictionary/bloom';
import { createRandom } from '../../packages/filter-engine/src/disguise/random';
import { needsHostileContext } from '../../packages/filter-engine/src/list/contexts';
import { otherStems } from '../../packages/filter-engine/src/list/root';
import { builtInSpellings, groups } from '../../packages/filter-engine/src/list/spellings';
import { at, writeGenerated } from '../files';
import { closedUp, withCollisions } from './collisions';
import { filterWith } from './filters';
import { liteWords } from './lite';
import { doublingsOf, slipsOf } from './slips';
import {
  byFrequency,
  foreignWords,
  givenNames,
  ownList,
  places,
  scowl,
  stopWords,
  wordGameWords,
} from './sources';

const FREQUENT_WORDS = 5000;
const COMMON_WORDS = 20_000;
const ORDINARY_WORDS = 40_000;
/** About 13 for a word. It is fixed, since at another size the filter would accept other strangers by chance. */
const SAFE_BITS = 7195 * 768;
const ERROR_TRIALS = 2_000_000;

const spellings = builtInSpellings();
const blocked = new Set([
  ...spellings.filter(({ exact }) => exact).map(({ key }) => closedUp(key)),
  ...groups()
    .flatMap(({ roots }) => roots.flatMap(otherStems))
    .map((stem) => stem.replace('+', '')),
  ...ownList('removals'),
]);
const innocent = (words: Iterable<string>) => [...words].filter((word) => !blocked.has(word));
const additions = ownList('additions');
const clash = [...additions].filter((word) => blocked.has(word));
if (clash.length > 0) throw new Error(`additions.txt holds blocked words: ${clash.join(', ')}`);

// Subtitles give the order, and SCOWL keeps out their names and scraps.
const everyday = scowl((kind, level) => kind === 'words' && level <= 50);
const shortWords = ownList('short-words');
const ranked = innocent(byFrequency()).filter((word) =>
  word.length > 2 ? everyday.has(word) : shortWords.has(word),
);
const common = new Set([
  ...ranked.slice(0, COMMON_WORDS).filter((word, rank) => word.length > 3 || rank < FREQUENT_WORDS),
  ...shortWords,
]);
const frequent = new Set([...ranked.slice(0, FREQUENT_WORDS), ...ownList('frequent')]);
const slips = new Set(
  innocent([...frequent].filter((word) => word.length > 3).flatMap((word) => [...slipsOf(word)])),
);
// The shorter a name, the likelier that it lies one edit from some admin's entry.
const shortNames = [...givenNames()].filter((name) => name.length <= 7);
const englishChat = ownList('english-chat');
const foreign = new Set(
  innocent([...stopWords(), ...ownList('foreign')]).filter((word) => !englishChat.has(word)),
);
// "rubish" and "morron" are in some list, but nearly everyone who types them means "rubbish" and "moron".
const established = new Set([...scowl((_, level) => level <= 70), ...common, ...frequent, ...additions]);
const misspellings = new Set(
  [...common, ...blocked].filter((word) => word.length > 3).flatMap((word) => [...doublingsOf(word)]),
);
const isMisspelling = (word: string) => word.length > 4 && misspellings.has(word) && !established.has(word);
const safe = new Set(
  innocent([
    ...scowl((kind, level) => level <= 80 || /proper|upper/.test(kind)),
    ...shortNames,
    ...common,
    ...frequent,
    ...additions,
  ]).filter((word) => !isMisspelling(word)),
);

const smallFilters = {
  common: buildBloom(common, 22),
  frequent: buildBloom(frequent, 28),
  slips: buildBloom(slips, 12),
  foreign: buildBloom(foreign, 22),
};
const dataOf = (words: Set<string>) => ({
  safe: buildBloom(words, (SAFE_BITS - 1) / (words.size || SAFE_BITS)),
  ...smallFilters,
  collisions: '',
});

// The larger, rarer lists would triple the size, so they give only the words that a filter would otherwise flag.
const unguarded = filterWith(dataOf(new Set()));
const guarded = filterWith(dataOf(safe));
const isFlagged = (word: string) => unguarded.test(word) || guarded.scanName(word).length > 0;
const rare = [
  ...scowl((_, level) => level > 80),
  ...wordGameWords(),
  ...givenNames(),
  ...places(),
  ...foreignWords(),
];
for (const word of innocent(rare))
  if (!safe.has(word) && !isMisspelling(word) && isFlagged(word)) safe.add(word);
const vetoes = [...safe].filter((word) => unguarded.test(word)).sort();
writeFileSync(
  at('.cache/vetoes.txt'),
  vetoes.map((word) => `${word} ${unguarded.scan(word)[0]?.word}\n`).join(''),
);

const lists = { safe, common, frequent, slips, foreign, blocked };
const data = withCollisions(dataOf(safe), lists);
for (const [file, name, words] of [
  ['words', 'WORDS', data],
  ['lite-words', 'LITE_WORDS', liteWords(lists)],
] as const) {
  writeGenerated(
    `filter-engine/src/dictionary/${file}.generated.ts`,
    'From SCOWL, SUBTLEX-US, GeoNames and other word lists.',
    `import type { DictionaryData } from './dictionary';\n\nexport const ${name}: DictionaryData = ${JSON.stringify(words, null, 2)};`,
  );
}

const offPutting = ownList('off-putting');
const contextual = new Set(spellings.filter(({ entry }) => needsHostileContext(entry)).map(({ key }) => key));
const ordinary = ranked.filter(
  (word) =>
    word.length > 1 && !contextual.has(word) && ![...offPutting].some((stem) => word.startsWith(stem)),
);
writeGenerated(
  'core/src/lists/preview/ordinary-words.generated.ts',
  'From SCOWL, in the order of SUBTLEX-US.',
  `export const ORDINARY_WORDS: string = '${ordinary.slice(0, ORDINARY_WORDS).join(' ')}';`,
);

const random = createRandom(1, '');
let errors = 0;
for (let trial = 0; trial < ERROR_TRIALS; trial++) {
  const word = String.fromCharCode(...Array.from({ length: 10 }, () => 97 + random.below(26)));
  if (!safe.has(word) && hasHash(data.safe, hashWord(word))) errors++;
}
const falsePositivePercent = Number(((100 * errors) / ERROR_TRIALS).toPrecision(2));
writeFileSync(
  at('safe-words/figures.generated.json'),
  `${JSON.stringify({ entries: safe.size, falsePositivePercent }, null, 2)}\n`,
);
console.log(
  `${safe.size} safe words, ${falsePositivePercent}% false positives, ${data.collisions.split(' ').length} collisions listed, ${ordinary.length} ordinary words.`,
);
console.log(`Review .cache/vetoes.txt: the ${vetoes.length} safe words that overrule a match.`);
