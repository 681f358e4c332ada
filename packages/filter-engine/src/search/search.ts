import type { Lexicon, Spelling } from '../lexicon/lexicon';
import { GAP, HAS_GAP, HAS_VALUE, ROOT, type Trie } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { LETTER, MASK, UNSPACED, WORD } from '../normalize/fold';
import {
  ALL_LETTERS,
  DIGRAPHS,
  isLatin,
  type Letters,
  type LookAlikes,
  letterBit,
  OTHER_LETTER,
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
  gaps: readonly number[];
}

const NO_GAPS: readonly number[] = [];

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
  private isCustom = false;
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
  run(
    { trie, lookAlikes, isCustom }: Lexicon,
    from: number,
    barred: number,
    guesses: number,
  ): readonly Alignment[] {
    if (this.found.length > 0) this.found = [];
    this.trie = trie;
    this.lookAlikes = lookAlikes;
    this.isCustom = isCustom;
    this.from = from;
    this.barred = barred;
    this.guesses = guesses;
    if (this.mayRead(ROOT, from)) this.read(ROOT, from, 0);
    if (!(barred & T.EDITS)) this.swapFirst(from);
    return this.found;
  }

  private guess(node: number, at: number, flags: number): void {
    if (flags & this.barred || !areCompatible(flags) || this.isDeadEnd(node, at, flags)) return;
    if (--this.guesses >= 0) this.arrive(node, at, flags);
  }

  /** Most guesses fail at the very next letter, so those are not made and cost nothing. */
  private isDeadEnd(node: number, at: number, flags: number): boolean {
    if (!(this.cells.kind[at] & LETTER) || this.owed !== 0 || this.mayEdit(flags)) return false;
    const { trie } = this;
    const mayEnd = trie.letters(node) & HAS_VALUE && !(flags & T.EDITS);
    return !mayEnd && !this.mayRead(node, at) && !this.mayReadPastGap(node, at);
  }

  private mayReadPastGap(node: number, at: number): boolean {
    const gap = this.trie.gap(node);
    return gap !== ROOT && this.mayRead(gap, at);
  }

  /** A quick look at whether `read` could find anything. */
  private mayRead(node: number, at: number): boolean {
    return (this.trie.lettersOrRepeat(node) & this.cells.fits[at]) !== 0 || this.owed !== 0;
  }

  private mayEdit(flags: number): boolean {
    return !(this.barred & T.EDITS || flags & (T.EDITS | T.RESPELLED | T.MASKED | T.REPEATED | T.UNEVEN));
  }

  /** The cells before `at` have led to `node`. */
  private arrive(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const letters = this.owed === 0 ? trie.letters(node) : 0;
    const kind = cells.kind[at];
    if (letters & HAS_VALUE) this.note(trie.value(node), at, flags);
    if (this.mayRead(node, at)) this.read(node, at, flags);
    if (letters & HAS_GAP && this.mayReadPastGap(node, at)) this.read(trie.gap(node), at, flags | T.JOINED);
    if (!(kind & WORD)) this.skip(node, at, flags);
    if (this.guesses > 0) this.alter(node, at, flags);
  }

  private note(first: Spelling | undefined, to: number, flags: number): void {
    if (flags & T.EDITS && !isWordEdge(this.cells, to)) return;
    for (let spelling = first; spelling; spelling = spelling.other) {
      if (flags & T.EDITS & ~spelling.edits) continue;
      if (flags & T.GUESSED) this.guesses -= GUESSES.perAlignment;
      const gaps = this.gapCount === 0 ? NO_GAPS : this.gaps.slice(0, this.gapCount);
      this.found.push({ spelling, from: this.from, to, flags, gaps });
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
    if (this.guesses <= 0) return;

    const last = trie.key(node);
    if (key === last) {
      if ((cells.kind[at] & (LETTER | UNSPACED)) === LETTER)
        this.guess(node, cells.next[at], flags | T.REPEATED);
    } else if (readings & letterBit(last)) {
      const repeated = flags | T.REPEATED | standInFlag(cells, at);
      // Once only, and not straight after the first letter, or "1!|1!|" has too many readings.
      if (key === cells.key[at - 1]) this.guess(node, cells.next[at], repeated);
      else if (!isLatin(key) && !(flags & T.MIXED_REPEAT) && at > this.from + 1)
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
      // To step over a "!" that could be read too is a guess, in a word that has needed one already.
      const isAmbiguous = cells.readings[at] !== 0 && (before & T.GUESSED & ~T.SPLITS) !== 0;
      const isFree = count < GUESSES.freeSeparators && !isAmbiguous;
      if ((!isFree && --this.guesses < 0) || !areCompatible(flags)) return;
      at = cells.next[at];
      if (cells.key[at] <= GAP) continue;
      this.cross(from, at);
      if (gap && this.mayRead(gap, at)) this.read(gap, at, flags | T.PHRASE);
      const split = flags | splitFlags(cells, from, at);
      if (!(this.barred & T.SPLIT) && areCompatible(split)) {
        if (this.mayRead(node, at)) this.read(node, at, split);
        if (this.guesses > 0) this.alter(node, at, split);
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
    if (flags & (T.EDITS | T.RESPELLED)) return;
    if (!(this.barred & T.MASKED || flags & T.SKIPPED_MASK || this.cells.kind[at] & LETTER))
      this.mask(node, at, flags);
    if (this.mayEdit(flags) && this.guesses > 0) this.edit(node, at, flags);
  }

  /** Takes the cell for a hidden letter. */
  private mask(node: number, at: number, before: number): void {
    const { cells, trie } = this;
    const isSpace = cells.key[at] === GAP;
    // The rules let no space hide a letter of an admin's entry.
    if (isSpace && this.isCustom) return;
    const improvised = !(cells.kind[at] & MASK);
    const letters = hiddenLetters(cells, at);
    const flags = (before | T.maskFlags(cells, at)) + T.ONE_MASK;
    if (letters === 0 || !areCompatible(flags)) return;
    const next = cells.kind[at + 1] & LETTER ? this.fitsUnrespelled(at + 1) | HAS_GAP : -1;
    // The rules allow other entries only one conventional mask, with a letter after it.
    const markedOnly = improvised || before >= T.ONE_MASK || !(cells.kind[at + 1] & LETTER);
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

  private bearsEdit(node: number, at: number): boolean {
    return this.trie.childCount(node) <= MOST_EDIT_BRANCHES && !(this.cells.kind[at] & UNSPACED);
  }

  /** The first letter may be swapped, but not lost. */
  private swapFirst(at: number): void {
    const { cells, trie } = this;
    if (!this.bearsEdit(ROOT, at)) return;
    const second = this.follows(at + 1) & trie.letters(ROOT);
    const latin = second & ALL_LETTERS & ~letterBit(cells.key[at]);
    for (let rest = latin; rest !== 0; rest &= rest - 1)
      this.swap(trie.letterChild(ROOT, rest & -rest), at, T.SWAPPED);
    for (let index = 0; second & OTHER_LETTER && index < trie.childCount(ROOT); index++) {
      const child = trie.nthChild(ROOT, index);
      if (!isLatin(trie.key(child)) && trie.key(child) !== cells.key[at]) this.swap(child, at, T.SWAPPED);
    }
  }

  /** Makes the one edit here, after the first letter. */
  private edit(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    if (!this.bearsEdit(node, at)) return;
    const count = trie.childCount(node);
    const typed = cells.key[at];
    const isLetter = (cells.kind[at] & LETTER) !== 0;
    const followsSeparator = this.gapCount > 0 && this.gaps[this.gapCount - 1] === at;
    const atEnd = !(cells.kind[at] & WORD) && !followsSeparator;
    const here = this.fitsUnrespelled(at);
    const next = this.follows(at + 1);
    const isReplaceable = T.isReplaceable(cells, at);
    const end = T.endOfPlainWord(cells, at);
    if (isLetter && this.mayFinish(node, at + 1, end))
      this.guess(node, at + 1, flags | T.ADDED | (trie.value(node) ? T.APPENDED : 0));

    for (let index = 0; index < count && this.guesses > 0; index++) {
      const child = trie.nthChild(node, index);
      const onward = trie.letters(child);
      const key = trie.key(child);
      if (key === GAP) continue;
      if (onward & here) {
        if (this.mayFinish(child, at, end) && --this.guesses >= 0)
          this.read(child, at, flags | dropFlags(trie.key(node), key, false));
        if (key !== typed && next & (letterBit(key) || OTHER_LETTER)) this.swap(child, at, flags | T.SWAPPED);
      }
      if (atEnd && onward & (HAS_GAP | HAS_VALUE))
        this.guess(child, at, flags | dropFlags(trie.key(node), key, true));
      const mayReplace = isReplaceable && key !== typed && onward & next && trie.leadsToMarked(child);
      if (mayReplace && this.mayFinish(child, at + 1, end)) this.guess(child, at + 1, flags | T.REPLACED);
    }
  }

  /** After its one edit, a plain word must go on letter for letter to its `end`. Trying that costs less than a guess. */
  private mayFinish(from: number, first: number, end: number): boolean {
    if (end === T.NOT_PLAIN) return true;
    const { cells, trie } = this;
    let node = from;
    for (let at = first; at < end; at++) {
      const gap = trie.gap(node);
      if (gap !== ROOT && this.mayFinish(gap, at, end)) return true;
      node = trie.child(node, cells.key[at]);
      if (node === ROOT) return false;
    }
    return (trie.letters(node) & (HAS_VALUE | HAS_GAP)) !== 0;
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
      if (at === from || !(splitFlags(cells, from, at) & T.UNEVEN)) letters |= this.fitsUnrespelled(at);
      if (cells.kind[at] & WORD) break;
    }
    return letters;
  }

  /** As `Cells.fits`, less the plain letters that it could be written for, which go with no mask or edit. */
  private fitsUnrespelled(at: number): Letters {
    const { key, readings } = this.cells;
    if (key[at] <= GAP) return 0;
    if (opensDigraph(key[at], key[at + 1])) return HAS_GAP - 1;
    return (
      (letterBit(key[at]) || OTHER_LETTER) |
      (standInFlag(this.cells, at) === T.SUBSTITUTED ? readings[at] : 0)
    );
  }
}
