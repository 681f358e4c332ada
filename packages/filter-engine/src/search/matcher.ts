import { Compounds } from '../lexicon/compounds';
import type { Lexicon } from '../lexicon/lexicon';
import { GAP } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { LETTER, SPACE, WORD } from '../normalize/fold';
import { Candidate } from '../rules/candidate';
import type { Context } from '../rules/context';
import { type Rule, spares } from '../rules/rule';
import { GUESSES } from '../thresholds';
import type { Alignment, Search } from './search';
import * as T from './transformations';

const NOT_WITH_EDITS = T.RESPELLED | T.MASKED | T.REPEATED;

/** How far an alignment strays from a proper spelling. */
const doubt = ({ flags, spelling }: Alignment) =>
  (flags & T.EDITS) +
  (flags & T.MASKED ? 8 : 0) +
  (flags & T.RESPELLED ? 4 : 0) +
  (flags & T.GUESSED ? 2 : 0) +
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
  if (!T.isWordEdge(cells, at) || (cells.wordLike(at - 1) && cells.wordLike(at - 2))) return false;
  const evenlySpaced =
    at > 4 && !(kind[at - 1] & WORD) && key[at - 1] === key[at - 3] && key[at - 1] === key[at + 1];
  return !(evenlySpaced && cells.isLone(at - 2) && cells.isLone(at - 4));
}

/** A candidate is valid only while it is being handed over, since the next view reuses its cells. */
export interface Listener {
  /** Returns true to end the scan. */
  matched(candidate: Candidate): boolean;
  /** Asking for these searches every token, not only the suspects. */
  spared?: (candidate: Candidate, rule: Rule) => void;
}

/** Finds the matches of one lexicon in one view of a text: at each place, the best alignment that no rule spares. */
export class Matcher {
  private reserve = GUESSES.reserve;

  constructor(
    private readonly context: Context,
    private readonly lexicon: Lexicon,
    private readonly search: Search,
    private readonly rules: readonly Rule[],
    private readonly listener: Listener,
  ) {}

  /** Searches from each cell of some stretches of the view. Returns whether the listener ended it. */
  findIn(stretches: readonly number[]): boolean {
    const { cells } = this.context;
    for (let at = 1, index = 0; at < cells.length; at++) {
      while (index < stretches.length && stretches[index + 1] <= cells.start[at]) index += 2;
      if (index === stretches.length) break;
      if (cells.start[at] < stretches[index] || !mayBegin(cells, at)) continue;
      if (cells.kind[at - 1] & SPACE && !this.context.view.hidden) this.refill(at);
      const wordStart = beginsWord(cells, at);
      const match =
        this.best(at, T.EDITS, wordStart) ?? (wordStart && this.best(at, NOT_WITH_EDITS, wordStart));
      if (match && this.listener.matched(match)) return true;
      // Matches do not overlap, except that a later word of a phrase may be a worse entry.
      if (match && !match.has(T.PHRASE)) at = match.to - 1;
    }
    return false;
  }

  private refill(from: number): void {
    const { key, kind } = this.context.cells;
    this.reserve = Math.min(this.reserve, GUESSES.reserve) + GUESSES.perToken;
    for (let at = from; key[at] > GAP; at++) this.reserve += kind[at] & LETTER ? GUESSES.perLetter : 1;
  }

  /** A search that allows edits looks for nothing else. */
  private best(at: number, barred: number, wordStart: boolean): Candidate | undefined {
    const guesses = Math.min(this.reserve, wordStart ? GUESSES.atWordStart : GUESSES.insideWord);
    if (guesses === 0 && barred !== T.EDITS) return;
    const alignments = this.search.run(this.lexicon, at, barred, guesses) as Alignment[];
    this.reserve -= guesses - Math.max(this.search.guesses, 0);
    for (const alignment of alignments.length > 1 ? alignments.sort(byPreference) : alignments) {
      if (barred !== T.EDITS && !(alignment.flags & T.EDITS)) continue;
      const candidate = new Candidate(this.context, this.lexicon, alignment);
      // Once the reserve is spent, only whole words are judged, and entries that count anywhere.
      const whole = !candidate.compound && (candidate.spelledOut || !candidate.has(T.SPLIT));
      if (this.reserve === 0 && !whole && candidate.entry.compounds < Compounds.anywhere) continue;
      const rule = this.rules.find((each) => spares(each, candidate));
      if (!rule) return candidate;
      this.reserve = Math.max(0, this.reserve - GUESSES.perSpared);
      this.listener.spared?.(candidate, rule);
    }
  }
}
