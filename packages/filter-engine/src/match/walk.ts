import type { Cells } from '../text/cells';
import { ACCENTED, INVISIBLE, LETTER, MASK, SPACE, STYLED, UNSPACED, WORD } from '../text/fold';
import { DIGRAPHS, isLatin, letterBit } from '../text/readings';
import type { Spelling } from './lexicon';
import {
  CLOSED_UP,
  DRESSED,
  GUESSES,
  LOOSELY_MASKED,
  MASKED,
  ONE_MASK,
  PHRASED,
  RESPELLED,
  RESTRETCHED,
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
/** In a dense list nearly every node is a spelling, and noting one costs more than a step. */
const STEPS_PER_SPELLING = 4;
const NEVER_MASKS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(`'.,"/:;()[]`.includes(String.fromCharCode(code))),
);
const OPENS_DIGRAPH = new Uint8Array(128 * 128);
for (const [keys] of DIGRAPHS) OPENS_DIGRAPH[keys.charCodeAt(0) * 128 + keys.charCodeAt(1)] = 1;

export interface Listener {
  /** The trail has reached a spelling. */
  reach(spelling: Spelling, trail: Trail): void;
  /** The cells ran out at a node from which an entry goes on. */
  runOut(node: number, liberties: number): void;
  /** A plain trail has crossed the gap of a phrase, to `node` and the word at cell `at`. */
  cross(node: number, at: number): void;
}

/** Follows every reading of the cells down a trie, the most literal first, until its steps are spent. */
export class Walk implements Trail {
  from = 0;
  to = 0;
  liberties = 0;
  /** Only the first `gapEnds` are current. */
  private readonly gapStack: number[] = [];
  private gapEnds = 0;
  private steps = 0;

  constructor(
    private readonly cells: Cells,
    private readonly trie: Trie<Spelling>,
    private readonly listener: Listener,
    /** The liberties that it must not take. */
    private readonly barred = 0,
  ) {}

  get gaps(): number[] {
    return this.gapStack.slice(0, this.gapEnds);
  }

  /** Returns the steps that were not needed. */
  run(from: number, steps: number): number {
    this.from = from;
    this.steps = steps;
    this.consume(ROOT, from, 0);
    return Math.max(this.steps, Math.min(steps, 0));
  }

  private arrive(node: number, at: number, liberties: number): void {
    if (liberties & this.barred || (liberties & GUESSES && --this.steps < 0)) return;
    const { cells, trie } = this;
    for (let spelling = trie.value(node); spelling; spelling = spelling.other) {
      this.to = at;
      this.liberties = liberties;
      if (liberties & GUESSES) this.steps -= STEPS_PER_SPELLING;
      this.listener.reach(spelling, this);
    }
    // A symbol that comes again after the next letter is a separator before it is a stand-in: "n|i|g".
    const separates = !(cells.kind[at] & WORD) && at < cells.length && this.repeats(at);
    if (separates) this.skip(node, at, liberties);
    if (at < cells.length) {
      const taken = cells.kind[at - 1] & INVISIBLE ? liberties | DRESSED : liberties;
      this.consume(node, at, taken);
      const gap = trie.gap(node);
      if (gap) this.consume(gap, at, taken | CLOSED_UP);
    }
    if (cells.kind[at] & WORD || (this.steps <= 0 && liberties & GUESSES)) return;
    if (!separates) this.skip(node, at, liberties);
    this.mask(node, at, liberties);
  }

  private repeats(at: number): boolean {
    const { key, kind, next } = this.cells;
    const letter = next[at];
    return (kind[letter] & LETTER) !== 0 && (key[letter + 1] === key[at] || key[at - 2] === key[at]);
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

    const own = trie.key(node);
    const swapped = liberties | (isLatin(key) ? RESPELLED : SUBSTITUTED);
    // After a mask, a plain letter is only itself.
    const readings = isLatin(key) && before & MASKED ? 0 : cells.readings[at];
    if (key === own) {
      if ((kind & (LETTER | UNSPACED)) === LETTER) this.arrive(node, cells.next[at], liberties | STRETCHED);
    } else if (readings & letterBit(own) && (kind & WORD || !(before & SPLIT))) {
      // A stretch may change to another stand-in once. More often, and "1!|1!|" has too many readings.
      if (key === cells.key[at - 1]) this.arrive(node, cells.next[at], swapped | STRETCHED);
      else if (!isLatin(key) && !(before & RESTRETCHED))
        this.arrive(node, cells.next[at], swapped | STRETCHED | RESTRETCHED);
    }
    const onward = trie.letters(node);
    if (onward & readings) this.branch(node, onward & readings, at + 1, swapped);
    if (key > 127) return;
    const next = cells.key[at + 1];
    if (next < 128 && OPENS_DIGRAPH[key * 128 + next]) this.draw(node, at, swapped);
  }

  /** Tries the letters that are drawn with several keys. */
  private draw(node: number, at: number, liberties: number): void {
    for (const [keys, letter] of DIGRAPHS) {
      const letters = this.trie.letters(node) & letterBit(letter);
      if (letters && this.spells(at, keys)) this.branch(node, letters, at + keys.length, liberties);
    }
  }

  /** Takes the symbol at `at` for any letter. The widest guess, so it is tried last. */
  private mask(node: number, at: number, before: number): void {
    const { cells, trie } = this;
    const key = cells.key[at];
    const kind = cells.kind[at];
    if (kind & (WORD | SPACE) || at === cells.length || this.barred & MASKED) return;
    if (before & RESPELLED || (key === STAR && before & STARRED)) return;
    const loose = !(kind & MASK);
    if (
      loose &&
      (before & ~(DRESSED | MASKED | LOOSELY_MASKED | ONE_MASK) || (key < 128 && NEVER_MASKS[key]))
    )
      return;
    if (loose && !(cells.kind[key === cells.key[at + 1] ? at + 2 : at + 1] & LETTER)) return;
    const liberties = (before | MASKED | (loose ? LOOSELY_MASKED : 0)) + ONE_MASK;
    // When a plain letter comes next, most of the alphabet is ruled out without a step.
    const next = letterBit(cells.key[at + 1]);
    for (
      let rest = trie.letters(node) & ~cells.readings[at];
      rest !== 0 && this.steps > 0;
      rest &= rest - 1
    ) {
      const child = trie.letterChild(node, rest & -rest);
      // Several masks in a row could be anything, so they stand only for the words most often masked.
      if (next ? trie.letters(child) & next : trie.leadsToMarked(child))
        this.arrive(child, at + 1, liberties);
    }
    if (loose || !trie.hasOtherChildren(node)) return;
    for (let index = trie.childCount(node) - 1; index >= 0 && this.steps > 0; index--) {
      const child = trie.nthChild(node, index);
      if (trie.key(child) > 127) this.arrive(child, at + 1, liberties);
    }
  }

  private branch(node: number, letters: number, at: number, liberties: number): void {
    for (let rest = letters; rest !== 0 && this.steps > 0 && !(liberties & this.barred); rest &= rest - 1) {
      this.arrive(this.trie.letterChild(node, rest & -rest), at, liberties);
    }
  }

  private spells(at: number, keys: string): boolean {
    for (let offset = 0; offset < keys.length; offset++) {
      if (this.cells.key[at + offset] !== keys.charCodeAt(offset)) return false;
    }
    return true;
  }

  /** Steps over separators, stopping at each in case it stands for a letter, as the "!" in "s-h-!-t" does. */
  private skip(node: number, from: number, before: number): void {
    const { cells, trie, gapStack } = this;
    const gap = trie.gap(node);
    let liberties = before;
    let spaced = false;
    let at = from;
    for (let count = 0; at < cells.length && !(cells.kind[at] & WORD); count++) {
      if (count === LONGEST_GAP || ((count > 0 || !gap) && --this.steps < 0)) return;
      if (cells.key[at] === STAR) {
        if (liberties & MASKED) return;
        liberties |= STARRED;
      }
      if (cells.kind[at] & SPACE) spaced = true;
      else liberties |= DRESSED;
      at = cells.next[at];
      if (at === cells.length || cells.key[at] === GAP) continue;
      gapStack[this.gapEnds++] = from;
      gapStack[this.gapEnds++] = at;
      if (gap) {
        this.consume(gap, at, liberties | PHRASED);
        if (liberties === 0) this.listener.cross(gap, at);
      }
      // A guess at a letter carries across a space only between lone letters.
      const lone = !(cells.kind[at + 1] & LETTER) || cells.key[at + 1] === cells.key[at];
      if (!(liberties & LOOSELY_MASKED) && (lone || !spaced || !(liberties & (MASKED | RESPELLED)))) {
        this.consume(node, at, liberties | SPLIT);
        this.mask(node, at, liberties | SPLIT);
      }
      this.gapEnds -= 2;
    }
    if (at === cells.length) this.listener.runOut(node, liberties);
  }
}
