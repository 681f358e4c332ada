import { UNSPACED } from '../normalize/fold';
import * as T from '../search/transformations';
import { FEW_LETTERS, FEWEST_LETTERS, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { hasOwnSymbols } from './notation';

/** What a writer seldom puts inside a word. */
const SYNTAX = /[()[\]{}<>"\\=%;:$&]/;
const TWO_SYMBOLS = /[!-~] ?[!-~]/;

/** A run counts as one character, and all that is not ASCII as the same one. */
function shapeOf(separator: string): string {
  if (separator.length === 1) return separator <= '~' ? separator : '·';
  return separator.replace(/[^ -~]/g, '·').replace(/(.)\1+/g, '$1');
}

function hasOneKindOfCharacter(c: Candidate): boolean {
  const { key, next } = c.cells;
  return !c.someGap((from, to) => key[from] !== key[c.gaps[0]] || next[from] < to);
}

function separatorsOf(c: Candidate): string[] {
  if (hasOneKindOfCharacter(c)) return [shapeOf(c.cells.keys(c.gaps[0], c.gaps[0] + 1))];
  const typed = new Set<string>();
  c.someGap((from, to) => {
    typed.add(c.cells.keys(from, to));
  });
  return [...new Set(Array.from(typed, shapeOf))];
}

/** Whether letters were guessed at, beside the separators. */
const isGuessed = (c: Candidate) => c.has(T.SUBSTITUTED | T.RESPELLED | T.MASKED | T.EDITS);

/** "a = s = s" and "a * s". */
const isShortSum = (c: Candidate, hasSyntax: boolean) =>
  c.short && c.spaced && (hasSyntax || c.has(T.MASKED));

const isGuessedSoundAlike = (c: Candidate) =>
  isGuessed(c) && !c.spelling.exact && c.key.length <= SHORT_ENTRY;

/** Among brackets or several symbols, only a principal word stands out: "f(u)c(k)". */
function isLostInSyntax(c: Candidate): boolean {
  if (!c.likely || c.short) return true;
  if (c.spaced) return isGuessed(c) || !c.long;
  return isGuessed(c) && c.letters <= FEW_LETTERS;
}

/** Where a separator is a symbol and a space: "a - ss". */
const isLostInWideGaps = (c: Candidate) =>
  c.short || !c.spelling.exact || (isGuessed(c) && c.letters < FEW_LETTERS);

/** Where each separator is one character: "a.s-s". */
function isLostInNarrowGaps(c: Candidate): boolean {
  if (!c.likely) return isGuessed(c) || c.short;
  return isGuessed(c) && c.letters < (c.has(T.MASKED) ? FEW_LETTERS : FEWEST_LETTERS);
}

/** The more its separators differ and look like syntax, the clearer the word must be. */
export function hasUnevenSeparators(c: Candidate): boolean {
  if (c.cells.kind[c.from] & UNSPACED || hasOwnSymbols(c)) return false;
  const separators = separatorsOf(c);
  const hasSyntax = separators.some((separator) => SYNTAX.test(separator));
  // A phrase has a wider separator between its words.
  const isEven = c.spelledOut && (separators.length === 1 || (c.has(T.PHRASE) && !hasSyntax));
  if (isEven) return isShortSum(c, hasSyntax) || isGuessedSoundAlike(c);
  if (hasSyntax || separators.some((separator) => TWO_SYMBOLS.test(separator))) return isLostInSyntax(c);
  const hasWideGap = separators.some((separator) => separator.length > 1);
  return (hasWideGap && isLostInWideGaps(c)) || isLostInNarrowGaps(c);
}
