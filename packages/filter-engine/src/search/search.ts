import type { Spelling } from '../lexicon/lexicon';
import { GAP, ROOT, type Trie } from '../lexicon/trie';
import type { Cells } from '../normalize/cells';
import { LETTER, MASK, UNSPACED, WORD } from '../normalize/fold';
import { DIGRAPHS, isLatin, letterBit, opensDigraph } from '../normalize/look-alikes';
import { LONGEST_SEPARATOR, MOST_EDIT_BRANCHES } from '../thresholds';
import {
  ADDED,
  type Alignment,
  areCompatible,
  DROPPED,
  EDITS,
  GUESSES,
  hiddenLetters,
  IMPROVISED_MASK,
  isWordEdge,
  JOINED,
  MASKED,
  MIXED_REPEAT,
  ONE_MASK,
  PHRASE,
  REPEATED,
  REPLACED,
  RESPELLED,
  SKIPPED_MASK,
  SPLIT,
  SUBSTITUTED,
  SWAPPED,
  standInFlag,
} from './transformations';

/** In a dense list nearly every node is a spelling, and noting one costs as much as several guesses. */
const GUESSES_PER_ALIGNMENT = 3;

/**
 * Follows every reading of the cells down a trie, depth first and the most literal first, until its guesses are
 * spent. `test/reference.ts` says the same without the trie and the pruning.
 */
export class Search {
  /** Called where the cells end at a node, for a caller that has only part of a text. */
  onEnd: ((node: number, flags: number) => void) | undefined = undefined;
  guesses = 0;
  private trie!: Trie<Spelling>;
  private found: Alignment[] = [];
  private from = 0;
  private barred = 0;
  /** The second letter of a swap, which the next cell must be. */
  private owed = 0;
  private readonly gaps: number[] = [];

  constructor(private readonly cells: Cells) {}

  /** The alignments that begin at `from` and use no `barred` transformation. If edits are not barred, each has one. */
  run(trie: Trie<Spelling>, from: number, barred: number, guesses: number): readonly Alignment[] {
    if (this.found.length > 0) this.found = [];
    this.trie = trie;
    this.from = from;
    this.barred = barred;
    this.guesses = guesses;
    this.read(ROOT, from, 0);
    if (!(barred & EDITS)) this.edit(ROOT, from, 0);
    return this.found;
  }

  /** The cells before `at` have led to `node`. */
  private arrive(node: number, at: number, flags: number): void {
    if (flags & GUESSES && (flags & this.barred || !areCompatible(flags) || --this.guesses < 0)) return;
    const { cells, trie } = this;
    const spelling = trie.value(node);
    if (spelling !== undefined && this.owed === 0) this.note(spelling, at, flags);
    const editable = !((this.barred | flags) & EDITS);
    if (at < cells.length) {
      this.read(node, at, flags);
      const gap = trie.gap(node);
      if (gap && this.owed === 0) this.read(gap, at, flags | JOINED);
    }
    if (!(cells.kind[at] & WORD)) this.skip(node, at, flags);
    if (editable) this.edit(node, at, flags);
    else if (!(cells.kind[at] & LETTER)) this.mask(node, at, flags);
  }

  private note(first: Spelling, to: number, flags: number): void {
    if (!(this.barred & EDITS) && !(flags & EDITS && isWordEdge(this.cells, to))) return;
    for (let spelling: Spelling | undefined = first; spelling; spelling = spelling.other) {
      if (flags & GUESSES) this.guesses -= GUESSES_PER_ALIGNMENT;
      this.found.push({ spelling, from: this.from, to, flags, gaps: this.gaps.slice() });
    }
  }

  /** Takes the cell for itself, for a repeat of the last letter, or for a letter that it resembles. */
  private read(node: number, at: number, flags: number): void {
    const { cells, trie, owed } = this;
    const key = cells.key[at];
    if (key === GAP) return;
    const readings = cells.readings[at];
    if (owed !== 0) {
      this.owed = 0;
      if (key === owed) this.arrive(node, at + 1, flags);
      else if (readings & letterBit(owed)) this.arrive(node, at + 1, flags | standInFlag(cells, at));
      this.owed = owed;
      return;
    }
    const literal = trie.child(node, key);
    if (literal) this.arrive(literal, at + 1, flags);

    const last = trie.key(node);
    if (key === last) {
      if ((cells.kind[at] & (LETTER | UNSPACED)) === LETTER)
        this.arrive(node, cells.next[at], flags | REPEATED);
    } else if (readings & letterBit(last)) {
      const repeated = flags | REPEATED | standInFlag(cells, at);
      // Once only, or "1!|1!|" has too many readings.
      if (key === cells.key[at - 1]) this.arrive(node, cells.next[at], repeated);
      else if (!isLatin(key) && !(flags & MIXED_REPEAT))
        this.arrive(node, cells.next[at], repeated | MIXED_REPEAT);
    }
    const letters = trie.letters(node);
    for (let rest = letters & readings & ~letterBit(key); rest !== 0 && this.guesses > 0; rest &= rest - 1)
      this.arrive(trie.letterChild(node, rest & -rest), at + 1, flags | standInFlag(cells, at));
    if (!opensDigraph(key, cells.key[at + 1])) return;
    for (const { keys, letter, plain } of DIGRAPHS) {
      if (letters & letter && cells.spells(at, keys))
        this.arrive(
          trie.letterChild(node, letter),
          at + keys.length,
          flags | (plain ? RESPELLED : SUBSTITUTED),
        );
    }
  }

  /** Steps over separators, stopping at each in case it stands for a letter, as the "!" in "s-h-!-t" does. */
  private skip(node: number, from: number, before: number): void {
    const { cells, trie, gaps } = this;
    let flags = before;
    const gap = this.owed === 0 ? trie.gap(node) : ROOT;
    let at = from;
    for (let count = 0; count < LONGEST_SEPARATOR && at < cells.length && !(cells.kind[at] & WORD); count++) {
      // The one space of a plainly typed phrase is no guess.
      if ((count > 0 || !gap) && --this.guesses < 0) return;
      if (cells.kind[at] & MASK) flags |= SKIPPED_MASK;
      if (!areCompatible(flags)) return;
      at = cells.next[at];
      if (at === cells.length || cells.key[at] === GAP) continue;
      gaps.push(from, at);
      if (gap) this.read(gap, at, flags | PHRASE);
      if (!(this.barred & SPLIT || flags & IMPROVISED_MASK)) {
        this.read(node, at, flags | SPLIT);
        if ((this.barred | flags) & EDITS) this.mask(node, at, flags | SPLIT);
        else this.edit(node, at, flags | SPLIT);
      }
      gaps.length -= 2;
    }
    if (at === cells.length) this.onEnd?.(node, flags);
  }

  /** Takes the cell for a hidden letter. The widest guess, so it is tried last. */
  private mask(node: number, at: number, before: number): void {
    const { cells, trie, gaps } = this;
    const letters =
      this.barred & MASKED || before & (RESPELLED | SKIPPED_MASK) ? 0 : hiddenLetters(cells, at);
    if (letters === 0) return;
    const improvised = !(cells.kind[at] & MASK);
    const flags = (before | MASKED | (improvised ? IMPROVISED_MASK : 0)) + ONE_MASK;
    if (!areCompatible(flags)) return;
    const next = letterBit(cells.key[at + 1]);
    // The rules allow other entries only one conventional mask, with a letter after it.
    const markedOnly = improvised || before >= ONE_MASK || !(cells.kind[at + 1] & LETTER);
    const isSpace = cells.key[at] === GAP;
    if (isSpace) gaps.push(at, at + 1);
    for (let index = trie.childCount(node) - 1; index >= 0 && this.guesses > 0; index--) {
      const child = trie.nthChild(node, index);
      const key = trie.key(child);
      if (!(letters & letterBit(key) || (key > 127 && !improvised))) continue;
      if (markedOnly && !trie.leadsToMarked(child)) continue;
      if (
        !next ||
        trie.letters(child) & next ||
        trie.gap(child) ||
        (key > 127 && trie.hasOtherChildren(child))
      )
        this.arrive(child, at + 1, flags);
    }
    if (isSpace) gaps.length -= 2;
  }

  /** Makes the one edit here. The first letter may be swapped, but not lost. */
  private edit(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const count = trie.childCount(node);
    if (count > MOST_EDIT_BRANCHES || cells.kind[at] & UNSPACED) return;
    const isLetter = (cells.kind[at] & LETTER) !== 0;
    const inside = node !== ROOT;
    const atEnd = inside && !(cells.kind[at] & WORD) && this.gaps.at(-1) !== at;
    if (inside && isLetter) this.arrive(node, at + 1, flags | ADDED);

    for (let index = 0; index < count && this.guesses > 0; index++) {
      const child = trie.nthChild(node, index);
      const key = trie.key(child);
      if (key === GAP) continue;
      if (this.mayRead(child, at)) {
        if (inside) this.read(child, at, flags | DROPPED);
        this.owed = key;
        if (key !== cells.key[at]) this.swap(child, at, flags | SWAPPED);
        this.owed = 0;
      }
      if (atEnd && (trie.value(child) || trie.gap(child))) this.arrive(child, at, flags | DROPPED);
      if (inside && isLetter && key !== cells.key[at] && this.mayRead(child, at + 1, true))
        this.arrive(child, at + 1, flags | REPLACED);
    }
  }

  /** Reads the cell as the letter after the one that is owed. */
  private swap(node: number, at: number, flags: number): void {
    const { cells, trie } = this;
    const key = cells.key[at];
    const literal = key === GAP ? ROOT : trie.child(node, key);
    if (literal) this.arrive(literal, at + 1, flags);
    if (standInFlag(cells, at) === RESPELLED) return;
    for (let rest = trie.letters(node) & cells.readings[at] & ~letterBit(key); rest !== 0; rest &= rest - 1)
      this.arrive(trie.letterChild(node, rest & -rest), at + 1, flags | SUBSTITUTED);
  }

  /** False only if the cell is a plain letter that leads nowhere from the node. */
  private mayRead(node: number, at: number, acrossGap = false): boolean {
    const { cells, trie } = this;
    const key = cells.key[at];
    if (cells.readings[at] !== 0 && standInFlag(cells, at) === SUBSTITUTED) return true;
    if (!isLatin(key)) return acrossGap || !!trie.child(node, key) || opensDigraph(key, cells.key[at + 1]);
    if (trie.letters(node) & letterBit(key)) return true;
    return opensDigraph(key, cells.key[at + 1]) || (acrossGap && trie.gap(node) !== ROOT);
  }
}
