import { ASCII } from '../text/fold';
import { ALL_LETTERS, DIGRAPHS, isLatin, letterBit } from '../text/readings';
import type { Trie } from './trie';

// All that a scan needs to know about a token fits one integer, which is what the cache keeps.
// The low 26 bits are the letters with which the next token could continue an entry begun in this one.

/** An entry could continue with something other than a to z. */
export const OTHER = 1 << 26;
export const ANY_OPENING = ALL_LETTERS | OTHER;
/** The entry that could continue is a phrase. */
export const PHRASE = 1 << 27;
/** An everyday word. Two of those in a row are never one word broken up. */
export const ORDINARY = 1 << 28;
/** It holds a match, unless its surroundings or the allow list say otherwise. */
export const SUSPECT = 1 << 29;

export function continuations(trie: Trie<unknown>, node: number): number {
  const onward = (from: number) => trie.letters[from] | (trie.hasOtherChildren(from) ? OTHER : 0);
  const gap = trie.gap(node);
  return onward(node) | (gap ? onward(gap) | PHRASE : 0);
}

/** What a token that opens with each ASCII character could continue. */
export const OPENINGS = Int32Array.from(ASCII, ({ key, readings }) => {
  if (!isLatin(key)) return ANY_OPENING;
  const drawn = DIGRAPHS.find(([keys]) => keys.charCodeAt(0) === key);
  return letterBit(key) | readings | (drawn ? letterBit(drawn[1]) : 0);
});
