import type { Dictionary } from '../dictionary/dictionary';
import { isLatin, letterBit } from '../text/readings';
import type { Entry, Spelling } from './lexicon';
import type { Starts } from './starts';
import { continuations, KNOWN, ORDINARY, OTHER, PHRASE, SUSPECT } from './summary';
import { ROOT, type Trie } from './trie';

// A safe word can only match as it is spelled, so one path down each trie settles it, with no folding or guessing.

export interface Knowledge {
  dictionary: Dictionary;
  tries: readonly Trie<Spelling>[];
  starts: readonly Starts[];
  wanted: (entry: Entry) => boolean;
  /** Whether some entry begins with anything but a to z. */
  hasSymbolStart: boolean;
}

/** What may stand before and after a word without disguising it. */
const OPENERS = "*_~>“‘'";
const PLAIN_TAIL = /^(?:['’](?:s|t|d|m|ll|re|ve))?[?!:;)\]”’'…]*$/i;
const COMPOUND = /^[([#*_~>“‘^/-]*(?:[a-z]{2,}(?:[-/_—…]|--))*[a-z]{2,}(?!\*{4})[)\]*_~?!:;”’…/-]*$/i;
const NUMBER = /^[(#~$+-]?\d[\d/%:+)!?-]*$|^\$?(?:\d+(?:st|nd|rd|th|[ap]m|k)|\d\d+['’]?[a-z])[)!?]*$/i;
const LETTER_I = letterBit(105);

export const lowerCase = (code: number) => (code < 128 ? code | 32 : 0);

export function endOfLetters(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isLatin(lowerCase(text.charCodeAt(at)))) at++;
  return at;
}

/** The `KNOWN` and `ORDINARY` flags of a token whose opening letters end at `letters`. */
export function classify(
  text: string,
  start: number,
  letters: number,
  end: number,
  dictionary: Dictionary,
): number {
  if (letters === start) return 0;
  if (letters === end) return dictionary.classify(text, start, end, ORDINARY | KNOWN, KNOWN);
  return PLAIN_TAIL.test(text.slice(letters, end))
    ? dictionary.classify(text, start, letters, KNOWN, KNOWN)
    : 0;
}

/** The summary of a safe word with plain punctuation after it, given what `classify` said. Otherwise undefined. */
export function summariseWord(
  text: string,
  start: number,
  letters: number,
  end: number,
  kind: number,
  known: Knowledge,
): number | undefined {
  // A word of one or two letters is often the start of one that is spelled out, so it gets the full walk.
  if (kind === 0 || (letters === end && letters - start < 3)) return;
  let summary = kind;
  for (const trie of known.tries) summary |= followLiterally(trie, text, start, letters, known.wanted);
  if (letters === end) return summary;
  // Unless the punctuation could belong to an entry, it ends the word.
  const mark = text[letters];
  const mayGoOn = OTHER | (mark === '!' ? LETTER_I : 0) | (mark === "'" || mark === '’' ? 0 : PHRASE);
  return summary & mayGoOn || known.hasSymbolStart ? undefined : summary & (KNOWN | SUSPECT);
}

/** The summary of a number, or of a safe word with a quotation mark or markdown before it. */
export function summariseOpened(
  text: string,
  from: number,
  end: number,
  known: Knowledge,
): number | undefined {
  if (known.hasSymbolStart) return;
  if (NUMBER.test(text.slice(from, end))) return 0;
  let start = from;
  while (start < end && OPENERS.includes(text[start])) start++;
  const letters = endOfLetters(text, start, end);
  const summary = summariseWord(
    text,
    start,
    letters,
    end,
    classify(text, start, letters, end, known.dictionary),
    known,
  );
  return summary && summary & ~(KNOWN | ORDINARY);
}

/** The summary of safe words that are hyphened, bracketed or emphasised: "(well-known)", "**and/or**". */
export function summariseCompound(
  text: string,
  from: number,
  end: number,
  known: Knowledge,
): number | undefined {
  if (known.hasSymbolStart || !COMPOUND.test(text.slice(from, end))) return;
  let summary = 0;
  let flags = ORDINARY;
  for (let start = from, words = 0; start < end; start++) {
    const letters = endOfLetters(text, start, end);
    if (letters === start) continue;
    const kind = known.dictionary.classify(text, start, letters, ORDINARY, KNOWN);
    summary = 0;
    for (const trie of known.tries) summary |= followLiterally(trie, text, start, letters, known.wanted);
    if (kind === 0 || summary & (SUSPECT | PHRASE | OTHER)) return;
    // A rare word may be a piece of an entry: "(ock", "bast**d".
    if (kind === KNOWN && (letters - start < 5 || summary !== 0)) return;
    if (kind === KNOWN || words++ > 0) flags = 0;
    start = letters;
  }
  return summary | flags;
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
