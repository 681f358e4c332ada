import { ASCII, DIGIT, LETTER, MASK, WORD } from '../text/fold';
import { ALL_LETTERS, DIGRAPHS, letterBit } from '../text/readings';
import type { Trie } from './trie';

// All that a scan needs to know about a token fits one integer, which is what the cache keeps.
// The low 26 bits are the letters with which the next token could continue an entry begun in this one.

/** An entry could continue with something other than a to z. */
export const OTHER = 1 << 26;
const ANY_OPENING = ALL_LETTERS | OTHER;
/** The entry that could continue is a phrase. */
export const PHRASE = 1 << 27;
/** An everyday word. Two of those in a row are never one word broken up. */
export const ORDINARY = 1 << 28;
/** It holds a match, unless its surroundings or the allow list say otherwise. */
export const SUSPECT = 1 << 29;

/** A safe word, perhaps with a contraction or punctuation after it. */
export const KNOWN = 1 << 30;
/** One character. Two of those in a row may spell out a misspelling, which no summary foresees: "f c u k". */
export const LONE = 1 << 31;

export function continuations(trie: Trie<unknown>, node: number): number {
  const onward = (from: number) => trie.letters(from) | (trie.hasOtherChildren(from) ? OTHER : 0);
  const gap = trie.gap(node);
  return onward(node) | (gap ? onward(gap) | PHRASE : 0);
}

/** What each ASCII character could continue. */
export const OPENINGS = Int32Array.from(ASCII, ({ key, kind, readings }) =>
  kind & MASK ? ANY_OPENING : (letterBit(key) || OTHER) | readings,
);
for (const [keys, letter] of DIGRAPHS) {
  OPENINGS[keys.charCodeAt(0)] |= letterBit(letter);
  OPENINGS[keys.toUpperCase().charCodeAt(0)] |= letterBit(letter);
}

/**
 * Whether a token is suspect or may continue the one before, given their summaries and its `openings`.
 * It uses arithmetic because the processor cannot predict branches on ordinary text.
 */
export function needsLook(previous: number, summary: number, opens: number): boolean {
  // `PHRASE` is the bit below `ORDINARY`. The shifts spread that one over the whole integer.
  const separate = ((previous & summary & ~(previous << 1)) << 3) >> 31;
  return ((previous & opens & (~separate | LONE)) | (summary & SUSPECT)) !== 0;
}

/** What the token at `start` could continue. A symbol may be a separator, so what follows it counts too. */
export function openings(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (first > 127) return ANY_OPENING;
  if (ASCII[first].kind & LETTER) return OPENINGS[first];
  const second = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
  // A number is never read as the rest of a word.
  if (ASCII[first].kind & DIGIT) return second >= 48 && second <= 57 ? OTHER : OPENINGS[first];
  return second < 128 && ASCII[second].kind & WORD ? OPENINGS[first] | OPENINGS[second] : ANY_OPENING;
}
