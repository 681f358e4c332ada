import type { Dictionary, WordSet } from '../dictionary/dictionary';
import { Compounds } from '../lexicon/compounds';
import { severityOf } from '../lexicon/grades';
import { type Entry, type Lexicon, type Spelling, withAccents } from '../lexicon/lexicon';
import type { Cells } from '../normalize/cells';
import { ACCENTED, DIGIT, INVISIBLE, LETTER, SPACE, STYLED, UNSPACED } from '../normalize/fold';
import { isLatin } from '../normalize/look-alikes';
import type { Alignment } from '../search/search';
import * as T from '../search/transformations';
import { LONG_ENTRY, PIECES_WITH_REPEATS, SHORT_ENTRY } from '../thresholds';
import type { Severity } from '../types';
import type { Context } from './context';

/** How many words nearby are of each kind. A word that is both English and foreign counts as neither. */
export interface Sentence {
  english: number;
  /** Everyday words of other languages. One of two letters counts as half, since English chat has such scraps too. */
  foreign: number;
  /** Words that no dictionary has. Each counts as half, since it may be slang or a typo. */
  unknown: number;
  /** The everyday words of the packs that are on. */
  ofPacks: number;
}

/** An alignment that is put to the rules, with the facts that several of them need. Positions are cells. */
export class Candidate implements Alignment {
  readonly spelling: Spelling;
  readonly entry: Entry;
  readonly key: string;
  readonly custom: boolean;
  readonly from: number;
  readonly to: number;
  readonly flags: number;
  readonly gaps: readonly number[];
  readonly cells: Cells;
  readonly dictionary: Dictionary;
  /** The word in which it lies. */
  readonly wordFrom: number;
  readonly wordTo: number;
  /** Whether other letters touch it. */
  readonly partial: boolean;
  /** Whether they do on a side where the entry has no wildcard. */
  readonly compound: boolean;
  /** Whether a separator holds whitespace. */
  readonly spaced: boolean;
  /** Every piece is one character, "f u c k", or in a longer word one that is repeated, "f uu c k". */
  readonly spelledOut: boolean;
  /** For `readSentence` to keep its result in. */
  sentence: Sentence | undefined = undefined;
  private spelled: string[] | undefined = undefined;
  private typedLetters: string | undefined = undefined;
  private before: string | undefined = undefined;
  private after: string | undefined = undefined;
  private typedKeys: string | undefined = undefined;

  constructor(
    readonly context: Context,
    readonly lexicon: Lexicon,
    { spelling: found, from, to, flags, gaps }: Alignment,
  ) {
    const { cells, setup } = context;
    const spelling = found.byAccents ? withAccents(found, context.accentsIn(from, to)) : found;
    const { entry } = spelling;
    this.spelling = spelling;
    this.entry = entry;
    this.key = spelling.key;
    this.custom = entry.category === 'custom';
    this.from = from;
    this.to = to;
    this.flags = flags;
    this.gaps = gaps;
    this.cells = cells;
    this.dictionary = setup.dictionary;
    this.wordFrom = this.touches(from, from - 1) ? cells.wordEdge(from, -1) : from;
    this.wordTo = this.touches(to - 1, to) ? cells.wordEdge(to - 1, 1) + 1 : to;
    this.partial = this.wordFrom < from || this.wordTo > to;
    this.compound = (this.wordFrom < from && !entry.openStart) || (this.wordTo > to && !entry.openEnd);
    this.spaced = gaps.length > 0 && this.someGap((start, end) => cells.count(start, end, SPACE));
    this.spelledOut = this.has(T.SPLIT) && !this.hasLongPiece();
  }

  private hasLongPiece(): boolean {
    const mayRepeat = this.gaps.length / 2 + 1 >= PIECES_WITH_REPEATS;
    return this.somePiece((from, to) => (mayRepeat ? this.cells.next[from] : from + 1) < to);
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

  /** The letters of its word that lie before it. */
  get left(): string {
    this.before ??= this.spell(this.wordFrom, this.from);
    return this.before;
  }

  get right(): string {
    this.after ??= this.spell(this.to, this.wordTo);
    return this.after;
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

  /** It has so many innocent neighbours that few disguises count: "ass". */
  get short(): boolean {
    return this.key.length < SHORT_ENTRY;
  }

  /** It is seldom spelled by chance. */
  get long(): boolean {
    return this.key.length >= LONG_ENTRY;
  }

  /** No innocent word resembles its entry, which therefore counts anywhere: "fuck". */
  get distinctive(): boolean {
    return this.entry.compounds === Compounds.anywhere;
  }

  /** Few innocent words resemble its entry, so that anything may follow it: "shit". Every distinctive entry stands out. */
  get standsOut(): boolean {
    return this.entry.compounds >= Compounds.anySuffix;
  }

  /** With styled or accented letters, or invisible characters. */
  get styled(): boolean {
    const { cells, from, to } = this;
    if (cells.ascii) return cells.count(from, to - 1, INVISIBLE) > 0;
    return this.accents + cells.count(from, to, STYLED) + cells.count(from, to - 1, INVISIBLE) > 0;
  }

  /** Whether a separator holds more than whitespace. */
  get punctuated(): boolean {
    return this.someGap((start, end) => this.cells.count(start, end, SPACE) < end - start);
  }

  get decorated(): boolean {
    return this.punctuated || this.styled;
  }

  /** In pieces that are not all single letters, in a script that has spaces. */
  get inPieces(): boolean {
    return this.gaps.length > 0 && !this.spelledOut && !(this.cells.kind[this.from] & UNSPACED);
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

  /** Its characters in lower case and without style, separators and stand-ins included. */
  get keys(): string {
    this.typedKeys ??= this.cells.keys(this.from, this.to);
    return this.typedKeys;
  }

  /** Where the word in which it lies begins in the view. */
  get start(): number {
    return this.cells.start[this.wordFrom];
  }

  get end(): number {
    return this.cells.end[this.wordTo - 1];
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
    const { gaps } = this;
    for (let at = 0; at < gaps.length; at += 2) if (test(gaps[at], gaps[at + 1], at / 2)) return true;
    return false;
  }

  /** The same for each piece that the separators cut it into. */
  somePiece(test: (from: number, to: number, index: number) => unknown): boolean {
    const { gaps } = this;
    for (let at = 0; at <= gaps.length; at += 2)
      if (test(at > 0 ? gaps[at - 1] : this.from, at < gaps.length ? gaps[at] : this.to, at / 2)) return true;
    return false;
  }

  get pieces(): string[] {
    if (this.spelled) return this.spelled;
    const pieces: string[] = [];
    this.somePiece((from, to) => {
      pieces.push(this.spell(from, to));
    });
    this.spelled = pieces;
    return pieces;
  }

  /** Its letters as they were typed, without separators and with each stand-in as its likeliest letter. */
  get typed(): string {
    this.typedLetters ??= this.readLetters();
    return this.typedLetters;
  }

  private readLetters(): string {
    // Where stand-ins are the only change of letters, each is the letter that the entry has there: "6rumble".
    const asListed = this.has(T.MASKED) || !this.has(T.REPEATED | T.RESPELLED | T.EDITS);
    if (asListed) return this.has(T.PHRASE | T.JOINED) ? this.key.replaceAll(' ', '') : this.key;
    return this.gaps.length > 0 ? this.pieces.join('') : this.pieces[0];
  }

  /** Its entry's, unless the filter's own words give it another. */
  get severity(): Severity {
    const { selection } = this.context.setup;
    if (!selection.grades?.size) return this.entry.severity;
    return severityOf(this.spelling, selection, [this.cells.keys(this.wordFrom, this.wordTo), this.word]);
  }

  /** The whole word that it lies in. */
  get word(): string {
    return this.partial ? this.left + this.typed + this.right : this.typed;
  }
}
