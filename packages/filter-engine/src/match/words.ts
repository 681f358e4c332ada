import { type Dictionary, LONGEST_WORD } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { LETTER, MARKUP, SPACE, WORD } from '../text/fold';
import { APOSTROPHE, followsApostrophe, nextLoneCell } from './pieces';

// The ways to pick out a word for the misspelling layers. Each returns the word's cells.

/** Letters, digits, "$" and "@", and any other stand-in that has a letter after it. */
export function inWord(cells: Cells, at: number): boolean {
  if (cells.kind[at] & WORD || cells.key[at] === 36 || cells.key[at] === 64) return true;
  return cells.readings[at] !== 0 && (cells.kind[at - 1] & cells.kind[at + 1] & LETTER) !== 0;
}

export function unbrokenWord(cells: Cells, from: number): number[] {
  const word: number[] = [];
  for (let at = from; inWord(cells, at) && word.length <= LONGEST_WORD; at++) word.push(at);
  return word;
}

/** A word with markdown or symbols in it, "fc**u**k", unless its parts are words of their own. */
export function interruptedWord(cells: Cells, dictionary: Dictionary, from: number, to: number): number[] {
  const word: number[] = [];
  let [parts, ordinary, markup] = [0, 0, true];
  if (to - from > 2 * LONGEST_WORD) return word;
  for (let at = from; at < to; at++) {
    if (cells.key[at] === APOSTROPHE || cells.kind[at] & SPACE) return [];
    const part = unbrokenWord(cells, at);
    if (part.length === 0) {
      markup &&= (cells.kind[at] & MARKUP) !== 0 && cells.key[at] !== 95;
      continue;
    }
    parts++;
    if (part.length > 2 && dictionary.isCommon(cells.spell(at, at + part.length))) ordinary++;
    word.push(...part);
    at += part.length - 1;
  }
  return parts > 1 && (ordinary === 0 || (markup && parts > 2)) ? word : [];
}

/** Lone letters with one separator between them, "f c u k", if `from` is the first. */
export function spelledOutWord(cells: Cells, from: number): number[] {
  if (cells.kind[from + 1] & WORD || cells.kind[from - 1] & WORD || followsApostrophe(cells, from)) return [];
  let second = from + 2;
  while (second < cells.length && second < from + 8 && !cells.wordLike(second)) second++;
  const word = [from];
  const before = nextLoneCell(cells, from, -1, from + 1, second);
  // The run may open with the word "a".
  if (before >= 0 && (cells.key[before] !== 97 || nextLoneCell(cells, before, -1, from + 1, second) >= 0))
    return [];
  for (let at = from; word.length <= LONGEST_WORD; ) {
    at = nextLoneCell(cells, at, 1, from + 1, second);
    if (at < 0) break;
    word.push(at);
  }
  return word;
}

/** Whether the last of the letters may be "a", "I" or "u" opening the next clause: "f c u k i swear". */
export function endsInLoneWord(cells: Cells, word: readonly number[]): boolean {
  if (word.length < 5) return false;
  const last = word[word.length - 1];
  return (
    'aiu'.includes(String.fromCharCode(cells.key[last])) &&
    (cells.kind[last - 1] & cells.kind[last + 1] & SPACE) !== 0
  );
}
