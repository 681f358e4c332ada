import { isLatin } from '../text/readings';
import type { Spelling } from './lexicon';
import { endOfLetters, type Knowledge, lowerCase } from './shortcuts';
import { KNOWN, ORDINARY } from './summary';
import { ROOT, type Trie } from './trie';

// A summary says only with which letter an entry could run on. These look further, to spare most pairs the walk.

/** Whether a token of one or two letters could begin an entry, going by the letters that follow it. */
export function mayOpen(
  text: string,
  from: number,
  to: number,
  next: number,
  { starts }: Knowledge,
): boolean {
  const short = to - from === 1;
  if (next + 1 >= text.length) return true;
  const first = lowerCase(text.charCodeAt(from));
  const second = lowerCase(text.charCodeAt(short ? next : from + 1));
  const third = lowerCase(text.charCodeAt(short ? next + 1 : next));
  return starts.some((start) => start.admits(first, second, third));
}

/** Words like "go" and "kill" open a phrase far more often than they finish one. */
export function mayJoin(
  text: string,
  from: number,
  to: number,
  next: number,
  summary: number,
  known: Knowledge,
): boolean {
  // A scrap of a word may be respelled or stretched, as in "f v ck", which only the full walk sees.
  if (!(summary & KNOWN) || (to - from < 3 && !(summary & ORDINARY)) || endOfLetters(text, from, to) < to)
    return true;
  for (const trie of known.tries) {
    const node = trie.follow(text, from, to);
    if (node !== ROOT && (goesOn(trie, node, text, next) || goesOn(trie, trie.gap(node), text, next)))
      return true;
  }
  return false;
}

/** Whether the word at `from` leads down from `start` to its last letter, or to a wildcard. */
function goesOn(trie: Trie<Spelling>, start: number, text: string, from: number): boolean {
  let node = start;
  for (let at = from; node !== ROOT && at < text.length; at++) {
    const code = lowerCase(text.charCodeAt(at));
    if (!isLatin(code)) break;
    for (let spelling = trie.value(node); spelling; spelling = spelling.other)
      if (spelling.entry.openEnd) return true;
    node = trie.child(node, code);
  }
  return node !== ROOT;
}
