import { customSpellings } from '../lexicon/custom';
import { buildLexicon, type Entry, type Lexicon, type Spelling, withAccents } from '../lexicon/lexicon';
import { accentsOf, dependsOnAccents } from '../normalize/accents';
import { type Cells, foldEntry } from '../normalize/cells';
import { Search } from '../search/search';
import { EDITS, MASKED, REPEATED, RESPELLED, SPLIT } from '../search/transformations';
import type { Steps } from '../steps';
import { GUESSES } from '../thresholds';

/** With these, allowing "Niger" would allow the slur, and allowing "bass" would allow "b ass". */
const BARRED = REPEATED | RESPELLED | SPLIT | MASKED | EDITS;

/** Allowing "các" does not allow "cặc". */
const wordOf = (key: string, accents: string) => (dependsOnAccents(key) ? key + accents : key);

const GAP = /[\s'’-]+/;

export class AllowList {
  private constructor(
    private readonly words: ReadonlySet<string>,
    private readonly lexicon: Lexicon,
    private readonly blocked: readonly Lexicon[],
  ) {}

  static *build(entries: readonly string[], blocked: readonly Lexicon[]): Steps<AllowList> {
    const words = new Set<string>();
    for (const entry of entries) {
      words.add(wordOf(foldEntry(entry), accentsOf(entry)));
      yield;
    }
    const listed = entries.map((word) => ({ word, severity: undefined }));
    return new AllowList(words, yield* buildLexicon(customSpellings(listed, false)), blocked);
  }

  private isBlocked(word: string): boolean {
    const key = foldEntry(word);
    return this.blocked.some(({ trie }) => trie.value(trie.follow(key)) !== undefined);
  }

  /** Allowing "bull shit" allows "bullshit", but allowing "sh it" or "he'll" must not allow the word that they form. */
  private formsBlockedWord({ word }: Entry, typed: string): boolean {
    const pieces = word.split(GAP);
    if (typed.split(GAP).length >= pieces.length) return false;
    return this.isBlocked(pieces.join('')) && !pieces.some((piece) => this.isBlocked(piece));
  }

  /** Allowing an entry allows its inflections and disguises. */
  allowsEntry({ key, entry }: Spelling, typed: string): boolean {
    // A pack's forms have accents of their own.
    const accents = entry.language ? accentsOf(typed) : entry.accents;
    return (
      this.words.has(wordOf(key, accents)) ||
      this.words.has(wordOf(foldEntry(entry.word), accentsOf(entry.word)))
    );
  }

  /** For each cell, the furthest end of an allowed stretch that begins there or earlier. */
  cover(cells: Cells, text: string): Int32Array {
    const ends = new Int32Array(cells.length);
    const search = new Search(cells);
    for (let from = 1; from < cells.length; from++) {
      if (cells.joined(from) && !this.lexicon.hasOpenStart) continue;
      for (const { spelling, to } of search.run(this.lexicon, from, BARRED, GUESSES.insideWord)) {
        const { openStart, openEnd } = spelling.entry;
        if ((cells.joined(from) && !openStart) || (cells.joined(to) && !openEnd)) continue;
        const typed = text.slice(cells.start[from], cells.end[to - 1]);
        if (this.formsBlockedWord(spelling.entry, typed)) continue;
        const accents = accentsOf(typed);
        if (withAccents(spelling, accents).entry.accents !== accents && dependsOnAccents(spelling.key))
          continue;
        const start = openStart ? cells.wordEdge(from, -1) : from;
        ends[start] = Math.max(ends[start], openEnd ? cells.wordEdge(to - 1, 1) + 1 : to);
      }
    }
    for (let at = 1; at < cells.length; at++) ends[at] = Math.max(ends[at], ends[at - 1]);
    return ends;
  }
}
