import type { Language } from '../languages/language';
import { Compounds } from '../lexicon/compounds';
import { isHomograph } from '../list/contexts';
import { ACCENTED, INVISIBLE, LETTER, NATIVE, STYLED } from '../normalize/fold';
import { isLatin } from '../normalize/look-alikes';
import * as T from '../search/transformations';
import { CHARACTER_REACH, FEW_LETTERS, LANGUAGE_REACH, LONG_ENTRY, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** Adds up a score of each word nearby, given as its first and past-the-last cell. Handles and links have no language. */
function sumNearby(
  { cells, context, wordFrom, wordTo }: Candidate,
  score: (from: number, to: number) => number,
): number {
  let sum = 0;
  for (const step of [-1, 1] as const) {
    let at = step < 0 ? wordFrom - 1 : wordTo;
    for (let words = 0; words < LANGUAGE_REACH; words++) {
      const limit = at + step * CHARACTER_REACH;
      while (at > 0 && at < cells.length && at !== limit && !(cells.kind[at] & LETTER)) at += step;
      if (!(cells.kind[at] & LETTER)) break;
      const edge = cells.wordEdge(at, step);
      const from = Math.min(at, edge);
      if (!cells.spells(from - 1, '@') && !context.isInLink(from)) sum += score(from, Math.max(at, edge) + 1);
      at = edge + step;
    }
  }
  return sum;
}

/** Above zero if more of the words nearby are of another language than are English. */
function foreignness(c: Candidate): number {
  const { cells, dictionary } = c;
  return sumNearby(c, (from, to) => {
    const word = cells.spell(from, to);
    const accents = cells.count(from, to, ACCENTED);
    if (accents > 0 && accents < to - from - 1) return 1;
    return to - from > 1 ? Number(dictionary.isForeign(word)) - Number(dictionary.english.isCommon(word)) : 0;
  });
}

function isListedIn(c: Candidate, language: Language | undefined, word: string): boolean {
  let listed = c.listed(word);
  while (listed && listed.entry.language !== language) listed = listed.other;
  return listed?.exact === true;
}

/** English chat's "you" and "your". Frequency lists have such scraps in every language. */
const SHORTHAND = /^ur?$/;

/** How well a word fits a language: best by its letters or as a frequent or listed word, least as a rare one. */
function fit(c: Candidate, language: Language | undefined, from: number, to: number): number {
  const { cells, context } = c;
  if (cells.count(from, to, ACCENTED | NATIVE) > 0)
    return context.countForeignLetters(from, to, ACCENTED | NATIVE, language) === 0 ? 3 : 0;
  const word = cells.keys(from, to);
  if (SHORTHAND.test(word)) return language ? 0 : 3;
  const words = c.dictionary.of(language?.pack.words);
  if (words.isFrequent(word)) return 3;
  if (isListedIn(c, language, word) && (word.length > SHORT_ENTRY || !c.dictionary.isSafe(word))) return 3;
  return words.isCommon(word) ? 2 : Number(word.length >= FEW_LETTERS && words.isSafe(word));
}

/** How many more of the words nearby fit the entry's language better than another. Its own accents count too. */
function leadOver(c: Candidate, other: Language | undefined): number {
  const score = (from: number, to: number) =>
    Math.sign(fit(c, c.entry.language, from, to) - fit(c, other, from, to));
  return sumNearby(c, score) + (c.cells.count(c.from, c.to, ACCENTED) > 0 ? score(c.from, c.to) : 0);
}

/** In nothing but letters, which may have accents. */
const isPlain = ({ cells, from, to, flags }: Candidate) =>
  !(flags & (T.SUBSTITUTED | T.MASKED | T.SPLIT)) &&
  cells.count(from, to - 1, INVISIBLE | STYLED) <= cells.count(from, to - 1, ACCENTED);

/** A guess that a word of another language could fit by chance. */
const isDoubtful = (c: Candidate) =>
  c.has(T.EDITS | T.RESPELLED) ||
  (c.spelling.exact ? c.compound && c.entry.compounds !== Compounds.anywhere : c.key.length < LONG_ENTRY);

/** Whether a word that is spelled as an entry belongs to another language. None applies to an admin's own words in a to z. */
export const LANGUAGES: Rules = {
  'foreign-spelling': {
    reason: 'Its accents or its alphabet make it a word of another language.',
    example: 'сок и соска',
    spares(c) {
      const { cells, entry, from, to, key } = c;
      if (cells.ascii || c.direct) return false;
      const { accents } = c;
      const letters = cells.count(from, to, LETTER);
      const native = letters > 0 && cells.count(from, to, NATIVE) === letters && isLatin(key.charCodeAt(0));
      if (!native && (accents === 0 || accents >= letters || c.custom)) return false;
      const loose =
        !c.spelling.exact ||
        (!entry.oftenDisguised && (native || key.length < LONG_ENTRY)) ||
        (c.has(T.EDITS | T.RESPELLED) && (native || entry.compounds < Compounds.anySuffix));
      if (loose && cells.count(from, to, STYLED) === 0) return true;
      if (key.length >= (native ? LONG_ENTRY : SHORT_ENTRY)) return false;
      const [first, last] = [
        Math.max(0, from - CHARACTER_REACH),
        Math.min(cells.length, to + CHARACTER_REACH),
      ];
      const nearby = cells.count(first, last, native ? NATIVE : ACCENTED);
      return (native && key.length < SHORT_ENTRY) || nearby > (native ? letters : accents);
    },
  },
  'foreign-sentence': {
    reason: 'It is an ordinary word in the language of the words around it.',
    example: 'Er ist ein Ass',
    spares: (c) =>
      !c.custom &&
      !c.entry.language &&
      isPlain(c) &&
      (isDoubtful(c) || isHomograph(c.entry)) &&
      foreignness(c) > 0,
  },
  // Where the words nearby favour neither language, only an everyday word is spared. Where both list it, theirs decides.
  'other-language': {
    reason: 'It is an ordinary word in another of the languages that the filter reads.',
    example: 'just one bite of my toast',
    languages: ['fr'],
    spares(c) {
      const { languages } = c.context.setup;
      if (languages.length === 0 || c.custom || c.has(T.PHRASE) || !isPlain(c)) return false;
      const word = c.has(T.REPEATED) && !c.partial ? c.key : c.word;
      const doubtful = isDoubtful(c) || word.length < FEW_LETTERS;
      return [undefined, ...languages].some((other) => {
        const lacksAccents = c.context.countForeignLetters(c.from, c.to, ACCENTED, other) > 0;
        if (other === c.entry.language || lacksAccents) return false;
        const words = c.dictionary.of(other?.pack.words);
        if (words.isCommon(word)) return leadOver(c, other) <= 0;
        return (doubtful || words.isSafe(word) || isListedIn(c, other, word)) && leadOver(c, other) < 0;
      });
    },
  },
  'other-alphabet': {
    reason: 'It is a word in one alphabet that looks like a listed word in another.',
    example: 'the XEP list',
    languages: ['ru'],
    options: { minSeverity: 'mild' },
    when: T.SUBSTITUTED,
    spares(c) {
      const { cells, entry, key } = c;
      if (c.context.setup.languages.length === 0) return false;
      const typed = cells.keys(c.wordFrom, c.wordTo);
      if (c.dictionary.isSafe(typed)) return true;
      if (!entry.language || isLatin(key.charCodeAt(0)) || /[^ -~]/.test(typed)) return false;
      // With not one letter of its own alphabet, only a whole word that is often disguised counts: "cyka".
      return !c.likely || key.length < SHORT_ENTRY || c.partial || c.has(T.SPLIT | T.MASKED | T.REPEATED);
    },
  },
};
