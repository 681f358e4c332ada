import { writeFileSync } from 'node:fs';
import { assemble } from '../../packages/filter-engine/src/assemble';
import { buildBloom, hasHash, hashWord } from '../../packages/filter-engine/src/dictionary/bloom';
import { Dictionary } from '../../packages/filter-engine/src/dictionary/dictionary';
import { createRandom } from '../../packages/filter-engine/src/disguise/random';
import { needsHostileContext } from '../../packages/filter-engine/src/list/contexts';
import { leadingPartners, trailingPartners } from '../../packages/filter-engine/src/list/partners';
import { builtInSpellings, groups, otherStems } from '../../packages/filter-engine/src/list/spellings';
import { readSettings } from '../../packages/filter-engine/src/options';
import { RULES } from '../../packages/filter-engine/src/rules/table';
import { runSteps } from '../../packages/filter-engine/src/steps';
import { at, writeGenerated } from '../files';
import { doublingsOf, neighboursOf, slipsOf } from './slips';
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
const ERROR_TRIALS = 2_000_000;

const spellings = builtInSpellings();
const closedUp = (key: string) => key.replaceAll(' ', '');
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
const dataOf = (words: Set<string>, collisions = '') => ({
  safe: buildBloom(words, 13),
  ...smallFilters,
  collisions,
});

// The larger, rarer lists would triple the size, so they give only the words that a filter would otherwise flag.
const unguarded = runSteps(
  assemble(readSettings({ minSeverity: 'mild', cache: false }), new Dictionary(dataOf(new Set())), RULES),
);
const rare = [
  ...scowl((_, level) => level > 80),
  ...wordGameWords(),
  ...givenNames(),
  ...places(),
  ...foreignWords(),
];
for (const word of innocent(rare))
  if (!safe.has(word) && !isMisspelling(word) && unguarded.test(word)) safe.add(word);
const vetoes = [...safe].filter((word) => unguarded.test(word)).sort();
writeFileSync(
  at('.cache/vetoes.txt'),
  vetoes.map((word) => `${word} ${unguarded.scan(word)[0]?.word}\n`).join(''),
);

// A Bloom filter accepts a few strangers. Those that are likely disguises are listed, so that they get no pass.
const { safe: safeBloom } = dataOf(safe);
const collisions = new Set<string>();
function noteCollision(word: string): void {
  if (safe.has(word)) return;
  const hash = hashWord(word);
  if (
    hasHash(safeBloom, hash) ||
    hasHash(smallFilters.common, hash) ||
    (!slips.has(word) && hasHash(smallFilters.slips, hash))
  )
    collisions.add(word);
}
for (const word of blocked) noteCollision(word);
const principal = spellings
  .filter(({ entry, exact }) => exact && entry.oftenDisguised)
  .map(({ key }) => closedUp(key));
for (const { key, entry, exact } of spellings) {
  const word = closedUp(key);
  noteCollision(word);
  if (!exact || !entry.oftenDisguised) continue;
  for (const neighbour of neighboursOf(word)) noteCollision(neighbour);
  if (key !== entry.word) continue;
  for (const partner of leadingPartners()) noteCollision(partner + word);
  for (const partner of [...trailingPartners(), ...principal]) noteCollision(word + partner);
}

const data = dataOf(safe, [...collisions].sort().join(' '));
writeGenerated(
  'filter-engine/src/dictionary/words.generated.ts',
  'From SCOWL, SUBTLEX-US, GeoNames and other word lists.',
  `import type { DictionaryData } from './dictionary';\n\nexport const WORDS: DictionaryData = ${JSON.stringify(data, null, 2)};`,
);

const offPutting = ownList('off-putting');
const contextual = new Set(spellings.filter(({ entry }) => needsHostileContext(entry)).map(({ key }) => key));
const ordinary = ranked.filter(
  (word) =>
    word.length > 1 && !contextual.has(word) && ![...offPutting].some((stem) => word.startsWith(stem)),
);
writeGenerated(
  'core/src/preview/ordinary-words.generated.ts',
  'From SCOWL, in the order of SUBTLEX-US.',
  `export const ORDINARY_WORDS: string = '${ordinary.slice(0, ORDINARY_WORDS).join(' ')}';`,
);

const random = createRandom(1, '');
let errors = 0;
for (let trial = 0; trial < ERROR_TRIALS; trial++) {
  const word = String.fromCharCode(...Array.from({ length: 10 }, () => 97 + random.below(26)));
  if (!safe.has(word) && hasHash(safeBloom, hashWord(word))) errors++;
}
const falsePositivePercent = Number(((100 * errors) / ERROR_TRIALS).toPrecision(2));
writeFileSync(
  at('safe-words/figures.generated.json'),
  `${JSON.stringify({ entries: safe.size, falsePositivePercent }, null, 2)}\n`,
);
console.log(
  `${safe.size} safe words, ${falsePositivePercent}% false positives, ${collisions.size} collisions listed, ${ordinary.length} ordinary words.`,
);
console.log(`Review .cache/vetoes.txt: the ${vetoes.length} safe words that overrule a match.`);
