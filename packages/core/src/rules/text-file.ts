import { TEXT_FILE } from '../shared';
import { decodeText } from '../support/read-text';
import type { RuleMatch } from './scan';

/** Whole lines if there is a line end, or else whole words. Each is scanned in a few milliseconds. */
const PIECE = /.{1,2000}(?:\n|$)|.{1,2000}\s|.{1,2000}/gs;
const SPACE = 0x20;

/** The start of an attached file, in pieces. */
export function readPieces(bytes: Uint8Array): string[] {
  // Half of "assassin" is another word, and half of a character makes the file seem not to be UTF-8.
  const end =
    bytes.length > TEXT_FILE.bytes
      ? bytes.findLastIndex((byte, at) => at < TEXT_FILE.bytes && byte <= SPACE && byte > 0)
      : -1;
  return decodeText(bytes.subarray(0, end > 0 ? end : TEXT_FILE.bytes)).match(PIECE) ?? [];
}

/** A number counts once, since prose has them too. */
const CODE_SIGNS = /\d+|[()[\]{}<>=;:&|+/\\_#`%^~]/g;
const AROUND = { characters: 40, signs: 6 };

/**
 * Source code, logs and dumps are full of accidents that read as disguises, such as `t&&t.close()` and `dd 1c c7`.
 * Among their signs and digits, only a word of four letters or more that is spelled exactly counts.
 */
export function isAccident(text: string, { start, end, layer }: RuleMatch): boolean {
  if (layer === 'pattern' || (layer === 'direct' && end - start > 3)) return false;
  const around =
    text.slice(Math.max(0, start - AROUND.characters), start) + text.slice(end, end + AROUND.characters);
  return (around.match(CODE_SIGNS)?.length ?? 0) >= AROUND.signs;
}
