import type { Dictionary } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { DIGIT, LETTER, MASK, WORD } from '../text/fold';
import type { Spelling } from './lexicon';
import { LOOSELY_MASKED, ONE_MASK, SPLIT, STRETCHED, SUBSTITUTED, type Trail } from './trail';

const STAR = 42;
const HYPHEN = 45;
/** A number with its unit, a time, a model or road number, or a chess move: "45s", "717k", "B008", "Kxc3". */
const QUANTITY = /^(?:\d{2,}(?:[a-z]|st|nd|rd|th|ms|kg|km)|[a-z]\d{2,4}|[kqrbn]x[a-h][1-8])$/;

function keysOf(cells: Cells, from: number, to: number, kinds: number): string {
  let keys = '';
  for (let at = from; at < to; at++) if (cells.kind[at] & kinds) keys += String.fromCharCode(cells.key[at]);
  return keys;
}

/** Whether digits and symbols read as letters are really a number or plain punctuation. */
export function isNumeric(cells: Cells, { key }: Spelling, { from, to, liberties }: Trail): boolean {
  if (!(liberties & SUBSTITUTED)) return false;
  const letters = keysOf(cells, from, to, LETTER).length;
  const digits = keysOf(cells, from, to, DIGIT).length;
  // "@$$" is a word, and "455", "4.55" and "$5" are not.
  if (letters === 0)
    return (
      digits > 1 || liberties >= ONE_MASK || (liberties & SPLIT) !== 0 || !hasLeetSymbols(cells, from, to)
    );
  if (digits === 0) return false;
  if (liberties & SPLIT) return digits > letters && key.length < 4;
  if (
    key.length < 5 &&
    (cells.kind[from - 1] & cells.kind[from] & DIGIT ||
      (cells.kind[to] & DIGIT && (digits > 1 || key.length < 4)))
  )
    return true;
  return QUANTITY.test(keysOf(cells, from, to, WORD)) && letters + digits === to - from;
}

function hasLeetSymbols(cells: Cells, from: number, to: number): boolean {
  let count = 0;
  for (let at = from; at < to; at++) if (cells.key[at] === 36 || cells.key[at] === 64) count++;
  return count >= 2 && !(cells.kind[to] & DIGIT);
}

/** Whether enough of a masked word shows to name it. */
export function isReadableMask(
  cells: Cells,
  dictionary: Dictionary,
  spelling: Spelling,
  trail: Trail,
): boolean {
  const { from, to, liberties } = trail;
  const { key, entry } = spelling;
  const masks = Math.floor(liberties / ONE_MASK);
  const endsMasked = !cells.wordLike(to - 1) || (cells.kind[to - 1] & MASK) !== 0;
  if (!(cells.kind[from] & LETTER) && masks > 1) return false;
  if (!entry.prime && (key.length < 4 || masks > key.length / 4 || endsMasked)) return false;

  const shown = keysOf(cells, from, to, LETTER);
  if (liberties & LOOSELY_MASKED) {
    if (
      endsMasked ||
      !(cells.kind[to - 1] & LETTER) ||
      !entry.prime ||
      key.length < 4 ||
      liberties & STRETCHED
    )
      return false;
    // "s-it" and "co-ed" are words with a hyphen in them.
    return !cells.key.subarray(from, to).includes(HYPHEN) || !dictionary.isCommon(shown);
  }
  if (endsMasked) {
    // A letter and loose asterisks are a comment or a product.
    if (liberties & SPLIT && shown.length < 2 && masks < 3) return false;
    const beyondMarkdown = masks > 3 && shown.length > 3;
    // The masks are the word's length exactly, and "as*" is someone correcting a typo.
    if (cells.kind[to] & (MASK | WORD) || (shown.length > 1 && !beyondMarkdown && dictionary.isCommon(shown)))
      return false;
    return masks > 1 || (key.length > 3 && cells.key[to - 1] === STAR);
  }
  return !(cells.key[from - 1] === STAR && dictionary.isCommon(shown));
}
