import type { Dictionary } from '../dictionary/dictionary';
import { isLatin, letterBit } from '../text/readings';
import type { Entry, Spelling } from './lexicon';
import { continuations, KNOWN, ORDINARY, OTHER, PHRASE, SUSPECT } from './summary';
import { ROOT, type Trie } from './trie';

// A safe word can only match as it is spelled, so one path down each trie settles it, with no folding or guessing.

export interface Knowledge {
  dictionary: Dictionary;
  tries: readonly Trie<Spelling>[];
  wanted: (entry: Entry) => boolean;
  /** Whether some entry begins with anything but a to z. */
  hasSymbolStart: boolean;
}

/** What may stand before and after a word without disguising it. */
const OPENERS = "*_~>“‘'";
const PLAIN_TAIL = /^(?:['’](?:s|t|d|m|ll|re|ve))?[?!:;)\]”’'…]*$/i;
const COMPOUND = /^[([#*_~>“/]*(?:[a-z]{2,}[-/])*[a-z]{3,}[)\]*_~?!:;”/-]*$/i;
const NUMBER = /^\$?\d[\d/%:+)!?-]*$/;
const LETTER_I = letterBit(105);

const lowerCase = (code: number) => (code < 128 ? code | 32 : 0);

function endOfLetters(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isLatin(lowerCase(text.charCodeAt(at)))) at++;
  return at;
}

/** The token's `KNOWN` and `ORDINARY` flags. */
export function classify(
  text: string,
  start: number,
  end: number,
  dictionary: Dictionary,
  letters = endOfLetters(text, start, end),
): number {
  if (letters === start) return 0;
  if (letters === end) return dictionary.classify(text, start, end, ORDINARY | KNOWN, KNOWN);
  return PLAIN_TAIL.test(text.slice(letters, end))
    ? dictionary.classify(text, start, letters, KNOWN, KNOWN)
    : 0;
}

/** The summary of a number, or of a safe word with plain punctuation. Undefined for any other token. */
export function summariseQuickly(
  text: string,
  from: number,
  end: number,
  known: Knowledge,
): number | undefined {
  let start = from;
  if (!isLatin(lowerCase(text.charCodeAt(from)))) {
    if (known.hasSymbolStart) return;
    if (NUMBER.test(text.slice(from, end))) return 0;
    while (start < end && OPENERS.includes(text[start])) start++;
  }
  const letters = endOfLetters(text, start, end);
  // A word of one or two letters is often the start of one that is spelled out, so it gets the full walk.
  if (letters - start < (letters === end ? 3 : 1)) return;
  const kind = classify(text, start, end, known.dictionary, letters);
  if (kind === 0) return;

  let summary = start === from ? kind : 0;
  for (const trie of known.tries) summary |= followLiterally(trie, text, start, letters, known.wanted);
  if (letters === end) return summary;
  // Unless the punctuation could belong to an entry, it ends the word.
  const mayGoOn =
    OTHER | (text[letters] === '!' ? LETTER_I : 0) | ("'’".includes(text[letters]) ? 0 : PHRASE);
  return summary & mayGoOn || known.hasSymbolStart ? undefined : summary & (KNOWN | SUSPECT);
}

/** The summary of everyday words that are hyphened, bracketed or emphasised: "(well-known)", "**and/or**". */
export function summariseCompound(
  text: string,
  from: number,
  end: number,
  known: Knowledge,
): number | undefined {
  if (known.hasSymbolStart || !COMPOUND.test(text.slice(from, end))) return;
  let summary = 0;
  for (let start = from; start < end; start++) {
    const letters = endOfLetters(text, start, end);
    if (letters === start) continue;
    if (!known.dictionary.classify(text, start, letters, ORDINARY, 0)) return;
    summary = 0;
    for (const trie of known.tries) summary |= followLiterally(trie, text, start, letters, known.wanted);
    if (summary & (SUSPECT | PHRASE | OTHER)) return;
    start = letters;
  }
  return summary;
}

function followLiterally(
  trie: Trie<Spelling>,
  text: string,
  start: number,
  end: number,
  wanted: Knowledge['wanted'],
): number {
  let node = ROOT;
  for (let at = start; at < end; at++) {
    node = trie.child(node, text.charCodeAt(at) | 32);
    if (node === ROOT) return 0;
    for (let spelling = trie.value(node); spelling; spelling = spelling.other) {
      const fits = at === end - 1 || spelling.entry.openEnd;
      if (fits && spelling.exact && wanted(spelling.entry)) return SUSPECT;
    }
  }
  return continuations(trie, node);
}

/** Words like "go" and "kill" open a phrase far more often than they finish one. This spares most the slow path. */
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
    let node = trie.child(ROOT, text.charCodeAt(from) | 32);
    for (let at = from + 1; at < to && node !== ROOT; at++) node = trie.child(node, text.charCodeAt(at) | 32);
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
