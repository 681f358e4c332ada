/** Ending tokens at these lets "word", "word." and "word," share a place in the cache. */
export const PUNCTUATION = /[.,"]/;

/** Each ASCII character in lower case, or zero if it ends a token. The second half keeps punctuation in tokens. */
const CHARACTERS = Uint8Array.from({ length: 256 }, (_, index) => {
  const character = String.fromCharCode(index & 127);
  const ends = character <= ' ' || (index < 128 && PUNCTUATION.test(character));
  return ends ? 0 : character.toLowerCase().charCodeAt(0);
});

// A token is two hashes and its end, in a row.
export const HIGH = 0;
export const LOW = 1;
export const END = 2;
export const TOKEN_SIZE = 4;

const BATCH_CHARACTERS = 2048;

/** The latest batch. A scan never calls out to its user, so every filter can share it. */
export const tokens = new Int32Array((BATCH_CHARACTERS / 2 + 2) * TOKEN_SIZE);

/** Five more than a multiple of eight, so that its powers take the longest to repeat. */
const randomMultiplier = () => ((Math.random() * 2 ** 32) & ~7) | 5;

/** Cuts text into tokens and hashes them, with a multiplier of its own so that nobody can plan a collision. */
export class Tokeniser {
  private readonly half: number;
  private readonly multiplier = randomMultiplier();

  /** `keepPunctuation` is for filters with an entry that has some in it. */
  constructor(keepPunctuation: boolean) {
    this.half = keepPunctuation ? 128 : 0;
  }

  /** A batch never ends inside a token. */
  endOfBatch(text: string, from: number): number {
    let at = Math.min(from + BATCH_CHARACTERS, text.length);
    while (at < text.length && this.isInToken(text, at)) at++;
    return at;
  }

  /** The start of the first token from `from` on. */
  nextStart(text: string, from: number): number {
    let at = from;
    while (!this.isInToken(text, at)) at++;
    return at;
  }

  startOf(text: string, end: number): number {
    let at = end - 1;
    while (at > 0 && this.isInToken(text, at - 1)) at--;
    return at;
  }

  /**
   * Reads a batch into `tokens`, and returns how much of that it fills. A processor cannot predict where a word
   * ends, so every character writes its token, and arithmetic decides when to move on to the next.
   */
  read(text: string, from: number, to: number): number {
    const half = this.half | 0;
    const multiplier = this.multiplier | 0;
    let high = 0;
    let low = 0;
    let filled = 0;
    let wasInside = 0;
    for (let at = from; at < to; at++) {
      let code = text.charCodeAt(at);
      if (code < 128) code = CHARACTERS[half | code];
      const inside = (0 - code) >> 31;
      tokens[filled + HIGH] = high;
      tokens[filled + LOW] = low;
      tokens[filled + END] = at;
      filled = (filled + (wasInside & ~inside & TOKEN_SIZE)) | 0;
      wasInside = inside;
      high = Math.imul(high ^ code, multiplier) & inside;
      low = (((low << 13) | (low >>> 19)) + high) & inside;
    }
    tokens[filled + HIGH] = high;
    tokens[filled + LOW] = low;
    tokens[filled + END] = to;
    return filled + (wasInside & TOKEN_SIZE);
  }

  private isInToken(text: string, at: number): boolean {
    const code = text.charCodeAt(at);
    return code > 127 || CHARACTERS[this.half | code] !== 0;
  }
}
