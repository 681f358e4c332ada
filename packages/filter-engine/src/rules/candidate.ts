import { type Dictionary, LONGEST_WORD } from '../dictionary/dictionary';
import type { Entry, Lexicon, Spelling } from '../lexicon/lexicon';
import type { Cells } from '../normalize/cells';
import { ACCENTED, DIGIT, INVISIBLE, LETTER, SPACE, STYLED } from '../normalize/fold';
import {
  type Alignment,
  EDITS,
  GUESSED,
  JOINED,
  MASKED,
  ONE_MASK,
  REPEATED,
  RESPELLED,
  SPLIT,
  SUBSTITUTED,
} from '../search/transformations';
import type { Context } from './context';

/** An alignment that is put to the rules, with the facts that several of them need. Positions are cells. */
export class Candidate implements Alignment {
  readonly spelling: Spelling;
  readonly entry: Entry;
  readonly key: string;
  readonly from: number;
  readonly to: number;
  readonly flags: number;
  readonly gaps: number[];
  readonly cells: Cells;
  readonly dictionary: Dictionary;
  /** Whether other letters touch it, on a side where the entry has no wildcard. */
  readonly compound: boolean;
  /** Whether other letters touch it at all. */
  readonly partial: boolean;
  private known: { typed?: string; word?: string; pieces?: string[]; wordFrom?: number; wordTo?: number } = {
    typed: undefined,
    word: undefined,
    pieces: undefined,
    wordFrom: undefined,
    wordTo: undefined,
  };

  constructor(
    readonly context: Context,
    readonly lexicon: Lexicon,
    { spelling, from, to, flags, gaps }: Alignment,
  ) {
    this.spelling = spelling;
    this.entry = spelling.entry;
    this.key = spelling.key;
    this.from = from;
    this.to = to;
    this.flags = flags;
    this.gaps = gaps;
    this.cells = context.cells;
    this.dictionary = context.setup.dictionary;
    const [before, after] = [this.touches(from, from - 1), this.touches(to - 1, to)];
    this.partial = before || after;
    this.compound = (before && !this.entry.openStart) || (after && !this.entry.openEnd);
  }

  /** Whether the cell beyond an edge is a letter of the same word, as the "l" of "class" and "cl@ss" is. */
  private touches(edge: number, beyond: number): boolean {
    const { cells } = this;
    if (cells.kind[edge] & LETTER) return cells.joined(Math.max(edge, beyond));
    return (this.flags & (SUBSTITUTED | MASKED)) !== 0 && (cells.kind[beyond] & LETTER) !== 0;
  }

  has(flags: number): boolean {
    return (this.flags & flags) !== 0;
  }

  /** Whether a word is a proper spelling of some entry of the same list. */
  isListed(word: string): boolean {
    const { trie } = this.lexicon;
    return trie.value(trie.follow(word))?.exact === true;
  }

  get custom(): boolean {
    return this.entry.category === 'custom';
  }

  /** Letter for letter a proper spelling, whatever its style. */
  get literal(): boolean {
    return this.spelling.exact && !(this.flags & GUESSED);
  }

  /** With styled or accented letters, invisible characters, or symbols between the words of a phrase. */
  get decorated(): boolean {
    const { cells, from, to, gaps } = this;
    for (let index = 0; index < gaps.length; index += 2)
      if (cells.count(gaps[index], gaps[index + 1], SPACE) < gaps[index + 1] - gaps[index]) return true;
    return cells.count(from, to, STYLED | ACCENTED) + cells.count(from, to - 1, INVISIBLE) > 0;
  }

  /** Typed as it is listed, in any letter case. */
  get direct(): boolean {
    if (this.literal && !this.compound && !this.decorated) return true;
    const { word } = this.entry;
    if (!this.custom || this.compound || this.to - this.from > 2 * word.length) return false;
    const typed = this.context.view.text.slice(this.cells.start[this.from], this.cells.end[this.to - 1]);
    return typed.toLowerCase().normalize() === word.toLowerCase().normalize();
  }

  get masks(): number {
    return Math.floor(this.flags / ONE_MASK);
  }

  get letters(): number {
    return this.cells.countLetters(this.from, this.to);
  }

  get digits(): number {
    return this.cells.count(this.from, this.to, DIGIT);
  }

  /** The first cell of the word that it lies in. */
  get wordFrom(): number {
    this.known.wordFrom ??= this.touches(this.from, this.from - 1)
      ? this.cells.wordEdge(this.from, -1)
      : this.from;
    return this.known.wordFrom;
  }

  get wordTo(): number {
    this.known.wordTo ??= this.touches(this.to - 1, this.to)
      ? this.cells.wordEdge(this.to - 1, 1) + 1
      : this.to;
    return this.known.wordTo;
  }

  /** The letters that touch it on either side. */
  get left(): string {
    return this.cells.spell(this.wordFrom, this.from);
  }

  get right(): string {
    return this.cells.spell(this.to, this.wordTo);
  }

  /** The first and past-the-last cell of each piece that its separators cut it into. */
  get bounds(): number[] {
    return [this.from, ...this.gaps, this.to];
  }

  get pieces(): string[] {
    if (!this.known.pieces) {
      const { bounds, cells } = this;
      this.known.pieces = [];
      for (let index = 0; index < bounds.length; index += 2)
        this.known.pieces.push(
          cells.spell(bounds[index], Math.min(bounds[index + 1], bounds[index] + 2 * LONGEST_WORD)),
        );
    }
    return this.known.pieces;
  }

  /** Its letters as they were typed, without separators and with each stand-in as its likeliest letter. */
  get typed(): string {
    // Where stand-ins are the only change of letters, each is the letter that the entry has there: "6rumble".
    const letterForLetter = this.has(SUBSTITUTED) && !this.has(REPEATED | RESPELLED | JOINED | EDITS);
    this.known.typed ??=
      letterForLetter || this.has(MASKED) ? this.key.replaceAll(' ', '') : this.pieces.join('');
    return this.known.typed;
  }

  /** The whole word that it lies in. */
  get word(): string {
    this.known.word ??= this.partial ? this.left + this.typed + this.right : this.typed;
    return this.known.word;
  }

  /** Whether a separator holds whitespace. */
  get spaced(): boolean {
    const { cells, gaps } = this;
    for (let index = 0; index < gaps.length; index += 2)
      if (cells.count(gaps[index], gaps[index + 1], SPACE) > 0) return true;
    return false;
  }

  /** Every piece is one character, "f u c k", or in a longer word one that is repeated, "f uu c k". */
  get spelledOut(): boolean {
    if (!this.has(SPLIT)) return false;
    const { bounds, cells } = this;
    const mayRepeat = this.gaps.length > 4;
    for (let index = 0; index < bounds.length; index += 2)
      if ((mayRepeat ? cells.next[bounds[index]] : bounds[index] + 1) < bounds[index + 1]) return false;
    return true;
  }
}
