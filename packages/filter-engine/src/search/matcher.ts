import type { Lexicon } from '../lexicon/lexicon';
import { ROOT } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { SPACE, WORD } from '../normalize/fold';
import { Candidate } from '../rules/candidate';
import type { Context } from '../rules/context';
import type { Rule } from '../rules/rule';
import { MOST_CANDIDATES, MOST_GUESSES } from '../thresholds';
import type { Search } from './search';
import {
  type Alignment,
  EDITS,
  GUESSES,
  isWordEdge,
  MASKED,
  PHRASE,
  REPEATED,
  RESPELLED,
} from './transformations';

/** How far an alignment strays from a proper spelling. */
const doubt = ({ flags, spelling }: Alignment) =>
  (flags & EDITS) +
  (flags & MASKED ? 8 : 0) +
  (flags & RESPELLED ? 4 : 0) +
  (flags & GUESSES ? 2 : 0) +
  Number(!spelling.exact);

/** The longest first, then the least doubtful, then by the entries' rank. */
export const byPreference = (a: Alignment, b: Alignment): number =>
  b.to - a.to || doubt(a) - doubt(b) || a.spelling.entry.rank - b.spelling.entry.rank || a.flags - b.flags;

/** Inside a run, only the first and last character can begin a word: "ffuck", "thisshit". */
export const mayBegin = ({ key, kind }: Cells, at: number): boolean =>
  !(kind[at] & SPACE) && (key[at] !== key[at - 1] || key[at] !== key[at + 1]);

/** Not after a letter or a stand-in for one, nor well into a spelled-out word. */
export function beginsWord(cells: Cells, at: number): boolean {
  const { key, kind } = cells;
  if (!isWordEdge(cells, at) || (cells.wordLike(at - 1) && cells.wordLike(at - 2))) return false;
  if (at < 5 || kind[at - 1] & WORD) return true;
  return !(
    key[at - 1] === key[at - 3] &&
    key[at - 1] === key[at + 1] &&
    cells.isLone(at - 2) &&
    cells.isLone(at - 4)
  );
}

/** Finds the matches of one lexicon in one view of a text: at each place, the best alignment that no rule spares. */
export class Matcher {
  /** Matches do not overlap, so no search begins before this cell. */
  private resumeAt = 0;

  constructor(
    private readonly context: Context,
    private readonly lexicon: Lexicon,
    private readonly search: Search,
    private readonly rules: readonly Rule[],
    private readonly onSpared?: (candidate: Candidate, rule: Rule) => void,
  ) {}

  /** Adds the matches that begin in the cells `from` to `to`. */
  find(from: number, to: number, matches: Candidate[]): void {
    for (let at = Math.max(from, this.resumeAt); at < to; at = Math.max(at + 1, this.resumeAt)) {
      const match = this.matchAt(at);
      if (!match) continue;
      matches.push(match);
      // A later word of a phrase may be a worse entry.
      if (!(match.flags & PHRASE)) this.resumeAt = match.to;
    }
  }

  private matchAt(at: number): Candidate | undefined {
    const { search } = this;
    const { cells } = this.context;
    const { trie } = this.lexicon;
    if (!mayBegin(cells, at)) return;
    const wordStart = beginsWord(cells, at);
    const guesses = wordStart ? MOST_GUESSES.atWordStart : MOST_GUESSES.insideWord;
    const match = this.choose(search.run(trie, at, EDITS, guesses));
    if (match || !wordStart || !(cells.wordLike(at) || trie.child(ROOT, cells.key[at]))) return match;
    return this.choose(search.run(trie, at, RESPELLED | MASKED | REPEATED, guesses));
  }

  private choose(alignments: readonly Alignment[]): Candidate | undefined {
    if (alignments.length === 0) return;
    let judged = 0;
    for (const alignment of (alignments as Alignment[]).sort(byPreference)) {
      if (alignment.flags & GUESSES && ++judged > MOST_CANDIDATES) continue;
      const candidate = new Candidate(this.context, this.lexicon, alignment);
      const rule = this.rules.find((each) => each.spares(candidate));
      if (!rule) return candidate;
      this.onSpared?.(candidate, rule);
    }
  }
}
