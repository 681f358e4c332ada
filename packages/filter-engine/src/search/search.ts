import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { GAP, HAS_GAP, HAS_VALUE, OTHER_LETTER, ROOT, type Trie } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { LETTER, MASK, UNSPACED, WORD } from '../normalize/fold';
import {
  DIGRAPHS,
  isLatin,
  type Letters,
  type LookAlikes,
  letterBit,
  opensDigraph,
} from '../normalize/look-alikes';
import { GUESSES, LONGEST_SEPARATOR, MOST_EDIT_BRANCHES } from '../thresholds';
import * as T from './transformations';
import {
  areCompatible,
  dropFlags,
  hiddenLetters,
  isWordEdge,
  splitFlags,
  standInFlag,
} from './transformations';

/** One way in which the cells `from` to `to` spell an entry. */
export interface Alignment {
  spelling: Spelling;
  from: number;
  to: number;
  flags: number;
  /** The first and past-the-last cell of each separator that it crosses. */
  gaps: number[];
}

/**
 * Follows every reading of the cells down a trie, depth first and the most literal first, until its guesses are
 * spent. `test/reference.ts` says the same without the trie and the pruning.
 */
export class Search {
  /** Called where the cells end at a node, for a caller that has only part of a text. */
  onEnd: ((node: number, flags: number) => void) | undefined = undefined;
  /** How many are left. Letters that are typed as they are listed cost none, even with a separator between them. */
  guesses = 0;
  private trie!: Trie<Spelling>;
  private lookAlikes: LookAlikes | undefined = undefined;
  private found: Alignment[] = [];
  private from = 0;
  private barred = 0;
  /** The second letter of a swap, which the next cell must be. */
  private owed = 0;
  /** The first `gapCount` numbers are the separators that have been crossed. */
  private readonly gaps: number[] = [];
  private gapCount = 0;

  constructor(private readonly cells: Cells) {}

  /** The alignments that begin at `from` and use no `barred` transformation. */
  run({ trie, lookAlikes }: Lexicon, from: number, barred: number, guesses: number): readonly Alignment[] {
    if (this.found.length > 0) this.found = [];
    this.trie = trie;
    this.lookAlikes = lookAlikes;
    this.from = from;
    this.barred = barred;
    this.guesses = guesses;
    this.read(ROOT, from, 0);
    if (!(barred & T.EDITS)) this.edit(ROOT, from, 0);
    return this.found;
  }

  private guess(node: number, at: number, flags: number): void {
    if (!(flags & this.barred) && areCompatible(flags) && --this.guesses >= 0) this.arrive(node, at, flags);
  }

  /** The cells before `at` have led to `node`. */
  private arrive(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const letters = this.owed === 0 ? trie.letters(node) : 0;
    if (letters & HAS_VALUE) this.note(trie.value(node), at, flags);
    this.read(node, at, flags);
    if (letters & HAS_GAP) this.read(trie.gap(node), at, flags | T.JOINED);
    if (!(cells.kind[at] & WORD)) this.skip(node, at, flags);
    this.alter(node, at, flags);
  }

  private note(first: Spelling | undefined, to: number, flags: number): void {
    if (flags & T.EDITS && !isWordEdge(this.cells, to)) return;
    for (let spelling = first; spelling; spelling = spelling.other) {
      if (flags & T.EDITS & ~spelling.edits) continue;
      if (flags & T.GUESSED) this.guesses -= GUESSES.perAlignment;
      this.found.push({ spelling, from: this.from, to, flags, gaps: this.gaps.slice(0, this.gapCount) });
    }
  }

  /** Takes the cell for itself, for a repeat of the last letter, or for a letter that it resembles. */
  private read(node: number, at: number, flags: number): void {
    const { cells, trie, owed } = this;
    const key = cells.key[at];
    if (key <= GAP) return;
    const readings = cells.readings[at];
    if (owed !== 0) {
      this.owed = 0;
      if (key === owed) this.arrive(node, at + 1, flags);
      else if (readings & letterBit(owed)) this.guess(node, at + 1, flags | standInFlag(cells, at));
      this.owed = owed;
      return;
    }
    const literal = trie.child(node, key);
    if (literal) this.arrive(literal, at + 1, flags);

    const last = trie.key(node);
    if (key === last) {
      if ((cells.kind[at] & (LETTER | UNSPACED)) === LETTER)
        this.guess(node, cells.next[at], flags | T.REPEATED);
    } else if (readings & letterBit(last)) {
      const repeated = flags | T.REPEATED | standInFlag(cells, at);
      // Once only, or "1!|1!|" has too many readings.
      if (key === cells.key[at - 1]) this.guess(node, cells.next[at], repeated);
      else if (!isLatin(key) && !(flags & T.MIXED_REPEAT))
        this.guess(node, cells.next[at], repeated | T.MIXED_REPEAT);
    }
    const letters = trie.letters(node);
    for (let rest = letters & readings & ~letterBit(key); rest !== 0 && this.guesses > 0; rest &= rest - 1)
      this.guess(trie.letterChild(node, rest & -rest), at + 1, flags | standInFlag(cells, at));
    if (letters & OTHER_LETTER) this.readInOtherAlphabet(node, at, flags);
    if (this.guesses <= 0 || !opensDigraph(key, cells.key[at + 1])) return;
    for (const { keys, letter, plain } of DIGRAPHS) {
      const drawn = flags | (plain ? T.RESPELLED : T.SUBSTITUTED);
      if (letters & letter && cells.spells(at, keys))
        this.guess(trie.letterChild(node, letter), at + keys.length, drawn);
    }
  }

  /** Takes the cell for a letter of a pack's alphabet that it resembles: the "y" of "сyка". */
  private readInOtherAlphabet(node: number, at: number, flags: number): void {
    const letters = this.lookAlikes?.get(this.cells.key[at]);
    for (let index = 0; letters && index < letters.length; index++) {
      const child = this.trie.child(node, letters[index]);
      if (child) this.guess(child, at + 1, flags | T.SUBSTITUTED | T.OTHER_ALPHABET);
    }
  }

  /** Steps over separators, stopping at each in case it stands for a letter, as the "!" in "s-h-!-t" does. */
  private skip(node: number, from: number, before: number): void {
    const { cells, trie } = this;
    const gap = this.owed === 0 ? trie.gap(node) : ROOT;
    let flags = before;
    let at = from;
    for (let count = 0; count < LONGEST_SEPARATOR && at < cells.length && !(cells.kind[at] & WORD); count++) {
      if (cells.kind[at] & MASK) flags |= T.SKIPPED_MASK;
      if ((count > 2 && --this.guesses < 0) || !areCompatible(flags)) return;
      at = cells.next[at];
      if (cells.key[at] <= GAP) continue;
      this.cross(from, at);
      if (gap) this.read(gap, at, flags | T.PHRASE);
      const split = flags | splitFlags(cells, from, at);
      if (!(this.barred & T.SPLIT) && areCompatible(split)) {
        this.read(node, at, split);
        this.alter(node, at, split);
      }
      this.gapCount -= 2;
    }
    if (at === cells.length) this.onEnd?.(node, flags);
  }

  private cross(from: number, to: number): void {
    this.gaps[this.gapCount++] = from;
    this.gaps[this.gapCount++] = to;
  }

  /** The widest guesses, so they are tried last. */
  private alter(node: number, at: number, flags: number): void {
    if (flags & (T.EDITS | T.RESPELLED) || this.guesses <= 0) return;
    if (!(this.barred & T.MASKED || flags & T.SKIPPED_MASK || this.cells.kind[at] & LETTER))
      this.mask(node, at, flags);
    if (!(this.barred & T.EDITS || flags & (T.MASKED | T.REPEATED | T.BROKEN))) this.edit(node, at, flags);
  }

  /** Takes the cell for a hidden letter. */
  private mask(node: number, at: number, before: number): void {
    const { cells, trie } = this;
    const improvised = !(cells.kind[at] & MASK);
    const letters = hiddenLetters(cells, at);
    const flags = (before | T.MASKED | (improvised ? T.IMPROVISED_MASK : 0)) + T.ONE_MASK;
    if (letters === 0 || !areCompatible(flags)) return;
    const next = cells.kind[at + 1] & LETTER ? this.fits(at + 1) | HAS_GAP : -1;
    // The rules allow other entries only one conventional mask, with a letter after it.
    const markedOnly = improvised || before >= T.ONE_MASK || !(cells.kind[at + 1] & LETTER);
    const isSpace = cells.key[at] === GAP;
    if (isSpace) this.cross(at, at + 1);
    for (let index = trie.childCount(node) - 1; index >= 0 && this.guesses > 0; index--) {
      const child = trie.nthChild(node, index);
      const key = trie.key(child);
      const hides = letters & letterBit(key) || (key > 127 && !improvised);
      const onward = trie.letters(child) | (letterBit(key) || OTHER_LETTER);
      if (hides && onward & next && (!markedOnly || trie.leadsToMarked(child)))
        this.guess(child, at + 1, flags);
    }
    if (isSpace) this.gapCount -= 2;
  }

  /** Makes the one edit here. The first letter may be swapped, but not lost. */
  private edit(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const count = trie.childCount(node);
    if (count > MOST_EDIT_BRANCHES || cells.kind[at] & UNSPACED) return;
    const typed = cells.key[at];
    const isLetter = node !== ROOT && (cells.kind[at] & LETTER) !== 0;
    const atEnd =
      node !== ROOT &&
      !(cells.kind[at] & WORD) &&
      (this.gapCount === 0 || this.gaps[this.gapCount - 1] !== at);
    const here = this.fits(at);
    const next = this.follows(at + 1);
    if (isLetter) this.guess(node, at + 1, flags | T.ADDED | (trie.value(node) ? T.APPENDED : 0));

    for (let index = 0; index < count && this.guesses > 0; index++) {
      const child = trie.nthChild(node, index);
      const onward = trie.letters(child);
      const key = trie.key(child);
      if (key === GAP) continue;
      if (onward & here) {
        if (node !== ROOT && --this.guesses >= 0)
          this.read(child, at, flags | dropFlags(trie.key(node), key, false));
        if (key !== typed && next & (letterBit(key) || OTHER_LETTER)) this.swap(child, at, flags | T.SWAPPED);
      }
      if (atEnd && onward & (HAS_GAP | HAS_VALUE))
        this.guess(child, at, flags | dropFlags(trie.key(node), key, true));
      if (isLetter && key !== typed && onward & next && trie.leadsToMarked(child))
        this.guess(child, at + 1, flags | T.REPLACED);
    }
  }

  /** Reads the cell as the letter after `node`, whose own letter is then owed. */
  private swap(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const key = cells.key[at];
    const literal = trie.child(node, key);
    this.owed = trie.key(node);
    if (literal) this.guess(literal, at + 1, flags);
    for (let rest = trie.letters(node) & cells.readings[at] & ~letterBit(key); rest !== 0; rest &= rest - 1)
      this.guess(trie.letterChild(node, rest & -rest), at + 1, flags | standInFlag(cells, at));
    this.owed = 0;
  }

  /** What a node must have, for an edited word to go on from it at this cell. */
  private follows(from: number): Letters {
    const { cells } = this;
    let letters = cells.kind[from] & WORD ? HAS_GAP : HAS_GAP | HAS_VALUE;
    for (
      let at = from, count = 0;
      at < cells.length && count <= LONGEST_SEPARATOR;
      at = cells.next[at], count++
    ) {
      if (at === from || !(splitFlags(cells, from, at) & T.BROKEN)) letters |= this.fits(at);
      if (cells.kind[at] & WORD) break;
    }
    return letters;
  }

  /** Every letter that the cell could be read as, and perhaps more. */
  private fits(at: number): Letters {
    const { key, readings } = this.cells;
    if (key[at] <= GAP) return 0;
    if (opensDigraph(key[at], key[at + 1])) return HAS_GAP - 1;
    return (
      (letterBit(key[at]) || OTHER_LETTER) |
      (standInFlag(this.cells, at) === T.SUBSTITUTED ? readings[at] : 0)
    );
  }
}
