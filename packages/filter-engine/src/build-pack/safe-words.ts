import { buildBloom } from '../dictionary/bloom';
import type { Words } from '../dictionary/dictionary';
import { createFilter } from '../index';
import { formsOf } from '../languages/forms';
import { languageOf } from '../languages/language';
import type { Pack } from '../languages/pack';
import { Compounds } from '../lexicon/compounds';
import { otherStems } from '../list/root';
import { builtInSpellings } from '../list/spellings';
import { withPlainLetters } from '../normalize/accents';
import { foldEntry } from '../normalize/cells';
import type { Filter } from '../types';
import type { DictionaryMatch, WordLists } from './types';

const FREQUENT_WORDS = 4000;
const COMMON_WORDS = 12_000;
/** Further down, a word of one or two letters is a scrap. */
const SHORT_WORD_RANK = 500;
const LONE_CONSONANT = /^[b-df-hj-np-tv-xz]$/;

const NONE = buildBloom(new Set(), 1);
export const NO_WORDS: Words = { safe: NONE, common: NONE, frequent: NONE };

function filterWith(pack: Pack, words: Words): Filter {
  const trial: Pack = { ...pack, words };
  return createFilter({ minSeverity: 'mild', cache: false, languages: [trial] });
}

/** Dictionaries hold swearing too: the listed spellings, whatever is made from the most distinctive, and the removals. */
function abuseOf(pack: Pack, removals: Set<string>): (key: string) => boolean {
  const forms = [...formsOf(languageOf(pack))].filter(({ exact }) => exact);
  const spellings = [
    ...builtInSpellings(),
    ...forms.map((form) => ({ ...form, key: foldEntry(form.written) })),
  ];
  const others = pack.groups().flatMap(({ roots }) => roots.flatMap(otherStems).map(foldEntry));
  const listed = new Set([...spellings.map(({ key }) => key.replaceAll(' ', '')), ...others]);
  const distinctive = spellings
    .filter(({ entry, exact }) => exact && entry.compounds === Compounds.anywhere)
    .map(({ key }) => key);
  const stems = [...removals].filter((word) => word.endsWith('*')).map((word) => word.slice(0, -1));
  return (key) =>
    listed.has(key) ||
    removals.has(key) ||
    distinctive.some((part) => key.includes(part)) ||
    stems.some((stem) => key.startsWith(stem));
}

/** The distinct words of a list that are in the pack's alphabet, each also as an English keyboard types it. */
function wordsIn({ code, letters }: Pack, list: Iterable<string>): string[] {
  const alphabet = new Set(`abcdefghijklmnopqrstuvwxyz${letters}`);
  const words = new Set<string>();
  for (const written of list) {
    const word = written.trim().toLocaleLowerCase(code).normalize();
    if (word === '' || ![...word].every((letter) => alphabet.has(letter))) continue;
    words.add(word).add(withPlainLetters(word));
  }
  return [...words];
}

export interface SafeWords {
  words: Words;
  flagged: DictionaryMatch[];
  vetoes: DictionaryMatch[];
}

/** `isQuoted` tells the words of another language, which are innocent but do not show that a sentence is in this one. */
export function buildSafeWords(
  pack: Pack,
  { ranked, rare = [], additions = [], removals = [] }: WordLists,
  isQuoted: (key: string, rank: number) => boolean = () => false,
): SafeWords {
  const added = new Set(Array.from(additions, foldEntry));
  const isAbuse = abuseOf(pack, new Set(Array.from(removals, foldEntry)));
  const unguarded = filterWith(pack, NO_WORDS);
  const isInnocent = (word: string) =>
    added.has(foldEntry(word)) || !(isAbuse(foldEntry(word)) && unguarded.test(word));

  const rankedWords = wordsIn(pack, ranked);
  const everyday = [...new Set(rankedWords.filter(isInnocent).map(foldEntry))].filter(
    (key, rank) => key.length > 2 || rank < SHORT_WORD_RANK,
  );
  const everydayOwn = (count: number) => everyday.slice(0, count).filter((key, rank) => !isQuoted(key, rank));
  const frequent = new Set(everydayOwn(FREQUENT_WORDS));
  // A lone consonant shows the language, as in "t'es", but must not make two words of "sh t".
  const common = new Set([...everydayOwn(COMMON_WORDS).filter((key) => !LONE_CONSONANT.test(key)), ...added]);
  const small = { common: buildBloom(common, 22), frequent: buildBloom(frequent, 22) };

  // Everyday words form compounds, so this one flags more.
  const filter = filterWith(pack, { safe: NONE, ...small });
  const matched = [...new Set([...rankedWords, ...wordsIn(pack, rare)])].flatMap((word) =>
    filter.test(word) ? { word, entry: filter.scan(word)[0].word } : [],
  );
  const vetoes = matched.filter(({ word }) => isInnocent(word));
  const safe = [...everyday, ...vetoes.map(({ word }) => foldEntry(word))].filter((key) => !common.has(key));

  return {
    words: { safe: buildBloom(new Set(safe), 20), ...small },
    flagged: matched.filter(({ word }) => !isInnocent(word)),
    vetoes,
  };
}
