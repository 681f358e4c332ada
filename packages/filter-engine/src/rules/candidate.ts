import type { Dictionary, WordSet } from '../dictionary/dictionary';
import type { Entry, Lexicon, Spelling } from '../lexicon/lexicon';
import type { Cells } from '../normalize/cells';
import { ACCENTED, DIGIT, INVISIBLE, LETTER, SPACE, STYLED } from '../normalize/fold';
import { isLatin } from '../normalize/look-alikes';
import type { Alignment } from '../search/search';
import * as T from '../search/transformations';
import type { Context } from './context';

/** An alignment that is put to the rules, with the facts that several of them need. Positions are cells. */
export class Candidate implements Alignment {
  readonly spelling: Spelling;
  readonly entry: Entry;
  readonly key: string;
  readonly custom: boolean;
  readonly from: number;
  readonly to: number;
  readonly flags: number;
  readonly gaps: number[];
  readonly cells: Cells;
  readonly dictionary: Dictionary;
  /** The word in which it lies. */
  readonly wordFrom: number;
  readonly wordTo: number;
  /** Whether other letters touch it. */
  readonly partial: boolean;
  /** Whether they do on a side where the entry has no wildcard. */
  readonly compound: boolean;
  /** Those letters. */
  readonly left: string;
  readonly right: string;
  /** Whether a separator holds whitespace. */
  readonly spaced: boolean;
  /** Every piece is one character, "f u c k", or in a longer word one that is repeated, "f uu c k". */
  readonly spelledOut: boolean;
  private spelled: string[] | undefined;

  constructor(
    readonly context: Context,
    readonly lexicon: Lexicon,
    { spelling, from, to, flags, gaps }: Alignment,
  ) {
    [this.spelling, this.entry, this.key] = [spelling, spelling.entry, spelling.key];
    [this.from, this.to, this.flags, this.gaps] = [from, to, flags, gaps];
    const { cells, setup } = context;
    [this.cells, this.dictionary] = [cells, setup.dictionary];
    this.custom = this.entry.category === 'custom';
    this.wordFrom = this.touches(from, from - 1) ? cells.wordEdge(from, -1) : from;
    this.wordTo = this.touches(to - 1, to) ? cells.wordEdge(to - 1, 1) + 1 : to;
    this.left = this.spell(this.wordFrom, from);
    this.right = this.spell(to, this.wordTo);
    this.partial = this.wordFrom < from || this.wordTo > to;
    this.compound =
      (this.wordFrom < from && !this.entry.openStart) || (this.wordTo > to && !this.entry.openEnd);
    this.spaced = gaps.length > 0 && this.someGap((start, end) => cells.count(start, end, SPACE));
    const isLong = (start: number, end: number) => (gaps.length > 4 ? cells.next[start] : start + 1) < end;
    this.spelledOut = this.has(T.SPLIT) && !this.somePiece(isLong);
  }

  /** Whether the cell beyond an edge is a letter of the same word, as the "l" of "class" and "cl@ss" is. */
  private touches(edge: number, beyond: number): boolean {
    const { cells } = this;
    if (cells.kind[edge] & LETTER) return cells.joined(Math.max(edge, beyond));
    return this.has(T.SUBSTITUTED | T.MASKED) && (cells.kind[beyond] & LETTER) !== 0;
  }

  has(flags: number): boolean {
    return (this.flags & flags) !== 0;
  }

  /** The likeliest spelling of a stretch of cells, in the alphabet of the entry. */
  spell(from: number, to: number): string {
    const { cells } = this;
    const { language } = this.entry;
    if (!language) return cells.spell(from, to);
    const lookAlikes = isLatin(this.key.charCodeAt(0)) ? undefined : language.lookAlikes;
    return cells.spell(from, to, (key) =>
      key > 127 && language.pack.letters.includes(String.fromCodePoint(key))
        ? key
        : lookAlikes?.get(key)?.[0],
    );
  }

  /** The innocent words of the entry's own language. */
  get ownWords(): WordSet {
    return this.dictionary.of(this.entry.language?.pack.words);
  }

  /** How many of its letters have an accent that the entry's language does not use. */
  get accents(): number {
    return this.context.countForeignLetters(this.from, this.to, ACCENTED, this.entry.language);
  }

  /** The spelling of the same list that a word is, if any. */
  listed(word: string): Spelling | undefined {
    return this.lexicon.trie.value(this.lexicon.trie.follow(word));
  }

  /** Letter for letter a proper spelling, whatever its style. */
  get literal(): boolean {
    return this.spelling.exact && !this.has(T.GUESSED);
  }

  /** A proper spelling of a word that people often disguise, which makes a guess likelier to be right. */
  get likely(): boolean {
    return this.spelling.exact && this.entry.oftenDisguised;
  }

  /** With styled or accented letters, invisible characters, or symbols between the words of a phrase. */
  get decorated(): boolean {
    const { cells, from, to } = this;
    if (this.someGap((start, end) => cells.count(start, end, SPACE) < end - start)) return true;
    return this.accents + cells.count(from, to, STYLED) + cells.count(from, to - 1, INVISIBLE) > 0;
  }

  /** Typed as it is listed, in any letter case. */
  get direct(): boolean {
    if (this.literal && !this.compound && !this.decorated) return true;
    if (!this.custom || this.compound || this.to - this.from > 2 * this.entry.word.length) return false;
    return this.text.toLowerCase().normalize() === this.entry.word.toLowerCase().normalize();
  }

  get text(): string {
    return this.context.view.text.slice(this.cells.start[this.from], this.cells.end[this.to - 1]);
  }

  get masks(): number {
    return Math.floor(this.flags / T.ONE_MASK);
  }

  get letters(): number {
    return this.cells.countLetters(this.from, this.to);
  }

  get digits(): number {
    return this.cells.count(this.from, this.to, DIGIT);
  }

  /** Tests the first and past-the-last cell of each separator. */
  someGap(test: (from: number, to: number, index: number) => unknown): boolean {
    return this.gaps.some((from, at) => at % 2 === 0 && test(from, this.gaps[at + 1], at / 2));
  }

  /** The same for each piece that the separators cut it into. */
  somePiece(test: (from: number, to: number, index: number) => unknown): boolean {
    for (let at = 0; at <= this.gaps.length; at += 2)
      if (test(at > 0 ? this.gaps[at - 1] : this.from, this.gaps[at] ?? this.to, at / 2)) return true;
    return false;
  }

  get pieces(): string[] {
    if (this.spelled) return this.spelled;
    const pieces: string[] = [];
    this.somePiece((from, to) => !pieces.push(this.spell(from, to)));
    this.spelled = pieces;
    return pieces;
  }

  /** Its letters as they were typed, without separators and with each stand-in as its likeliest letter. */
  get typed(): string {
    // Where stand-ins are the only change of letters, each is the letter that the entry has there: "6rumble".
    const asListed = this.has(T.MASKED) || !this.has(T.REPEATED | T.RESPELLED | T.EDITS);
    if (asListed) return this.has(T.PHRASE | T.JOINED) ? this.key.replaceAll(' ', '') : this.key;
    return this.gaps.length > 0 ? this.pieces.join('') : this.pieces[0];
  }

  /** The whole word that it lies in. */
  get word(): string {
    return this.left + this.typed + this.right;
  }
}
