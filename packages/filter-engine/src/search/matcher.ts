import type { Lexicon } from '../lexicon/lexicon';
import { GAP } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { SPACE, WORD } from '../normalize/fold';
import { Candidate } from '../rules/candidate';
import type { Context } from '../rules/context';
import type { Rule } from '../rules/rule';
import { GUESSES } from '../thresholds';
import type { Search } from './search';
import {
  type Alignment,
  EDITS,
  GUESSED,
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
  (flags & GUESSED ? 2 : 0) +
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
  private reserve = GUESSES.reserve;

  constructor(
    private readonly context: Context,
    private readonly lexicon: Lexicon,
    private readonly search: Search,
    private readonly rules: readonly Rule[],
    private readonly onSpared?: (candidate: Candidate, rule: Rule) => void,
  ) {}

  /** Adds the matches that begin in the cells `from` to `to`. */
  find(from: number, to: number, matches: Candidate[]): void {
    const { cells } = this.context;
    for (let at = Math.max(from, this.resumeAt); at < to; at = Math.max(at + 1, this.resumeAt)) {
      if (!mayBegin(cells, at)) continue;
      if (cells.kind[at - 1] & SPACE) this.refill(at);
      const wordStart = beginsWord(cells, at);
      const match =
        this.best(at, EDITS, wordStart) ??
        (wordStart ? this.best(at, RESPELLED | MASKED | REPEATED, wordStart) : undefined);
      if (!match) continue;
      matches.push(match);
      // A later word of a phrase may be a worse entry.
      if (!(match.flags & PHRASE)) this.resumeAt = match.to;
    }
  }

  private refill(from: number): void {
    let to = from;
    while (this.context.cells.key[to] > GAP) to++;
    this.reserve =
      Math.min(this.reserve, GUESSES.reserve) + GUESSES.perToken + GUESSES.perCharacter * (to - from);
  }

  /** A search that allows edits looks for nothing else. */
  private best(at: number, barred: number, wordStart: boolean): Candidate | undefined {
    const guesses = Math.min(this.reserve, wordStart ? GUESSES.atWordStart : GUESSES.insideWord);
    if (guesses === 0 && barred !== EDITS) return;
    const alignments = this.search.run(this.lexicon.trie, at, barred, guesses) as Alignment[];
    this.reserve -= guesses - Math.max(this.search.guesses, 0);
    for (const alignment of alignments.length > 1 ? alignments.sort(byPreference) : alignments) {
      if (barred !== EDITS && !(alignment.flags & EDITS)) continue;
      const candidate = new Candidate(this.context, this.lexicon, alignment);
      const rule = this.rules.find((each) => each.spares(candidate));
      if (!rule) return candidate;
      this.onSpared?.(candidate, rule);
    }
  }
}
