import { CLOSING_PUNCTUATION } from '../prefilter/tokens';
import { LONGEST_WORD, MOST_SEPARATING_DIGITS, MOST_STAND_INS } from '../thresholds';
import type { Glyph } from './fold';
import {
  ACCENTED,
  ASCII,
  DIGIT,
  fold,
  INVISIBLE,
  LETTER,
  MASK,
  SPACE,
  STYLED,
  TRAILING,
  UNSPACED,
  WORD,
} from './fold';
import { compose, isJamo } from './hangul';
import { asciiSet, firstLetter, isLatin, lettersThatFit } from './look-alikes';
import { readUpsideDown } from './upside-down';

/** A space before the text and blanks after it let readers look to either side without a bounds check. */
const BLANKS = 4;
const USUAL_CAPACITY = 4096;
const EXCLAMATION_MARK = 33;
const HYPHEN = 45;
const ASCII_FITS = Int32Array.from(ASCII, ({ key, readings }) => lettersThatFit(key, readings));
const isClosingPunctuation = asciiSet(CLOSING_PUNCTUATION);
/** Masks too, if they are beside one: "f@#king". */
const isGrawlix = asciiSet('@$&');
const isOpeningBracket = asciiSet('([{<');

/** Folded text, one cell for each visible character, in buffers that are reused from text to text. */
export class Cells {
  length = 0;
  /** Whether the text was all ASCII. */
  ascii = true;
  key = new Int32Array(0);
  kind = new Int32Array(0);
  readings = new Int32Array(0);
  /** Every letter that the cell could be read as, alone or with those after it, and perhaps more. */
  fits = new Int32Array(0);
  /** Where the cell lies in the text. */
  start = new Int32Array(0);
  end = new Int32Array(0);
  /** The next cell that differs from this one, so that a run of any length is one step. */
  next = new Int32Array(0);

  read(text: string): this {
    // A character folds to three cells at most.
    const needed = 1 + text.length * 3 + BLANKS;
    if (needed > this.key.length) this.allocate(Math.max(needed, 256));
    this.length = 0;
    this.ascii = true;
    this.add(ASCII[32], -1, -1);
    for (let at = this.readPlain(text, 0); at < text.length; at = this.readPlain(text, at)) {
      const code = text.codePointAt(at) as number;
      const end = at + (code > 0xffff ? 2 : 1);
      if (code < 128) this.add(ASCII[code], at, end);
      else {
        this.ascii = false;
        for (const glyph of fold(code))
          if (!(isJamo(glyph.key) && this.addToSyllable(glyph, text, end))) this.add(glyph, at, end);
      }
      at = end;
    }
    this.link();
    if (!this.ascii) readUpsideDown(this);
    return this;
  }

  /** Gives back the memory that an unusually long text took. */
  release(): void {
    if (this.key.length > USUAL_CAPACITY * 4) this.allocate(0);
  }

  /** Whether cells `at - 1` and `at` are letters of one word. */
  joined(at: number): boolean {
    const before = this.kind[at - 1];
    const kind = this.kind[at];
    return (before & kind & LETTER) !== 0 && (!((before | kind) & UNSPACED) || (kind & TRAILING) !== 0);
  }

  /** Whether the cell is a letter or digit, or a symbol that may stand for one. */
  wordLike(at: number): boolean {
    return at >= 0 && at < this.length && ((this.kind[at] & WORD) !== 0 || this.readings[at] !== 0);
  }

  /** The likeliest letter for a cell, or else its key. */
  letter(at: number): number {
    const key = this.key[at];
    return isLatin(key) || this.readings[at] === 0 ? key : firstLetter(this.readings[at]);
  }

  /** The likeliest spelling of a stretch of cells, without its separators. `read` may give another letter for a key. */
  spell(from: number, to: number, read?: (key: number) => number | undefined): string {
    let word = '';
    for (let at = from; at < to && word.length < 2 * LONGEST_WORD; at++)
      if (this.wordLike(at)) word += String.fromCharCode(read?.(this.key[at]) ?? this.letter(at));
    return word;
  }

  /** A letter, digit or stand-in with none on either side. */
  isLone(at: number): boolean {
    return this.wordLike(at) && !((this.kind[at - 1] | this.kind[at + 1]) & WORD);
  }

  /** Whether the cells from `at` on are these ASCII characters. */
  spells(at: number, keys: string): boolean {
    for (let offset = 0; offset < keys.length; offset++)
      if (this.key[at + offset] !== keys.charCodeAt(offset)) return false;
    return true;
  }

  /** Whether so many cells from `at` on are the same as those from `other` on. */
  repeats(at: number, other: number, count: number): boolean {
    for (let offset = 0; offset < count; offset++)
      if (this.key[at + offset] !== this.key[other + offset]) return false;
    return true;
  }

  /** The keys of a stretch of cells, as far as a word could be long. */
  keys(from: number, to: number): string {
    let keys = '';
    for (let at = from; at < to && at - from < 2 * LONGEST_WORD; at++)
      keys += String.fromCharCode(this.key[at]);
    return keys;
  }

  /** How many cells are of one of these kinds. */
  count(from: number, to: number, kinds: number): number {
    let count = 0;
    for (let at = from; at < to; at++) if (this.kind[at] & kinds) count++;
    return count;
  }

  /** Letters and their look-alikes outside ASCII. A run of one character counts once. */
  countLetters(from: number, to: number): number {
    let count = 0;
    for (let at = from; at < to; at = this.next[at])
      if (this.kind[at] & LETTER || (this.key[at] > 127 && this.readings[at] !== 0)) count++;
    return count;
  }

  /** The last letter of the word, going left or right from a cell of it. Stand-ins count where letters lie beyond them. */
  wordEdge(from: number, step: 1 | -1, acrossHyphens = false): number {
    let last = from;
    const limit = Math.min(this.length, Math.max(0, from + step * (LONGEST_WORD + 1)));
    for (let at = from + step; step * at < step * limit; at += step) {
      const key = this.key[at];
      if (this.kind[at] & UNSPACED) break;
      if (this.kind[at] & LETTER) last = at;
      else if (Math.abs(at - last) > MOST_STAND_INS || (isOpeningBracket(key) && at !== from + step)) break;
      else if (this.readings[at] === 0 && !(acrossHyphens && key === HYPHEN)) break;
    }
    return last;
  }

  /** Reads on while the text is visible ASCII, and returns where it stopped. */
  private readPlain(text: string, from: number): number {
    const { key, kind, readings, fits, start, end } = this;
    let cell = this.length;
    let at = from;
    for (; at < text.length; at++, cell++) {
      const code = text.charCodeAt(at);
      if (code > 126 || code < 32) break;
      const glyph = ASCII[code];
      key[cell] = glyph.key;
      kind[cell] = glyph.kind;
      readings[cell] = glyph.readings;
      fits[cell] = ASCII_FITS[code];
      start[cell] = at;
      end[cell] = at + 1;
    }
    this.length = cell;
    return at;
  }

  private add(glyph: Glyph, start: number, end: number): void {
    const last = this.length - 1;
    // A Thai or Hindi vowel sign on a Latin letter is decoration.
    if (glyph.key === 0 || (glyph.kind & TRAILING && this.key[last] < 128)) {
      this.kind[last] |= glyph.kind & INVISIBLE ? INVISIBLE : STYLED | ACCENTED;
      if (!(glyph.kind & INVISIBLE)) this.end[last] = end;
      return;
    }
    const at = this.length++;
    this.key[at] = glyph.key;
    this.kind[at] = glyph.kind;
    this.readings[at] = glyph.readings;
    this.fits[at] = lettersThatFit(glyph.key, glyph.readings);
    this.start[at] = start;
    this.end[at] = end;
  }

  /** Returns whether the Korean letter that ends at `end` became part of the last cell. */
  private addToSyllable({ key }: Glyph, text: string, end: number): boolean {
    const last = this.length - 1;
    const isLoose = this.end[last] - this.start[last] > 1;
    const syllable = compose(this.key[last], isLoose, key, text.charCodeAt(end));
    if (syllable === 0) return false;
    this.key[last] = syllable;
    this.end[last] = end;
    return true;
  }

  private link(): void {
    const { key, kind, readings, fits, next, length } = this;
    for (let at = length; at < length + BLANKS; at++) key[at] = kind[at] = readings[at] = fits[at] = 0;
    for (let at = length - 1; at >= 0; at--) {
      next[at] = key[at] === key[at + 1] ? next[at + 1] : at + 1;
      if (!(kind[at] & (LETTER | SPACE))) this.readByNeighbours(at);
    }
  }

  /** Some signs are one thing or another by what is beside them. */
  private readByNeighbours(at: number): void {
    const { key, kind, readings } = this;
    if (isGrawlix(key[at]) && (kind[at - 1] | kind[at + 1]) & MASK) kind[at] |= MASK;
    if (kind[at] & DIGIT && kind[at + 1] & UNSPACED) this.readAsSeparator(at);
    if (key[at] !== EXCLAMATION_MARK || key[at - 1] === 32) return;
    // After a word it is punctuation and no letter: "lol!".
    let after = at + 1;
    while (isClosingPunctuation(key[after]) && key[after] !== EXCLAMATION_MARK) after++;
    if (key[after] <= 32 || (key[after] === EXCLAMATION_MARK && readings[after] === 0)) readings[at] = 0;
  }

  /** A few digits between two syllables only separate them: "시1발". */
  private readAsSeparator(last: number): void {
    const { kind } = this;
    let before = last;
    while (kind[before] & DIGIT && last - before < MOST_SEPARATING_DIGITS) before--;
    if (kind[before] & UNSPACED) kind.fill(0, before + 1, last + 1);
  }

  private allocate(capacity: number): void {
    for (const field of ['key', 'kind', 'readings', 'fits', 'start', 'end', 'next'] as const)
      this[field] = new Int32Array(capacity);
  }
}

const scratch = new Cells();

/** Folds an entry as text is folded, with single spaces between its words. */
export function foldEntry(entry: string): string {
  if (/^[a-z]*$/.test(entry)) return entry;
  const { key, length } = scratch.read(entry);
  // Spreading a typed array goes through its iterator, which is several times slower.
  return (Reflect.apply(String.fromCodePoint, undefined, key.subarray(0, length)) as string)
    .replace(/ +/g, ' ')
    .trim();
}
