import type { Language } from '../languages/language';
import { isEverydayElsewhere, isHomograph } from '../list/contexts';
import { ACCENTED, INVISIBLE, LETTER, NATIVE, STYLED } from '../normalize/fold';
import { isLatin } from '../normalize/look-alikes';
import * as T from '../search/transformations';
import { CHARACTER_REACH, FEW_LETTERS, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import type { Rules } from './rule';
import { readSentence, sumNearby } from './sentence';

function isListedIn(c: Candidate, language: Language | undefined, word: string): boolean {
  let listed = c.listed(word);
  while (listed && listed.entry.language !== language) listed = listed.other;
  return listed?.exact === true;
}

/** English chat's "you" and "your". Frequency lists have such scraps in every language. */
const SHORTHAND = /^ur?$/;

/** How well a word fits a language. */
const FIT = { none: 0, rare: 1, common: 2, typical: 3 };

/** A word fits best by its letters, or as a frequent or listed word. */
function fit(c: Candidate, language: Language | undefined, from: number, to: number): number {
  const { cells, context } = c;
  if (cells.count(from, to, ACCENTED | NATIVE) > 0)
    return context.countForeignLetters(from, to, ACCENTED | NATIVE, language) === 0 ? FIT.typical : FIT.none;
  const word = cells.keys(from, to);
  if (SHORTHAND.test(word)) return language ? FIT.none : FIT.typical;
  const words = c.dictionary.of(language?.pack.words);
  if (words.isFrequent(word)) return FIT.typical;
  if (isListedIn(c, language, word) && (word.length > SHORT_ENTRY || !c.dictionary.isSafe(word)))
    return FIT.typical;
  if (words.isCommon(word)) return FIT.common;
  return word.length >= FEW_LETTERS && words.isSafe(word) ? FIT.rare : FIT.none;
}

/** How many more of the words nearby fit the entry's language better than another. Its own accents count too. */
function leadOver(c: Candidate, other: Language | undefined): number {
  const score = (from: number, to: number) =>
    Math.sign(fit(c, c.entry.language, from, to) - fit(c, other, from, to));
  return sumNearby(c, score) + (c.cells.count(c.from, c.to, ACCENTED) > 0 ? score(c.from, c.to) : 0);
}

export const leadOverEnglish = (c: Candidate): number => leadOver(c, undefined);

/** In nothing but letters, which may have accents. */
export const isPlain = ({ cells, from, to, flags }: Candidate): boolean =>
  !(flags & (T.SUBSTITUTED | T.MASKED | T.SPLIT)) &&
  cells.count(from, to - 1, INVISIBLE | STYLED) <= cells.count(from, to - 1, ACCENTED);

/** A guess that a word of another language could fit by chance. */
export function mayFitByChance(c: Candidate): boolean {
  if (c.has(T.EDITS | T.RESPELLED)) return true;
  if (!c.spelling.exact) return !c.long;
  return (
    c.compound && !c.distinctive && !(c.standsOut && !c.entry.language && hasPartners(c, c.left, c.right))
  );
}

/** Russian or Greek letters alone, where the entry is in a to z: "сок". */
function isInNativeLetters({ cells, from, to, key }: Candidate): boolean {
  const letters = cells.count(from, to, LETTER);
  return letters > 0 && cells.count(from, to, NATIVE) === letters && isLatin(key.charCodeAt(0));
}

/** An accent on every letter is decoration. */
const hasSomeAccents = (c: Candidate) => c.accents > 0 && c.accents < c.cells.count(c.from, c.to, LETTER);

/** Foreign letters on top of another guess, or in a word that people seldom disguise. */
function isLooseSpelling(c: Candidate, isNative: boolean): boolean {
  const { cells, entry } = c;
  if (cells.count(c.from, c.to, STYLED) > 0) return false;
  if (!c.spelling.exact) return true;
  if (!entry.oftenDisguised && (isNative || !c.long)) return true;
  return c.has(T.EDITS | T.RESPELLED) && (isNative || !c.standsOut);
}

/** Whether the text nearby has more letters of that kind. */
function isAmongSuchLetters({ cells, from, to }: Candidate, kind: number, own: number): boolean {
  const first = Math.max(0, from - CHARACTER_REACH);
  const last = Math.min(cells.length, to + CHARACTER_REACH);
  return cells.count(first, last, kind) > own;
}

function isNativeWord(c: Candidate): boolean {
  if (c.short || isLooseSpelling(c, true)) return true;
  return !c.long && isAmongSuchLetters(c, NATIVE, c.cells.count(c.from, c.to, LETTER));
}

const isAccentedWord = (c: Candidate) =>
  isLooseSpelling(c, false) || (c.short && isAmongSuchLetters(c, ACCENTED, c.accents));

/** No language has a word like "btch" or "fkin". */
const isPronounceable = (c: Candidate) => /[aeiouy]/.test(c.word) && !/^f[ckx]/.test(c.word);

/** The likelier the word is by chance, the less it takes to show another language. */
function isInForeignSentence(c: Candidate): boolean {
  if (!mayFitByChance(c) && !isHomograph(c.entry)) return false;
  const { english, foreign, unknown } = readSentence(c);
  const evidence = foreign + unknown;
  if (isEverydayElsewhere(c.word) && (foreign > 0 || !c.literal)) return evidence >= english;
  if (mayFitByChance(c) && isPronounceable(c)) return foreign > 0 && evidence >= 1 && evidence > english;
  return foreign - english >= 1 || (foreign >= 1 && evidence - english >= 1);
}

function belongsTo(c: Candidate, other: Language | undefined): boolean {
  const lacksAccents = c.context.countForeignLetters(c.from, c.to, ACCENTED, other) > 0;
  if (other === c.entry.language || lacksAccents) return false;
  const word = c.has(T.REPEATED) && !c.partial ? c.key : c.word;
  const words = c.dictionary.of(other?.pack.words);
  if (words.isCommon(word)) return leadOver(c, other) <= 0;
  const mayBeTheirs =
    (mayFitByChance(c) && (c.entry.language || isPronounceable(c))) ||
    word.length < FEW_LETTERS ||
    words.isSafe(word) ||
    isListedIn(c, other, word);
  return mayBeTheirs && leadOver(c, other) < 0;
}

/** With not one letter of its own alphabet, only a whole word that is often disguised counts: "cyka". */
const isClearInLookAlikes = (c: Candidate) =>
  c.likely && !c.short && !c.partial && !c.has(T.SPLIT | T.MASKED | T.REPEATED);

/** A letter of the entry's own alphabet, read as another that it resembles: Turkish "ı" as "i". */
function readsOwnLetterAsAnother({ entry, key, keys }: Candidate): boolean {
  const letters = entry.language?.pack.letters ?? '';
  return (
    isLatin(key.charCodeAt(0)) &&
    [...keys].some((own) => own > '~' && letters.includes(own) && !key.includes(own))
  );
}

/** Whether a word that is spelled as an entry belongs to another language. An admin's own have `own-words.ts` too. */
export const LANGUAGES: Rules = {
  'foreign-spelling': {
    reason: 'Its accents or its alphabet make it a word of another language.',
    example: 'сок и соска',
    spares(c) {
      if (c.cells.ascii || c.direct) return false;
      if (isInNativeLetters(c)) return isNativeWord(c);
      return !c.custom && hasSomeAccents(c) && isAccentedWord(c);
    },
  },
  'foreign-sentence': {
    reason: 'It is an ordinary word in the language of the words around it.',
    example: 'Er ist ein Ass',
    spares: (c) => !c.custom && !c.entry.language && isPlain(c) && isInForeignSentence(c),
  },
  // Where the words nearby favour neither language, only an everyday word is spared. Where both list it, theirs decides.
  'other-language': {
    reason: 'It is an ordinary word in another of the languages that the filter reads.',
    example: 'just one bite of my toast',
    languages: ['fr'],
    spares(c) {
      const { languages } = c.context.setup;
      if (languages.length === 0 || c.custom || c.has(T.PHRASE) || !isPlain(c)) return false;
      return [undefined, ...languages].some((other) => belongsTo(c, other));
    },
  },
  'other-letter': {
    reason: 'In its language, one of its letters makes it another word than the listed one.',
    example: 'sıktırtmayacaksınız',
    languages: ['tr'],
    when: T.SUBSTITUTED,
    spares: (c) => !c.distinctive && !c.has(T.PHRASE) && readsOwnLetterAsAnother(c),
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
      return !isClearInLookAlikes(c);
    },
  },
};
