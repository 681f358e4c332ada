import { chooseSplit, type Piece, type Reading, type Split, splitLine } from '../../shared';
import { type Collector, looksLikeRegex } from './collector';
import { type Line, MARKER, withoutBullets, withText } from './lines';

/** "Slurs: one, two" */
const LABEL = /^\p{L}[\p{L} ]{0,40}: +(?=[^,;]*[,;])/u;
/** An address, or the name of an emoji. */
const KEEPS_COLONS = /:\/\/|^<?a?:\w+:\d*>?$/;
/** Where fewer than one line in this many has a separator, entries are by line. */
const RARE = 20;

function countPieces(text: string, most: number): number {
  let count = 0;
  for (const _ of splitLine.phrases(text)) if (++count === most) break;
  return count;
}

function* splitAtColons(pieces: Iterable<Piece>): Generator<Piece> {
  for (const piece of pieces) {
    if (piece.quoted || KEEPS_COLONS.test(piece.text)) yield piece;
    else yield* splitLine.wordsAndColons(piece.text);
  }
}

const BRACKETED = /\[[^\]]*\]|\{[^}]*\}|\([^)]*\)/g;

/** The comma in z{2,} separates nothing, but a row of entries is no expression because one of them is. */
const isOneRegex = (text: string) =>
  looksLikeRegex(text) && !/[,;](?: |.*[,;])/.test(text.replace(BRACKETED, ''));

/** Someone who types quotes means what is inside them. */
const isLiteral = (isTyped: boolean) => (piece: Piece) => isTyped && piece.quoted;

/** One line is the whole list, so spaces may be what separates its entries. */
export function readLoneLine(
  { text, number }: Line,
  found: Collector,
  isTyped: boolean,
  asked?: Split,
): Reading {
  if (!/^["“]/.test(text) && isOneRegex(text) && (!isTyped || !/\s/.test(text))) {
    found.add(text, number);
    return found.finish('text');
  }
  const how = chooseSplit(text, found.list, asked);
  const phrases = isTyped || how.ambiguous ? splitLine.typedPhrases : splitLine.phrases;
  const pieces = (how.split === 'words' ? splitLine.words : phrases)(text);
  const atColons = how.split === 'words' && !isTyped;
  found.addPieces(atColons ? splitAtColons(pieces) : pieces, number, isLiteral(isTyped));
  return found.finish('text', how);
}

/** Entries on lines, or between commas, semicolons or tabs. */
export function readPlainLines(content: Line[], found: Collector, isTyped: boolean, asked?: Split): Reading {
  const lines = withoutBullets(content).map((line) => withText(line, line.text.replace(LABEL, '')));
  const [first] = lines;
  const hadBullet = first?.text !== content[0]?.text;
  if (first && lines.length === 1 && !hadBullet) return readLoneLine(first, found, isTyped, asked);

  const counts = lines.map(({ text }) => countPieces(text, 3));
  const isByLine = counts.filter((count) => count > 1).length * RARE < lines.length;
  for (const [index, { text, number }] of lines.entries()) {
    // In a list of an entry a line, "oh, zorp" and "b;tch" are entries too.
    const isWhole = isOneRegex(text) || (isByLine && counts[index] === 2 && !/["“\t]/.test(text));
    const split = isWhole ? splitLine.whole : isTyped ? splitLine.typedPhrases : splitLine.phrases;
    found.addPieces(split(text), number, isLiteral(isTyped));
  }
  return found.finish('text');
}

/** Comments, but not #hashtag. */
const COMMENT = /^\s*(?:#+|\/\/)(?:\s.*)?$|\s(?:#|\/\/)\s.*/;

/** Every word is an entry: whitespace, commas, semicolons and, in a file, colons all separate. */
export function readWordByWord(lines: Line[], found: Collector, isTyped: boolean): Reading {
  const split = isTyped ? splitLine.words : splitLine.wordsAndColons;
  for (const { text, number } of lines) {
    if (!MARKER.test(text.trim())) found.addPieces(split(text.replace(COMMENT, '')), number, () => true);
  }
  const [first] = lines;
  const ambiguous =
    first !== undefined && lines.length === 1 && chooseSplit(first.text, found.list).ambiguous;
  return found.finish('text', { split: 'words', ambiguous });
}

/** A pattern may hold any separator, so each has a line to itself. */
export function readPatternLines(lines: Line[], found: Collector): Reading {
  for (const { text, number } of lines) {
    if (/^\s*(?:#+|\/\/)(?:\s|$)/.test(text)) found.passOver(number, 'A comment', text);
    else if (!MARKER.test(text.trim())) found.add(text, number);
  }
  return found.finish('text');
}
