import type { Cells } from '../text/cells';
import { ACCENTED, INVISIBLE, LETTER, MASK, SPACE, STYLED, WORD } from '../text/fold';
import { DIGRAPHS, isLatin, letterBit } from '../text/readings';
import type { Lexicon, Spelling } from './lexicon';
import {
  CLOSED_UP,
  DRESSED,
  LOOSELY_MASKED,
  MASKED,
  ONE_MASK,
  PHRASED,
  RESPELLED,
  SPLIT,
  STARRED,
  STRETCHED,
  SUBSTITUTED,
  type Trail,
} from './trail';
import { GAP, ROOT, type Trie } from './trie';

const STAR = 42;
/** Different separators in a row. A run of one character counts once, whatever its length. */
const LONGEST_GAP = 12;
/** What judging a spelling costs, in steps. */
const JUDGING_STEPS = 12;
const NEVER_MASKS = new Set([...`'.,"/:;()[]`].map((symbol) => symbol.charCodeAt(0)));
const DIGRAPHS_BY_KEY = Array.from({ length: 128 }, (_, code) =>
  DIGRAPHS.filter(([keys]) => keys.charCodeAt(0) === code),
);

export interface Listener {
  /** The trail has reached a spelling. */
  reach(spelling: Spelling, trail: Trail): void;
  /** The cells ran out at a node from which an entry goes on. */
  runOut(node: number): void;
  /** The trail has crossed the gap of a phrase, to `node` and the word at cell `at`. */
  cross(node: number, at: number, liberties: number): void;
}

/** Follows every reading of the cells down a trie, the most literal first, until its steps are spent. */
export class Walk implements Trail {
  from = 0;
  to = 0;
  liberties = 0;
  readonly gaps: number[] = [];
  private readonly trie: Trie<Spelling>;
  private steps = 0;

  constructor(
    private readonly cells: Cells,
    private readonly lexicon: Lexicon,
    private readonly listener: Listener,
    /** The liberties that it must not take. */
    private readonly barred = 0,
  ) {
    this.trie = lexicon.trie;
  }

  /** Returns the steps that were not needed. */
  run(from: number, steps: number): number {
    this.from = from;
    this.steps = steps;
    this.consume(ROOT, from, 0);
    return Math.max(this.steps, 0);
  }

  private arrive(node: number, at: number, liberties: number): void {
    if (liberties & this.barred || --this.steps < 0) return;
    const { cells, trie } = this;
    for (let spelling = trie.value(node); spelling; spelling = spelling.other) {
      this.to = at;
      this.liberties = liberties;
      this.steps -= JUDGING_STEPS;
      this.listener.reach(spelling, this);
    }
    if (at < cells.length) {
      const taken = cells.kind[at - 1] & INVISIBLE ? liberties | DRESSED : liberties;
      this.consume(node, at, taken);
      const gap = trie.gap(node);
      if (gap) this.consume(gap, at, taken | CLOSED_UP);
    }
    if (cells.kind[at] & WORD) return;
    this.skip(node, at, liberties);
    this.mask(node, at, liberties);
  }

  /** Tries each reading of the cell at `at`. */
  private consume(node: number, at: number, before: number): void {
    const { cells, trie } = this;
    const key = cells.key[at];
    if (key === GAP) return;
    const kind = cells.kind[at];
    const liberties = kind & (STYLED | ACCENTED) ? before | DRESSED : before;
    const literal = trie.child(node, key);
    if (literal) this.arrive(literal, at + 1, liberties);

    const own = trie.key[node];
    const swapped = liberties | (isLatin(key) ? RESPELLED : SUBSTITUTED);
    const readings = cells.readings[at];
    if (
      key === own ? kind & LETTER : readings & letterBit(own) && (!isLatin(key) || key === cells.key[at - 1])
    ) {
      this.arrive(node, cells.next[at], (key === own ? liberties : swapped) | STRETCHED);
    }
    const onward = trie.letters[node];
    this.branch(node, onward & readings, at + 1, swapped);
    if (key < 128) {
      for (const [keys, letter] of DIGRAPHS_BY_KEY[key]) {
        if (this.spells(at, keys)) this.branch(node, onward & letterBit(letter), at + keys.length, swapped);
      }
    }
  }

  /** Takes the symbol at `at` for any letter. The widest guess, so it is tried last. */
  private mask(node: number, at: number, liberties: number): void {
    const { cells } = this;
    const key = cells.key[at];
    const kind = cells.kind[at];
    if (
      kind & (WORD | SPACE) ||
      at === cells.length ||
      liberties & RESPELLED ||
      (key === STAR && liberties & STARRED)
    )
      return;
    const letters = this.lexicon.maskable[node] & ~cells.readings[at];
    if (kind & MASK) this.branch(node, letters, at + 1, (liberties | MASKED) + ONE_MASK);
    else if (
      liberties < 2 * ONE_MASK &&
      !(liberties & SPLIT) &&
      !NEVER_MASKS.has(key) &&
      (cells.kind[at + 1] | cells.kind[at + 2]) & LETTER
    ) {
      this.branch(node, letters, at + 1, (liberties | MASKED | LOOSELY_MASKED) + ONE_MASK);
    }
  }

  private branch(node: number, letters: number, at: number, liberties: number): void {
    for (let rest = letters; rest !== 0 && this.steps > 0 && !(liberties & this.barred); rest &= rest - 1) {
      this.arrive(this.trie.letterChild(node, rest & -rest), at, liberties);
    }
  }

  private spells(at: number, keys: string): boolean {
    for (let offset = 1; offset < keys.length; offset++) {
      if (this.cells.key[at + offset] !== keys.charCodeAt(offset)) return false;
    }
    return true;
  }

  /** Steps over separators, stopping at each in case it stands for a letter, as the "!" in "s-h-!-t" does. */
  private skip(node: number, from: number, before: number): void {
    const { cells, trie, gaps } = this;
    const gap = trie.gap(node);
    let liberties = before;
    let at = from;
    for (let count = 0; at < cells.length && !(cells.kind[at] & WORD); count++) {
      if (count === LONGEST_GAP || --this.steps < 0) return;
      if (cells.key[at] === STAR) {
        if (liberties & MASKED) return;
        liberties |= STARRED;
      }
      if (!(cells.kind[at] & SPACE)) liberties |= DRESSED;
      at = cells.next[at];
      if (at === cells.length || cells.key[at] === GAP) continue;
      gaps.push(from, at);
      if (gap) {
        this.consume(gap, at, liberties | PHRASED);
        this.listener.cross(gap, at, liberties);
      }
      if (!(liberties & LOOSELY_MASKED)) {
        this.consume(node, at, liberties | SPLIT);
        this.mask(node, at, liberties | SPLIT);
      }
      gaps.pop();
      gaps.pop();
    }
    if (at === cells.length) this.listener.runOut(node);
  }
}
