import { Compounds } from '../lexicon/compounds';
import type { Lexicon } from '../lexicon/lexicon';
import { GAP } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { LETTER, MASK, SPACE, WORD } from '../normalize/fold';
import { letterBit } from '../normalize/look-alikes';
import { Candidate } from '../rules/candidate';
import type { Context } from '../rules/context';
import { NOT_IN_MARKUP } from '../rules/notation';
import { firstToSpare, type Rule } from '../rules/rule';
import { GUESSES, LONGEST_WORD } from '../thresholds';
import type { Alignment, Search } from './search';
import * as T from './transformations';

const NOT_WITH_EDITS = T.RESPELLED | T.MASKED | T.REPEATED;

/** How far an alignment strays from a proper spelling. */
const distance = ({ flags, spelling }: Alignment) =>
  (flags & T.EDITS) +
  (flags & T.MASKED ? 8 : 0) +
  (flags & T.RESPELLED ? 4 : 0) +
  (flags & T.GUESSED ? 2 : 0) +
  Number(!spelling.exact);

/** The longest first, then the least altered, then by the entries' rank. */
export const byPreference = (a: Alignment, b: Alignment): number =>
  b.to - a.to ||
  distance(a) - distance(b) ||
  a.spelling.entry.rank - b.spelling.entry.rank ||
  a.flags - b.flags;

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
  private readonly barredInView: number;

  constructor(
    private readonly context: Context,
    private readonly lexicon: Lexicon,
    private readonly search: Search,
    private readonly rules: readonly Rule[],
    private readonly listener: Listener,
  ) {
    this.barredInView = context.view.hidden ? NOT_IN_MARKUP : 0;
  }

  /** Searches from each cell of some stretches of the view. Returns whether the listener ended it. */
  findIn(stretches: readonly number[]): boolean {
    const { cells } = this.context;
    for (let at = 1, index = 0; at < cells.length; at++) {
      while (index < stretches.length && stretches[index + 1] <= cells.start[at]) index += 2;
      if (index === stretches.length) break;
      if (cells.kind[at - 1] & ~cells.kind[at] & SPACE) this.refill(at);
      if (cells.start[at] < stretches[index] || !mayBegin(cells, at)) continue;
      const wordStart = beginsWord(cells, at);
      const mayBeMisspelled = wordStart && !(this.barredInView & T.EDITS);
      const match =
        this.best(at, T.EDITS, wordStart) ?? (mayBeMisspelled && this.best(at, NOT_WITH_EDITS, wordStart));
      if (match && this.listener.matched(match)) return true;
      // Matches do not overlap, except that a later word of a phrase may be a worse entry.
      if (match && !match.has(T.PHRASE)) at = match.to - 1;
    }
    return false;
  }

  /** A letter that the token has had before adds less, so that noise from a few keys earns little. */
  private refill(from: number): void {
    const { cells, view } = this.context;
    const { key, kind } = cells;
    const perLetter = this.lexicon.isCustom ? GUESSES.perLetterOfCustom : GUESSES.perLetter;
    let added = GUESSES.perToken;
    let seen = 0;
    let to = from;
    for (; key[to] > GAP; to++) {
      const letter = letterBit(key[to]);
      const isNew = !(seen & letter) && to - from < LONGEST_WORD;
      if (kind[to] & LETTER) added += isNew ? perLetter : GUESSES.perLaterLetter;
      else added += GUESSES.perSymbol;
      seen |= letter;
    }
    // The first view has had the guesses for all but the markup that may be masks.
    if (view.hidden && cells.count(from, to, MASK) === 0) return;
    this.reserve = Math.min(this.reserve, GUESSES.reserve) + (view.hidden ? added >> 1 : added);
  }

  /** Once the reserve is spent, only whole words are judged, and entries that count anywhere. */
  private isWorthJudging({ spelling: { entry }, from, to, flags }: Alignment): boolean {
    if (this.reserve > 0 || entry.compounds === Compounds.anywhere) return true;
    const { cells } = this.context;
    const isCompound = (cells.joined(from) && !entry.openStart) || (cells.joined(to) && !entry.openEnd);
    return !isCompound && !(flags & T.UNEVEN);
  }

  /** A search that allows edits looks for nothing else. */
  private best(at: number, barred: number, wordStart: boolean): Candidate | undefined {
    const guesses = Math.min(this.reserve, wordStart ? GUESSES.atWordStart : GUESSES.insideWord);
    if (guesses === 0 && (barred !== T.EDITS || this.needsWordStart(at))) return;
    const alignments = this.search.run(this.lexicon, at, barred | this.barredInView, guesses) as Alignment[];
    this.reserve -= guesses - Math.max(this.search.guesses, 0);
    for (const alignment of alignments.length > 1 ? alignments.sort(byPreference) : alignments) {
      if ((barred !== T.EDITS && !(alignment.flags & T.EDITS)) || !this.isWorthJudging(alignment)) continue;
      const candidate = new Candidate(this.context, this.lexicon, alignment);
      const rule = firstToSpare(this.rules, candidate);
      if (!rule) return candidate;
      this.reserve = Math.max(0, this.reserve - GUESSES.perSpared);
      this.listener.spared?.(candidate, rule);
    }
  }

  /** None of an admin's entries counts anywhere. */
  private needsWordStart(at: number): boolean {
    return this.lexicon.isCustom && !this.lexicon.hasOpenStart && this.context.cells.joined(at);
  }
}
