import type { Dictionary } from '../dictionary/dictionary';
import { Cells } from '../text/cells';
import { isLatin, letterBit } from '../text/readings';
import { Finder, type Purpose } from './finder';
import type { Entry, Lexicon, Spelling } from './lexicon';
import { continuations, KNOWN, ORDINARY, OTHER, PHRASE, SUSPECT } from './summary';
import type { Finding } from './trail';
import { ROOT, type Trie } from './trie';

// A scan never calls out to its user, so every filter can share these buffers.
const tokenCells = new Cells();
export const textCells = new Cells();

/** What follows a word without disguising it. */
const PLAIN_TAIL = /(?:['’](?:s|t|d|m|ll|re|ve))?[?!:;)]*$/iy;
const LETTER_I = letterBit(105);
const lowerCase = (code: number) => (code < 128 ? code | 32 : 0);

/** The slow path: summarises a token that the cache has not seen, and finds the matches in a suspect one. */
export class Matcher {
  private readonly inToken: Finder[];
  private readonly inText: Finder[];
  /** Whether an entry can begin inside a safe word, or in the punctuation after one. */
  private readonly hasOpenStart: boolean;
  private readonly hasSymbolStart: boolean;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly lexicons: readonly Lexicon[],
    private readonly wanted: (entry: Entry) => boolean,
  ) {
    this.inToken = lexicons.map((lexicon) => new Finder(tokenCells, dictionary, lexicon, wanted));
    this.inText = lexicons.map((lexicon) => new Finder(textCells, dictionary, lexicon, wanted));
    this.hasOpenStart = lexicons.some((lexicon) => lexicon.hasOpenStart);
    this.hasSymbolStart = lexicons.some(({ trie }) => trie.hasOtherChildren(ROOT));
  }

  /** Depends on nothing but the token, whatever its case: that is why the cache cannot change a verdict. */
  summarise(text: string, start: number, end: number): number {
    let letters = start;
    while (letters < end && isLatin(lowerCase(text.charCodeAt(letters)))) letters++;
    const bare = letters === end;
    let summary = 0;
    if (letters > start && (bare || isPlainTail(text.slice(letters, end)))) {
      summary = this.dictionary.classify(text, start, letters, ORDINARY | KNOWN, KNOWN);
      if (!bare) summary &= KNOWN;
    }
    // A bare word of one or two letters is often the start of one that is spelled out, so it gets the full walk.
    if (summary && (letters - start > 2 || !bare) && !this.hasOpenStart) {
      let literal = 0;
      for (const { trie } of this.lexicons) literal |= this.summariseSafeWord(trie, text, start, letters);
      if (bare) return summary | literal;
      // Unless the punctuation could belong to an entry, it ends the word.
      const mayGoOn = OTHER | (text[letters] === '!' ? LETTER_I : 0) | ("'’".includes(text[letters]) ? 0 : PHRASE);
      if (!(literal & mayGoOn) && !this.hasSymbolStart) return summary | (literal & SUSPECT);
    }

    const { length } = tokenCells.read(text, start, end);
    const findings: Finding[] = [];
    for (const finder of this.inToken) {
      finder.find(1, length, findings, 'summary');
      if (findings.length > 0) return SUSPECT;
      summary |= finder.continues;
    }
    return summary;
  }

  /**
   * Whether an entry could run from the token at `from` into the known word at `next`. Words like "go" and "you"
   * open a phrase far more often than they finish one, and this spares nearly all of them the slow path.
   */
  mayJoin(text: string, from: number, to: number, next: number, summary: number): boolean {
    // A scrap of a word may be respelled or stretched, as in "f v c k", which only the full walk sees.
    if (this.hasOpenStart || (to - from < 3 && !(summary & ORDINARY)) ) return true;
    for (const { trie } of this.lexicons) {
      let node = ROOT;
      for (let at = from; at < to && (node !== ROOT || at === from); at++) {
        const code = lowerCase(text.charCodeAt(at));
        if (!isLatin(code)) return true;
        node = trie.child(node, code);
      }
      if (node === ROOT ? !(summary & KNOWN) : goesOn(trie, node, text, next) || goesOn(trie, trie.gap(node), text, next)) return true;
    }
    return false;
  }

  /** Every finding that begins in these cells of `textCells`. */
  find(from: number, to: number, findings: Finding[], purpose: Purpose): void {
    for (const finder of this.inText) finder.find(from, to, findings, purpose);
  }

  /** A safe word can only match as it is spelled, so one path down the trie settles it. */
  private summariseSafeWord(trie: Trie<Spelling>, text: string, start: number, end: number): number {
    let node = ROOT;
    for (let at = start; at < end; at++) {
      node = trie.child(node, text.charCodeAt(at) | 32);
      if (node === ROOT) return 0;
      for (let spelling = trie.value(node); spelling; spelling = spelling.other) {
        const fits = at === end - 1 || spelling.entry.openEnd;
        if (fits && spelling.exact && this.wanted(spelling.entry)) return SUSPECT;
      }
    }
    return continuations(trie, node);
  }
}

function isPlainTail(tail: string): boolean {
  PLAIN_TAIL.lastIndex = 0;
  return PLAIN_TAIL.test(tail);
}

/** Whether the word at `from` leads down from `start` to its last letter, or to a wildcard. */
function goesOn(trie: Trie<Spelling>, start: number, text: string, from: number): boolean {
  let node = start;
  for (let at = from; node !== ROOT && at < text.length; at++) {
    const code = lowerCase(text.charCodeAt(at));
    if (!isLatin(code)) break;
    for (let spelling = trie.value(node); spelling; spelling = spelling.other) if (spelling.entry.openEnd) return true;
    node = trie.child(node, code);
  }
  return node !== ROOT;
}
