import type { Layer } from '../types';
import type { Spelling } from './lexicon';

// The liberties that a reading of the text has taken.
/** Styled or accented letters, invisible characters, or unusual gaps in a phrase. */
export const DRESSED = 1;
/** A digit, symbol or look-alike for a letter. */
export const SUBSTITUTED = 2;
/** One plain letter for another: "v" for "u", "k" for "c". */
export const RESPELLED = 4;
export const STRETCHED = 8;
/** Separators where the entry has none. */
export const SPLIT = 16;
export const MASKED = 32;
/** Masked by a symbol that has other uses: "f-ck". */
export const LOOSELY_MASKED = 64;
/** An asterisk was skipped, so no other is taken for a mask. */
export const STARRED = 128;
/** A phrase with a gap left out. */
export const CLOSED_UP = 256;
/** A phrase with a gap kept. */
export const PHRASED = 512;
/** Stretched with a different character from the one before: "shi1t". */
export const RESTRETCHED = 1024;
/** Every liberty but those that leave the letters in no doubt. */
export const GUESSES = ~(DRESSED | PHRASED);
/** The count of masks is kept above the flags. */
export const ONE_MASK = 2048;

/** One way through the cells that ends on a spelling. */
export interface Trail {
  from: number;
  to: number;
  liberties: number;
  /** The first and past-the-last cell of each separator that it crossed. */
  gaps: number[];
}

/** A trail that has passed every check within its own word. Positions are cells. */
export interface Finding {
  spelling: Spelling;
  layer: Layer;
  liberties: number;
  from: number;
  to: number;
  /** Wider than `from` and `to` when other letters are glued on. */
  wordFrom: number;
  wordTo: number;
}
