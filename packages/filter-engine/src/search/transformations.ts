import type { Cells } from '../normalize/cells';
import { DIGIT, LETTER, MASK, STYLED, WORD } from '../normalize/fold';
import {
  ALL_LETTERS,
  asciiSet,
  drawnFrom,
  isLatin,
  type Letters,
  letterBit,
  VOWELS,
} from '../normalize/look-alikes';
import { LONGEST_IMPROVISED_MASK, LONGEST_WORD, SHORTEST_REPLACED_WORD } from '../thresholds';

// The ways in which a stretch of text may differ from a spelling, one bit each.
/** Separators where the entry has a space. It leaves the letters in no doubt, so it is not a guess. */
export const PHRASE = 1;
/** A digit, symbol or look-alike for a letter: "sh1t". */
export const SUBSTITUTED = 2;
/** One plain letter for another: "fvck". */
export const RESPELLED = 4;
export const REPEATED = 8;
/** Repeated with another character than the one before: "shi1t". */
export const MIXED_REPEAT = 16;
/** Separators where the entry has none: "f.u.c.k". */
export const SPLIT = 32;
/** No separator where the entry has a space: "freenitro". */
export const JOINED = 64;
export const MASKED = 128;
/** Masked by a character that has other uses: "f-ck", "f7ck", "f ck". */
export const IMPROVISED_MASK = 256;
// The edits, in the order of `SHORTEST_EDITED`.
export const SWAPPED = 1 << 9;
export const ADDED = 1 << 10;
/** Beside `ADDED`, after a whole spelling. */
export const APPENDED = 1 << 11;
export const DROPPED = 1 << 12;
/** Beside `DROPPED`, for a consonant that is not one of a pair, or a last letter. */
const DROPPED_STRONG = 1 << 13;
export const REPLACED = 1 << 14;
/** A mask's character was taken for a separator, so no other is taken for a mask: "f*u*c*k". */
export const SKIPPED_MASK = 1 << 15;
/** Split by a space beside a piece of several letters: "fu ck". */
const BROKEN = 1 << 16;
/** Beside `SUBSTITUTED`, for a letter of another alphabet than the Latin. */
export const OTHER_ALPHABET = 1 << 17;
/** Split by any separator beside such a piece: "fu-ck". */
export const UNEVEN = 1 << 18;
/** Beside `IMPROVISED_MASK`, for a space. */
export const SPACE_AS_MASK = 1 << 19;

export const EDITS = SWAPPED | ADDED | APPENDED | DROPPED | DROPPED_STRONG | REPLACED;
export const SPLITS = SPLIT | BROKEN | UNEVEN;
export const GUESSED = ~(PHRASE | SKIPPED_MASK);
/** The count of masks is kept above the flags. */
export const ONE_MASK = 1 << 20;

/** Some guesses are too wide to combine: with a mask and an edit, three letters would fit any word. */
export const areCompatible = (flags: number): boolean =>
  !(flags & EDITS && flags & (RESPELLED | MASKED | REPEATED | OTHER_ALPHABET | UNEVEN)) &&
  !(flags & BROKEN && flags & (RESPELLED | REPEATED | OTHER_ALPHABET)) &&
  !(flags & JOINED && flags & (REPLACED | IMPROVISED_MASK)) &&
  !(flags & MIXED_REPEAT && flags & (RESPELLED | SPLIT)) &&
  !(flags & MASKED && flags & (RESPELLED | SKIPPED_MASK)) &&
  !(flags & IMPROVISED_MASK && flags & (SPLIT | REPEATED | SUBSTITUTED));

/** What it is to cross the separator from `from` to `to` inside a word. */
export function splitFlags({ key, kind, next }: Cells, from: number, to: number): number {
  const longBefore = kind[from - 2] & kind[from - 1] & WORD && key[from - 2] !== key[from - 1];
  if (!longBefore && !(kind[to] & kind[next[to]] & LETTER)) return SPLIT;
  const spaced = key[from] === 32 || key[to - 1] === 32;
  return spaced ? SPLIT | UNEVEN | BROKEN : SPLIT | UNEVEN;
}

/** In a short word of a phrase, or among spelled-out letters, any letter could be replaced to fit. */
export function isReplaceable(cells: Cells, at: number): boolean {
  let from = at;
  let to = at + 1;
  while (to - from < SHORTEST_REPLACED_WORD && cells.wordLike(to)) to++;
  while (to - from < SHORTEST_REPLACED_WORD && cells.wordLike(from - 1)) from--;
  return (cells.kind[at] & LETTER) !== 0 && to - from === SHORTEST_REPLACED_WORD;
}

export const NOT_PLAIN = -1;

/** Where the letters from a cell on end, if they are a to z and no stand-in or separator could lengthen an edited word. */
export function endOfPlainWord({ key, kind, readings }: Cells, from: number): number {
  let to = from;
  while (kind[to] === LETTER && key[to] < 128 && to - from <= LONGEST_WORD) to++;
  const mayGoOn = kind[to] & WORD || readings[to] !== 0 || drawnFrom(key[to]) !== 0;
  const endsLongPiece = kind[to - 2] & kind[to - 1] & LETTER && key[to - 2] !== key[to - 1];
  return to > from && endsLongPiece && !mayGoOn ? to : NOT_PLAIN;
}

/** What it is to leave out `letter` after `before`. */
export const dropFlags = (before: number, letter: number, isLast: boolean): number =>
  letter === before || (!isLast && letterBit(letter) & VOWELS) ? DROPPED : DROPPED | DROPPED_STRONG;

/** What it is to read a cell as another letter than its own. */
export const standInFlag = ({ key, kind }: Cells, at: number): number =>
  isLatin(key[at]) && !(kind[at] & STYLED) ? RESPELLED : SUBSTITUTED;

/** What a program shows for bytes that it could not decode. */
const UNDECODED = 0xfffd;
const isNeverMask = asciiSet(`'.,"/:;()[]`);

/** What it is to take a cell for a hidden letter, less the count. */
export function maskFlags({ key, kind }: Cells, at: number): number {
  if (kind[at] & MASK) return MASKED;
  return key[at] === 32 ? MASKED | IMPROVISED_MASK | SPACE_AS_MASK : MASKED | IMPROVISED_MASK;
}

/** The letters that a cell may hide. A digit or a space hides only a vowel. */
export function hiddenLetters({ key, kind, next, readings, length }: Cells, at: number): Letters {
  if (kind[at] & MASK) return ALL_LETTERS & ~readings[at];
  if (kind[at] & LETTER || at >= length || !(kind[next[at]] & LETTER)) return 0;
  if (isNeverMask(key[at]) || key[at] === UNDECODED) return 0;
  const afterLetter = (kind[at - 1] & LETTER) !== 0;
  // Between two lone letters, a space only spells a word out.
  if (key[at] === 32 && !((kind[at - 2] | kind[at + 2]) & WORD)) return 0;
  if (kind[at] & DIGIT || key[at] === 32)
    return afterLetter && next[at] === at + 1 ? VOWELS & ~readings[at] : 0;
  return next[at] - at <= LONGEST_IMPROVISED_MASK ? ALL_LETTERS & ~readings[at] : 0;
}

/** An edit makes sense only of a whole word. */
export const isWordEdge = (cells: Cells, at: number): boolean =>
  !(cells.kind[at - 1] & WORD && cells.kind[at] & WORD);
