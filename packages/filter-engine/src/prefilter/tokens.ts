/** A token runs from space to space. These are left off its end, so that "word", "word." and "word?!" are one token. */
export const CLOSING_PUNCTUATION = '.,!?":;';

const CLOSING = 128;
/** Each ASCII character in lower case, with a flag if it is closing punctuation. Zero for whitespace. */
const CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return code <= 32 ? 0 : character.charCodeAt(0) | (CLOSING_PUNCTUATION.includes(character) ? CLOSING : 0);
});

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
    let code = text.charCodeAt(at);
    let closing = 0;
    if (code < 128) {
      code = CHARACTERS[code];
      closing = (code << 24) >> 31;
    }
    const inside = (0 - code) >> 31;
    token = (token + (inside & ~wasInside & TOKEN_SIZE)) | 0;
    start = (start & wasInside) | (at & ~wasInside);
    high = Math.imul(high ^ code, multiplier) & inside;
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
