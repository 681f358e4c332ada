/** A token runs from space to space. These are left off its end, so that "word", "word." and "word?!" are one token. */
export const CLOSING_PUNCTUATION = '.,!?":;';

/** No letter is written with these, so they are left off either end. */
export const QUOTES = '"“”';

const CAPITAL = 32;
const CLOSING = 64;
const OPENING = 128;
/** Those flags for each UTF-16 unit. A look-up costs less than asking whether it is ASCII. */
const FLAGS = new Uint8Array(1 << 16).fill(CAPITAL, 65, 91);
for (const mark of CLOSING_PUNCTUATION) FLAGS[mark.charCodeAt(0)] = CLOSING;
for (const mark of QUOTES) FLAGS[mark.charCodeAt(0)] = CLOSING | OPENING;

// A token is four integers in a row.
export const HIGH = 0;
export const LOW = 1;
export const START = 2;
export const END = 3;
export const TOKEN_SIZE = 4;
const USUAL_LENGTH = 4096;

/** Random, so that nobody can plan a collision. Five more than a multiple of eight, so that its powers take the longest to repeat. */
const MULTIPLIER = ((Math.random() * 2 ** 32) & ~7) | 5;

const allocate = (textLength: number) => new Int32Array(((textLength >> 1) + 3) * TOKEN_SIZE);
const usual = allocate(USUAL_LENGTH);

/** A buffer for the tokens of a text. A scan never calls out to its user, so every filter can share one. */
export const bufferFor = (text: string): Int32Array =>
  text.length <= USUAL_LENGTH ? usual : allocate(text.length);

/**
 * Cuts a text into tokens and hashes them. The first is written at `TOKEN_SIZE`, and the result is where they end.
 * A processor cannot predict where a word ends, so there are no branches: what is not wanted is written at zero.
 */
export function tokenize(text: string, tokens: Int32Array): number {
  const multiplier = MULTIPLIER | 0;
  let high = 0;
  let low = 0;
  let start = 0;
  let token = 0;
  let wasInside = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const flags = FLAGS[code];
    // Each is all ones or all zeros.
    const closing = (flags << 25) >> 31;
    const opening = (flags << 24) >> 31;
    const inside = ((32 - code) >> 31) & (wasInside | ~opening);
    token = (token + (inside & ~wasInside & TOKEN_SIZE)) | 0;
    start = (start & wasInside) | (at & ~wasInside);
    high = Math.imul(high ^ (code | (flags & CAPITAL)), multiplier) & inside;
    low = (((low << 13) | (low >>> 19)) + high) & inside;
    const place = token & inside & ~(closing & wasInside);
    tokens[place + HIGH] = high;
    tokens[place + LOW] = low;
    tokens[place + START] = start;
    tokens[place + END] = at + 1;
    wasInside = inside;
  }
  return token + TOKEN_SIZE;
}
