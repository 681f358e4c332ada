import type { Dictionary } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { DIGIT, LETTER, MARKUP, SPACE, UNSPACED, WORD } from '../text/fold';
import type { Spelling } from './lexicon';
import { MASKED, RESPELLED, SPLIT, STRETCHED, type Trail } from './trail';

export const APOSTROPHE = 39;
const CONTRACTIONS = new Set(['s', 't', 'd', 'm', 'll', 're', 've']);
const SENTENCE_ENDS = new Set([...'.,;:!?'].map((mark) => mark.charCodeAt(0)));

/** How the separators of a trail cut it up. */
export interface Pieces {
  /** The first and past-the-last cell of each piece. */
  bounds: number[];
  /** Every piece is one character, perhaps repeated: "f u c k", "f uu c k". */
  spelledOut: boolean;
  spaced: boolean;
  /** Only markdown lies between the pieces, so readers see one word. */
  markup: boolean;
  /** A piece ends a sentence or clause. */
  punctuated: boolean;
}

export function cutUp(cells: Cells, { from, to, gaps }: Trail): Pieces {
  const bounds = [from, ...gaps, to];
  const pieces = { bounds, spelledOut: true, spaced: false, markup: true, punctuated: false };
  let repeated = 0;
  for (let index = 0; index < bounds.length; index += 2) {
    if (cells.next[bounds[index]] < bounds[index + 1]) pieces.spelledOut = false;
    if (bounds[index + 1] - bounds[index] > 1) repeated++;
  }
  // "a ss" and "t ii t" are too little to go on.
  if (repeated > 0 && bounds.length < 8) pieces.spelledOut = false;
  for (let index = 0; index < gaps.length; index += 2) {
    for (let at = gaps[index]; at < gaps[index + 1]; at = cells.next[at]) {
      if (cells.kind[at] & SPACE) pieces.spaced = true;
      if (!(cells.kind[at] & MARKUP) || (cells.key[at] === 95 && cells.next[at] === at + 1))
        pieces.markup = false;
      if (SENTENCE_ENDS.has(cells.key[at]) && cells.kind[at + 1] & SPACE) pieces.punctuated = true;
    }
  }
  return pieces;
}

/** Whether the cell follows an apostrophe inside a word, as the "s" of "it's" does. */
export const followsApostrophe = (cells: Cells, at: number): boolean =>
  at > 1 && cells.key[at - 1] === APOSTROPHE && (cells.kind[at - 2] & WORD) !== 0;

function isNumber(cells: Cells, from: number, to: number): boolean {
  for (let at = from; at < to; at = cells.next[at]) if (cells.kind[at] & LETTER) return false;
  return (cells.kind[to - 1] & DIGIT) !== 0;
}

/** An everyday word, or a hush, with its last letter held: "sooo", "shhhh". */
const isDrawnOut = (word: string, dictionary: Dictionary) =>
  /^shh+$/.test(word) || (/(.)\1\1$/.test(word) && dictionary.isCommon(word.replace(/(.)\1+$/, '$1')));

/** Whether the pieces are one word broken up ("fu ck"), not neighbours that happen to join ("pen is"). */
export function isBrokenWord(
  cells: Cells,
  dictionary: Dictionary,
  spelling: Spelling,
  { liberties }: Trail,
  pieces: Pieces,
): boolean {
  const { bounds } = pieces;
  const last = bounds.length - 2;
  if (pieces.spelledOut) return !(pieces.spaced && followsApostrophe(cells, bounds[0]));
  if (pieces.punctuated) return false;
  if (!(liberties & SPLIT) || pieces.markup || cells.kind[bounds[0]] & UNSPACED) return true;
  if (followsApostrophe(cells, bounds[0]) || (pieces.spaced && followsApostrophe(cells, bounds[last])))
    return false;

  // "5 hit combo", "$5 hit" and "a 55" are counts.
  if (isNumber(cells, bounds[0], bounds[1]) || isNumber(cells, bounds[last], bounds[last + 1])) return false;
  const words: string[] = [];
  for (let index = 0; index <= last; index += 2) words.push(cells.spell(bounds[index], bounds[index + 1]));
  if (words.every((word) => dictionary.isCommon(word) || isDrawnOut(word, dictionary))) return false;
  if (words.length === 2 && CONTRACTIONS.has(words[1])) {
    const apostrophe = cells.key[bounds[1]] === APOSTROPHE;
    if (apostrophe ? words[1] === 's' || dictionary.isCommon(words[0]) : words[0] === 'who') return false;
  }

  const { key, entry, exact } = spelling;
  if (!pieces.spaced) return entry.prime || (exact && key.length >= 4) || key.length >= 6;
  if (liberties & (RESPELLED | MASKED) || (cells.kind[bounds[0]] | cells.kind[bounds[0] - 1]) & DIGIT)
    return false;
  // In "as soon" or "pis sing", a letter on both sides of the space belongs to both words.
  for (let index = 1; liberties & STRETCHED && index < last; index += 2) {
    if (cells.key[bounds[index] - 1] === cells.key[bounds[index + 1]]) return false;
  }
  return exact && key.length >= (entry.prime ? 4 : 7);
}

/** The next lone character beyond `at`, in the given direction, behind the same separator as `gap`. Or -1. */
export function nextLoneCell(cells: Cells, at: number, step: 1 | -1, gapFrom: number, gapTo: number): number {
  const width = gapTo - gapFrom;
  const target = at + step * (width + 1);
  if (width > 8 || !cells.wordLike(target) || cells.kind[target + step] & LETTER) return -1;
  if (cells.key[gapFrom] !== APOSTROPHE && followsApostrophe(cells, target)) return -1;
  const from = Math.min(at, target) + 1;
  for (let offset = 0; offset < width; offset++) {
    if (cells.key[from + offset] !== cells.key[gapFrom + offset]) return -1;
  }
  // A closing "!" is punctuation.
  return cells.kind[target] & WORD || cells.wordLike(target + step * (width + 1)) ? target : -1;
}
