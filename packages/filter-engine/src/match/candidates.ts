import type { Cells } from '../text/cells';
import { MASK, SPACE, WORD } from '../text/fold';
import type { Spelling } from './lexicon';
import { GUESSES, MASKED, RESPELLED, SPLIT, SUBSTITUTED, type Trail } from './trail';

const DOLLAR = 36;
const MOST_CANDIDATES = 12;

export interface Candidate extends Trail {
  spelling: Spelling;
}

/** How far a reading strays from a proper spelling. */
const doubt = ({ liberties, spelling }: Candidate) =>
  (liberties & MASKED ? 8 : 0) +
  (liberties & RESPELLED ? 4 : 0) +
  (liberties & GUESSES ? 2 : 0) +
  (spelling.exact ? 0 : 1);

/** Whether `a` is the better reading: longer, then less doubtful, then by rank. */
const precedes = (a: Candidate, b: Candidate) =>
  (b.to - a.to || doubt(a) - doubt(b) || a.spelling.entry.rank - b.spelling.entry.rank) < 0;

/** The spellings reached from one start, best first. Judging is costly, so it waits until the best is known. */
export class Candidates {
  readonly list: Candidate[] = [];
  /** Where the first reading that is a whole word ends. */
  private wholeWordEnd = 0;

  constructor(private readonly cells: Cells) {}

  clear(): void {
    while (this.list.length > 0) this.list.pop();
    this.wholeWordEnd = 0;
  }

  add(spelling: Spelling, { from, to, liberties, gaps }: Trail): void {
    const { cells, list, wholeWordEnd } = this;
    // A mask stands for a letter of a proper spelling, not of a sound-alike.
    if (liberties & MASKED && !spelling.exact) return;
    // A word broken by a space does not end inside the next one.
    if (liberties & SPLIT && cells.joined(to) && cells.kind[gaps[gaps.length - 1] - 1] & SPACE) return;
    if (wholeWordEnd > 0 && to > wholeWordEnd && liberties & GUESSES) {
      // A whole word does not grow into the punctuation or the word after it: "**fuck**", "fuck in".
      if (!(cells.kind[to - 1] & WORD) && cells.key[to - 1] !== DOLLAR) return;
      if (liberties & SPLIT && gaps.includes(wholeWordEnd)) return;
    }
    if (
      gaps.length === 0 &&
      !(cells.kind[to - 1] & MASK) &&
      !cells.joined(to) &&
      spelling.exact &&
      spelling.key.length > 2
    )
      this.wholeWordEnd ||= to;

    const candidate = { spelling, from, to, liberties, gaps };
    // Many trails lead to one entry. Only the best of those that end together is worth judging.
    const twin = list.findIndex(
      (other) =>
        other.to === to &&
        other.spelling.entry === spelling.entry &&
        !((other.liberties ^ liberties) & (MASKED | SPLIT | SUBSTITUTED)),
    );
    if (twin >= 0 && !precedes(candidate, list[twin])) return;
    let index = twin >= 0 ? twin : list.length;
    for (; index > 0 && precedes(candidate, list[index - 1]); index--) list[index] = list[index - 1];
    list[index] = candidate;
    if (list.length > MOST_CANDIDATES) list.pop();
  }

  /** Forgets the readings that end before `to`. */
  dropShorterThan(to: number): void {
    while (this.list.length > 0 && this.list[this.list.length - 1].to < to) this.list.pop();
  }
}
