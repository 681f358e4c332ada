// Builds the safe words of the packs that the arguments name, or of all of them.
import { writeFileSync } from 'node:fs';
import { buildBloom } from '../../packages/filter-engine/src/dictionary/bloom';
import type { Words } from '../../packages/filter-engine/src/dictionary/dictionary';
import { WORDS as ENGLISH } from '../../packages/filter-engine/src/dictionary/words.generated';
import { formsOf } from '../../packages/filter-engine/src/languages/forms';
import { languageOf } from '../../packages/filter-engine/src/languages/language';
import type { Pack } from '../../packages/filter-engine/src/languages/pack';
import { Compounds } from '../../packages/filter-engine/src/lexicon/compounds';
import { otherStems } from '../../packages/filter-engine/src/list/root';
import { builtInSpellings } from '../../packages/filter-engine/src/list/spellings';
import { foldEntry } from '../../packages/filter-engine/src/normalize/cells';
import { at, readWords, writeGenerated } from '../files';
import { filterWith } from '../safe-words/filters';
import { byFrequency, givenNames, places, scowl } from '../safe-words/sources';
import { SOURCES, type Source } from './sources';

const FREQUENT_WORDS = 4000;
const COMMON_WORDS = 12_000;
/** Further down, a word of one or two letters is a scrap. */
const SHORT_WORD_RANK = 500;
/** Subtitles quote English. Its words rank this many times higher there, and its names about as high. */
const QUOTED_RANK_RATIO = { word: 8, name: 0.4 };

const english = filterWith(ENGLISH);
const englishRanks = new Map([...byFrequency()].map((word, rank) => [word, rank + 1]));
const englishWords = scowl((kind, level) => kind === 'words' && level <= 50);
const people = givenNames();
/** English has already decided on those that it flags. */
const names = [...people, ...places()].filter((name) => !english.test(name));
const NONE = buildBloom(new Set(), 1);
const EMPTY: Words = { safe: NONE, common: NONE, frequent: NONE };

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

/** Sources hold swearing too: the listed spellings, whatever is made from the most distinctive, and our removals. */
function abuseOf(pack: Pack, removals: Set<string>): (key: string) => boolean {
  const forms = [...formsOf(languageOf(pack))].filter(({ exact }) => exact);
  const spellings = [
    ...builtInSpellings(),
    ...forms.map((form) => ({ ...form, key: foldEntry(form.written) })),
  ];
  const others = pack.groups().flatMap(({ roots }) => roots.flatMap(otherStems).map(foldEntry));
  const listed = new Set([...spellings.map(({ key }) => key.replaceAll(' ', '')), ...others]);
  const distinctive = spellings.filter(({ entry, exact }) => exact && entry.compounds === Compounds.anywhere);
  const stems = [...removals].filter((word) => word.endsWith('*')).map((word) => `^${word.slice(0, -1)}`);
  const derived = new RegExp([...distinctive.map(({ key }) => key), ...stems].join('|'));
  return (key) => listed.has(key) || removals.has(key) || derived.test(key);
}

function build(pack: Pack, { credit, ranked, rare }: Source): void {
  const { code } = pack;
  const own = (name: string) => new Set([...readWords(`languages/${code}/${name}.txt`)].map(foldEntry));
  const additions = own('additions');
  const isAbuse = abuseOf(pack, own('removals'));
  const unguarded = filterWith(ENGLISH, { ...pack, words: EMPTY });
  const isWord = new RegExp(`^[a-z${pack.letters}]+$`);
  const wordsIn = (words: Iterable<string>) =>
    [...new Set([...words].map((word) => word.toLowerCase()))].filter((word) => isWord.test(word));
  const isInnocent = (word: string) =>
    additions.has(foldEntry(word)) || !(isAbuse(foldEntry(word)) && unguarded.test(word));

  const everyday = [...new Set(wordsIn(ranked).filter(isInnocent).map(foldEntry))].filter(
    (key, rank) => key.length > 2 || rank < SHORT_WORD_RANK,
  );
  const everydayOwn = (count: number) => everyday.slice(0, count).filter((key, rank) => !isQuoted(key, rank));
  const frequent = new Set(everydayOwn(FREQUENT_WORDS));
  // A lone consonant shows the language, as in "t'es", but must not make two words of "sh t".
  const common = new Set([
    ...everydayOwn(COMMON_WORDS).filter((key) => !/^[b-df-hj-np-tv-xz]$/.test(key)),
    ...additions,
  ]);
  const small = { common: buildBloom(common, 22), frequent: buildBloom(frequent, 22) };
  // Everyday words form compounds, so this one flags more.
  const filter = filterWith(ENGLISH, { ...pack, words: { safe: NONE, ...small } });
  const flagged = wordsIn([...ranked, ...rare, ...names]).filter(filter.test);
  const vetoes = flagged.filter(isInnocent);
  const safe = new Set([...everyday, ...vetoes.map(foldEntry)].filter((key) => !common.has(key)));

  write(code, credit, { safe: buildBloom(safe, 20), ...small });
  const review = (name: string, words: string[]) =>
    writeFileSync(
      at(`.cache/${code}-${name}.txt`),
      words.map((word) => `${word} ${filter.scan(word)[0]?.word}\n`).join(''),
    );
  review('vetoes', vetoes);
  review(
    'flagged',
    flagged.filter((word) => !isInnocent(word)),
  );
  console.log(`${code}: ${safe.size + common.size} safe words. Review .cache/${code}-{vetoes,flagged}.txt.`);
}

const codes = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
for (const code of codes) {
  const source = await SOURCES[code]?.();
  if (!source) throw new Error(`languages/sources.ts has no source for "${code}".`);
  // A new pack imports a file that does not exist yet.
  write(code, source.credit, EMPTY);
  build((await import(`../../packages/filter-engine/src/languages/${code}/index.ts`))[code], source);
}
