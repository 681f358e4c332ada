// An admin's entry may be in any language, and for most languages the engine knows no safe words.
import { dependsOnAccents } from '../normalize/accents';
import { ACCENTED, INVISIBLE, LETTER, STYLED } from '../normalize/fold';
import * as T from '../search/transformations';
import { SHORT_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import type { Rules } from './rule';
import { readSentence } from './sentence';
import { holdsLetter } from './spelling';

/** Strokes, lines and the like, with which no language spells. */
const ORNAMENTS = /[\u030d-\u031a\u031c-\u0322\u0324\u0325\u0329-\u036f\u0483-\u0489]/;

/** With stand-ins, masks, styles or ornaments, or letter by letter. No word of any language is written so. */
export function isVisiblyDisguised(c: Candidate): boolean {
  const { cells, from, to } = c;
  if (c.spelledOut || c.has(T.MASKED)) return true;
  const hasStandIn = (start: number, end: number) => cells.count(start, end, LETTER) < end - start;
  if (c.has(T.SUBSTITUTED) && c.somePiece(hasStandIn)) return true;
  if (cells.ascii) return false;
  if (cells.count(from, to, STYLED) + cells.count(from, to - 1, INVISIBLE) > 0) return true;
  const isAllAccents = to - from > SHORT_ENTRY && cells.count(from, to, ACCENTED) === to - from;
  return isAllAccents || ORNAMENTS.test(c.text);
}

/** Whether it was typed with other accents than its entry has, or with none. */
export const differsInAccents = (c: Candidate): boolean =>
  c.custom && c.context.accentsIn(c.from, c.to) !== c.entry.accents;

/** Above zero among English words, and below among others. */
export function englishLead(c: Candidate): number {
  const { english, foreign, unknown } = readSentence(c);
  return english - foreign - unknown;
}

/** English has no accents, so there they are a disguise: "what a scäm". */
function isAccentedEnglish(c: Candidate): boolean {
  if (c.entry.accents !== '') return false;
  const lead = englishLead(c);
  return lead > 0 || (lead === 0 && !c.short && c.dictionary.english.isCommon(c.key));
}

/** In Turkish the dot tells long words apart too: "sıkıcı". */
const addsDotlessI = (c: Candidate) => c.keys.includes('ı') && !c.entry.accents.includes('ı');

/** Misspelled, cut up or inside a longer word, as any other word of its language might be. */
const isGuess = (c: Candidate) =>
  c.compound ||
  c.has(T.EDITS | T.RESPELLED) ||
  (c.has(T.REPEATED) && !holdsLetter(c)) ||
  (c.has(T.SPLIT | T.IMPROVISED_MASK) && c.inPieces && c.spaced);

/** With no words around it, a guess needs an entry that is an everyday word or is long, or a change that few words differ by. */
function standsAlone(c: Candidate): boolean {
  if (c.dictionary.isCommon(c.key)) return true;
  if (/[^a-z ]/.test(c.key) || c.entry.accents !== '') return false;
  if (c.key.length >= UNMISTAKABLE_ENTRY || c.has(T.SWAPPED)) return true;
  return c.compound ? hasPartners(c, c.left, c.right) : !c.has(T.EDITS);
}

/** Whether it stands in English or in the language of a pack, whose safe words have had their say. */
function wasChecked(c: Candidate): boolean {
  const { english, foreign, unknown, ofPacks } = readSentence(c);
  const lead = english + ofPacks - Math.max(0, foreign - ofPacks) - unknown;
  const isInKnownLetters = c.context.setup.languages.length > 0 || !/[^ -~]/.test(c.key);
  if (!isInKnownLetters) return false;
  // Unknown words alone are not enough against a clear guess, or gibberish would hide one.
  return lead > 0 || (foreign === 0 && standsAlone(c));
}

export const ACCENTS: Rules = {
  'other-accents': {
    reason: 'Its accents make it another word than the listed one.',
    example: 'chào các bạn',
    options: { words: ['cặc'] },
    spares: (c) =>
      differsInAccents(c) &&
      (dependsOnAccents(c.key) || addsDotlessI(c)) &&
      !isVisiblyDisguised(c) &&
      !isAccentedEnglish(c),
  },
};

export const OWN_WORDS: Rules = {
  'unchecked-guess': {
    reason: 'It only resembles a listed word, in a language whose ordinary words the filter does not know.',
    example: 'moja ciotka piecze sernik',
    options: { words: ['ciota'] },
    spares: (c) => c.custom && isGuess(c) && !isVisiblyDisguised(c) && !wasChecked(c),
  },
};
