import { customSpellings } from '../list/custom';
import type { Steps } from '../steps';
import { type Cells, foldEntry } from '../text/cells';
import { reach } from './glue';
import { buildLexicon, type Lexicon } from './lexicon';
import { type Finding, MASKED, RESPELLED, SPLIT, STRETCHED } from './trail';
import { Walk } from './walk';

/** With these, allowing "Niger" would allow the slur, and allowing "bass" would allow "b ass". */
const BARRED = STRETCHED | RESPELLED | SPLIT | MASKED;
const STEPS_PER_START = 24;

export class AllowList {
  private constructor(
    private readonly keys: ReadonlySet<string>,
    private readonly lexicon: Lexicon,
  ) {}

  static *build(entries: readonly string[]): Steps<AllowList> {
    const keys = new Set<string>();
    for (const entry of entries) {
      keys.add(foldEntry(entry));
      yield;
    }
    return new AllowList(keys, yield* buildLexicon(customSpellings(entries, false)));
  }

  /** Allowing an entry allows its inflections and disguises, but not its compounds. */
  allowsEntry({ spelling, from, to, wordFrom, wordTo }: Finding): boolean {
    if (from !== wordFrom || to !== wordTo) return false;
    return this.keys.has(spelling.key) || this.keys.has(foldEntry(spelling.entry.word));
  }

  /** Whether one allowed stretch holds all of the cells that lie between two positions of their text. */
  covers(cells: Cells, start: number, end: number): boolean {
    let from = 1;
    while (from < cells.length && cells.end[from] <= start) from++;
    let to = from;
    while (to < cells.length && cells.start[to] < end) to++;
    return to > from && this.cover(cells)[from] >= to;
  }

  /** For each cell, the furthest end of an allowed stretch that begins there or earlier. */
  cover(cells: Cells): Int32Array {
    const ends = new Int32Array(cells.length);
    const walk = new Walk(
      cells,
      this.lexicon.trie,
      {
        reach({ entry }, { from, to }) {
          if ((cells.joined(from) && !entry.openStart) || (cells.joined(to) && !entry.openEnd)) return;
          const start = entry.openStart ? reach(cells, from, -1, false) : from;
          ends[start] = Math.max(ends[start], entry.openEnd ? reach(cells, to - 1, 1, false) + 1 : to);
        },
        runOut() {},
        cross() {},
      },
      BARRED,
    );
    for (let at = 1; at < cells.length; at++) {
      if (this.lexicon.hasOpenStart || !cells.joined(at)) walk.run(at, STEPS_PER_START);
    }
    for (let at = 1; at < cells.length; at++) ends[at] = Math.max(ends[at], ends[at - 1]);
    return ends;
  }
}
