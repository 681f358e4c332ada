import { isContraction } from '../dictionary/contractions';
import type { Dictionary } from '../dictionary/dictionary';
import { mayHoldMarkup } from '../markup/views';
import { ASCII, fold, MASK, WORD } from '../normalize/fold';
import { ALL_LETTERS, drawnFrom, isLatin, letterBit, OTHER_LETTER } from '../normalize/look-alikes';

// All that a scan needs to know about a token fits two integers. Its summary says what may begin in it, and its
// opening what it may continue. In both, the low 27 bits are letters: an entry may run on where the two share a bit.

export const LETTERS = ALL_LETTERS | OTHER_LETTER;
/** A lone character. Two in a row may spell out a misspelling, which no letter foretells: "f c u k". */
export const LONE = 1 << 27;
export const CONTINUATIONS = LETTERS | LONE;
/** A safe word, perhaps contracted. The rules let it match only as it is spelled. */
export const SAFE = 1 << 28;
/** It holds a character with which markup is written. */
export const MARKUP = 1 << 29;

const CONTRACTED = /^([a-z]+)['’]([a-z]{1,2})$/i;

/** What the characters up to the first letter or digit could be read as, and whether that one stands alone. */
function firstReadings(text: string, start: number, end: number): number {
  let opening = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const { key, kind, readings } = code < 128 ? ASCII[code] : fold(code)[0];
    if (kind & MASK || (code > 127 && (kind || !key || code >= 0xd800))) break;
    opening |= (letterBit(key) || OTHER_LETTER) | readings | drawnFrom(key);
    while (at + 1 < end && (text.charCodeAt(at + 1) | 32) === key) at++;
    if ((kind || readings) && !(at + 1 < end && isLatin(text.charCodeAt(at + 1) | 32))) opening |= LONE;
    if (kind & WORD) return opening;
  }
  return CONTINUATIONS;
}

export function openingOf(text: string, start: number, end: number, dictionary: Dictionary): number {
  const opening = firstReadings(text, start, end);
  if (dictionary.isWord(text, start, end)) return opening | SAFE;
  const token = text.slice(start, end);
  const [, stem, ending] = CONTRACTED.exec(token) ?? [];
  if (stem && isContraction(stem.toLowerCase(), ending.toLowerCase(), dictionary))
    return (opening & ~LONE) | SAFE;
  return mayHoldMarkup(token) ? opening | MARKUP : opening;
}
