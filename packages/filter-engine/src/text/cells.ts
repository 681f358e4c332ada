import {
  ACCENTED,
  ASCII,
  fold,
  type Glyph,
  INVISIBLE,
  LETTER,
  STYLED,
  TRAILING,
  UNSPACED,
  WORD,
} from './fold';
import { firstLetter, isLatin } from './readings';

/** A space before the text and blanks after it let readers look to either side without a bounds check. */
const BLANKS = 4;
const COLON = 58;
const NAMED_LETTER_LENGTH = 22;
const USUAL_CAPACITY = 4096;
const CUSTOM_EMOJI = /<a?:\w{1,32}:\d{1,20}>/y;

/** Folded text, one cell for each visible character, in buffers that are reused from text to text. */
export class Cells {
  length = 0;
  /** Whether the text was all ASCII. */
  ascii = true;
  key = new Int32Array(0);
  kind = new Int32Array(0);
  readings = new Int32Array(0);
  /** Where the cell lies in the text. */
  start = new Int32Array(0);
  end = new Int32Array(0);
  /** The next cell that differs from this one, so that a run of any length is one step. */
  next = new Int32Array(0);

  read(text: string, from = 0, to = text.length): this {
    // A character folds to three cells at most.
    const needed = 1 + (to - from) * 3 + BLANKS;
    if (needed > this.key.length) this.allocate(Math.max(needed, 256));
    this.length = 0;
    this.ascii = true;
    this.add(ASCII[32], -1, -1);
    for (let at = this.readPlain(text, from, to); at < to; at = this.readPlain(text, at, to)) {
      const code = text.codePointAt(at) as number;
      const named = code === COLON ? namedLetter(text, at, to) : 0;
      const end = at + (named ? NAMED_LETTER_LENGTH : code > 0xffff ? 2 : 1);
      if (named) this.add(fold(named)[0], at, end);
      else if (code < 128) this.add(ASCII[code], at, end);
      else {
        this.ascii = false;
        for (const glyph of fold(code)) this.add(glyph, at, end);
      }
      at = end;
    }
    this.link(text);
    return this;
  }

  /** Gives back the memory that an unusually long text took. */
  release(): void {
    if (this.key.length > USUAL_CAPACITY * 4) this.allocate(0);
  }

  /** Whether cells `at - 1` and `at` are letters of one word. */
  joined(at: number): boolean {
    const both = this.kind[at - 1] & this.kind[at];
    return (
      (both & LETTER) !== 0 &&
      (!((this.kind[at - 1] | this.kind[at]) & UNSPACED) || (this.kind[at] & TRAILING) !== 0)
    );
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

  /** The likeliest spelling of a stretch of cells, without its separators. */
  spell(from: number, to: number): string {
    let word = '';
    for (let at = from; at < to; at++) if (this.wordLike(at)) word += String.fromCharCode(this.letter(at));
    return word;
  }

  /** Reads on while the text is visible ASCII other than a colon, and returns where it stopped. */
  private readPlain(text: string, from: number, to: number): number {
    const { key, kind, readings, start, end } = this;
    let cell = this.length;
    let at = from;
    for (; at < to; at++, cell++) {
      const code = text.charCodeAt(at);
      if (code > 126 || code < 32 || code === COLON) break;
      const glyph = ASCII[code];
      key[cell] = glyph.key;
      kind[cell] = glyph.kind;
      readings[cell] = glyph.readings;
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
    const syllable = glyph.kind & TRAILING ? composeHangul(this.key[last], glyph.key) : 0;
    if (syllable) {
      this.key[last] = syllable;
      this.end[last] = end;
      return;
    }
    const at = this.length++;
    this.key[at] = glyph.key;
    this.kind[at] = glyph.kind;
    this.readings[at] = glyph.readings;
    this.start[at] = start;
    this.end[at] = end;
  }

  private link(text: string): void {
    const { key, next, length } = this;
    for (let at = length; at < length + BLANKS; at++) key[at] = this.kind[at] = this.readings[at] = 0;
    for (let at = length - 1; at >= 0; at--) {
      next[at] = key[at] === key[at + 1] ? next[at + 1] : at + 1;
      if (key[at] !== 60) continue;
      // Discord shows <:name:id> as one picture, so between letters it is one separator.
      CUSTOM_EMOJI.lastIndex = this.start[at];
      if (CUSTOM_EMOJI.test(text)) next[at] = Math.min(length, at + CUSTOM_EMOJI.lastIndex - this.start[at]);
    }
  }

  private allocate(capacity: number): void {
    this.key = new Int32Array(capacity);
    this.kind = new Int32Array(capacity);
    this.readings = new Int32Array(capacity);
    this.start = new Int32Array(capacity);
    this.end = new Int32Array(capacity);
    this.next = new Int32Array(capacity);
  }
}

/** The flag letter that Discord shows for `:regional_indicator_f:`, or zero. */
function namedLetter(text: string, at: number, to: number): number {
  const end = at + NAMED_LETTER_LENGTH;
  if (end > to || text[end - 1] !== ':' || text.slice(at, end - 2).toLowerCase() !== ':regional_indicator_')
    return 0;
  const letter = text.charCodeAt(end - 2) | 32;
  return isLatin(letter) ? 0x1f1e6 + letter - 97 : 0;
}

/** Korean typed as separate letters is the same text as the syllables that they make. Zero if they make none. */
function composeHangul(before: number, letter: number): number {
  if (before >= 0x1100 && before <= 0x1112 && letter >= 0x1161 && letter <= 0x1175) {
    return 0xac00 + ((before - 0x1100) * 21 + letter - 0x1161) * 28;
  }
  const open = before >= 0xac00 && before <= 0xd7a3 && (before - 0xac00) % 28 === 0;
  return open && letter >= 0x11a8 && letter <= 0x11c2 ? before + letter - 0x11a7 : 0;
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
