import { lazyPattern } from '../pattern';
import { isSyllable } from './hangul';
import { usualForm } from './letter-forms';
import { isLatin, type Letters, readingsOf } from './look-alikes';

export const LETTER = 1;
export const DIGIT = 2;
export const SPACE = 4;
/** Not typed in its plain form: styled, enclosed, or beside an invisible character. */
export const STYLED = 8;
export const ACCENTED = 16;
/** Of the everyday Russian or Greek alphabet, where a look-alike is usually just a letter. */
export const NATIVE = 32;
/** Of a script that puts no spaces between words. */
export const UNSPACED = 64;
/** A vowel sign or the like, which belongs to the letter before it. */
export const TRAILING = 128;
/** Stands for a hidden letter by convention. */
export const MASK = 256;
export const INVISIBLE = 512;
export const WORD = LETTER | DIGIT;

/** What one character, or one part of a ligature, becomes. */
export interface Glyph {
  /** Lower case, unstyled and without accents. Zero for a character that only alters the one before it. */
  key: number;
  kind: number;
  readings: Letters;
}

const INVISIBLES = lazyPattern(String.raw`[\p{Default_Ignorable_Code_Point}\p{Cf}\x7f-\x84\x86-\x9f]`);
/** Marks that decorate a letter without making it another: accents, Hebrew and Arabic vowels, the nukta, skin tones. */
const DECORATIONS = lazyPattern(
  String.raw`[\p{Emoji_Modifier}\u0640\u093c\u09bc\u0a3c\u0abc\u0b3c]|(?=\p{M})[\u02ff-\u06ff\u1aaf-\u1aff\u1dbf-\u1dff\u20cf-\u20ff\ufdff-\ufe30]`,
);
const UNSPACED_SCRIPTS = lazyPattern(
  String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`,
);
const DIGITS = lazyPattern(String.raw`\p{Nd}`);
const LETTERS_AND_MARKS = lazyPattern(String.raw`[\p{L}\p{M}]`);
const TRAILING_SIGNS = lazyPattern(String.raw`[\p{M}\u1160-\u11ff]`);
const LETTERS = lazyPattern(String.raw`\p{L}`);
/** Where A is in the enclosed alphabets that Unicode gives no plain form: bracketed, filled, boxed, flags. */
const ENCLOSED_ALPHABETS = [0x249c, 0x1f110, 0x1f150, 0x1f170, 0x1f1e6];
const FINAL_SIGMA = 0x3c2;
/** Small-capital alphabets borrow "ǫ" for Q. */
const SMALL_CAPITAL_Q = 0x1eb;
const MOST_PARTS = 3;
const MOST_REMEMBERED = 16_384;

function asciiKind(character: string): number {
  if (/[a-z]/.test(character)) return LETTER;
  if (/\d/.test(character)) return DIGIT;
  if (character <= ' ') return SPACE;
  return '*#%'.includes(character) ? MASK : 0;
}

export const ASCII: readonly Glyph[] = Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  const key = Math.max(character.charCodeAt(0), 32);
  return code === 127
    ? { key: 0, kind: INVISIBLE, readings: 0 }
    : { key, kind: asciiKind(character), readings: readingsOf(key) };
});

function kindOf(character: string): number {
  if (/[\s\x85\u2800]/.test(character)) return SPACE;
  if (DIGITS().test(character)) return DIGIT;
  if (!LETTERS_AND_MARKS().test(character)) return /[•∗★☆✱█■⁎]/.test(character) ? MASK : 0;
  return (
    LETTER |
    (TRAILING_SIGNS().test(character) ? TRAILING : 0) |
    (UNSPACED_SCRIPTS().test(character) ? UNSPACED : 0) |
    (/[а-яα-ω]/.test(character) ? NATIVE : 0) |
    (/[ß-ſ]/.test(character) ? ACCENTED : 0)
  );
}

function analyse(code: number): Glyph[] {
  const character = String.fromCodePoint(code);
  if (DECORATIONS().test(character)) return [{ key: 0, kind: ACCENTED, readings: 0 }];
  if (INVISIBLES().test(character)) return [{ key: 0, kind: INVISIBLE, readings: 0 }];
  if ('‘’ʼ´'.includes(character)) return [ASCII[39]];
  if (code < 0x1f100 && code !== FINAL_SIGMA && character.normalize('NFKD').toLowerCase() === character) {
    const kind = kindOf(character);
    return [{ key: kind & SPACE ? 32 : usualForm(code), kind, readings: readingsOf(code) }];
  }
  const alphabet = ENCLOSED_ALPHABETS.find((first) => code >= first && code < first + 26);
  if (alphabet) return [{ ...ASCII[97 + code - alphabet], kind: LETTER | STYLED }];

  const decomposed = [...character.normalize('NFKD').toLowerCase().replace('ς', 'σ')];
  let parts = decomposed.filter((part) => !DECORATIONS().test(part));
  const accent = parts.length < decomposed.length ? ACCENTED : 0;
  // "™" and "…" stay symbols: spelled out, they would lengthen the word that they follow.
  if (parts.length === 0 || parts.length > (LETTERS().test(character) ? MOST_PARTS : 1)) parts = [character];
  const style =
    parts[0] !== character && character.normalize('NFKC') !== character.normalize('NFC') ? STYLED : 0;

  return parts.map((part) => {
    const key = part.codePointAt(0) as number;
    const plain = ASCII[key] ?? { key, kind: kindOf(part), readings: readingsOf(key) };
    const own = parts.length === 1 && (!isLatin(key) || code === SMALL_CAPITAL_Q) ? readingsOf(code) : 0;
    return {
      key: plain.kind & SPACE ? 32 : usualForm(plain.key),
      kind: plain.kind | accent | style,
      readings: plain.readings | own,
    };
  });
}

const remembered = new Map<number, Glyph[]>();
const unchanged: [Glyph] = [{ key: 0, kind: 0, readings: 0 }];

export const isIdeograph = (code: number) =>
  (code >= 0x3400 && code <= 0x9fff && (code < 0x4dc0 || code > 0x4dff)) ||
  (code >= 0x20000 && code < 0x2f800);
/** Surrogates, private use and the empty planes. */
const isUnassigned = (code: number) =>
  (code >= 0xd800 && code < 0xf900) || (code >= 0x30000 && code >>> 12 !== 0xe0);

/** Folds a code point outside ASCII. The result is valid until the next call. */
export function fold(code: number): readonly Glyph[] {
  // These are most of Unicode, and need neither analysis nor remembering.
  const letter = isIdeograph(code) || isSyllable(code);
  if (letter || isUnassigned(code)) {
    unchanged[0].key = code;
    unchanged[0].kind = letter ? LETTER | UNSPACED : 0;
    unchanged[0].readings = readingsOf(code);
    return unchanged;
  }
  let glyphs = remembered.get(code);
  if (!glyphs) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    glyphs = analyse(code);
    remembered.set(code, glyphs);
  }
  return glyphs;
}
