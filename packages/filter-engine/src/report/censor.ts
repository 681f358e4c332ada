import { describe, readFlag, readOptions, readString } from '../options';
import type { Match } from '../types';
import { charactersOf, createCutter, type Piece } from './pieces';

/** Gives what stands in place of a match. `typed` is the text of the match, whatever its pieces hold. */
export type Replacer = (pieces: Piece[], typed: string, match: Match) => string;

/** `scan` is the filter's own. */
export type Scan = (text: string) => Match[];

const EMPHASIS = /^[*_~|`]+$/;

/** The function's result takes the place of the whole match, so the structure that it dropped is put back after it. */
function withFunction(replace: (typed: string, match: Match) => unknown): Replacer {
  return (pieces, typed, match) => {
    const replacement = replace(typed, match);
    if (typeof replacement !== 'string')
      throw new TypeError(`A censor function must return a string, but returned ${describe(replacement)}.`);
    if (replacement.includes(typed)) return replacement;
    const opening = pieces[0].isStructure ? pieces[0].text : '';
    const structure: string[] = [];
    for (const { text, isStructure } of pieces.slice(opening ? 1 : 0)) {
      // Markdown that opens and closes inside the match goes with it.
      if (EMPHASIS.test(text) && structure.at(-1) === text && isStructure) structure.pop();
      else if (isStructure) structure.push(text);
    }
    return opening + replacement + structure.join('');
  };
}

function withMask(style: unknown): Replacer {
  const options = readOptions(style, ['mask', 'keepFirst', 'keepLast']);
  const mask = readString('mask', options.mask ?? '*');
  const keepFirst = readFlag('keepFirst', options.keepFirst, false);
  const keepLast = readFlag('keepLast', options.keepLast, false);

  return (pieces) => {
    const characters = pieces.filter(({ isStructure }) => !isStructure);
    // However short the match, something of it is hidden.
    if (keepFirst && characters.length > 1) characters.shift();
    if (keepLast && characters.length > 1) characters.pop();
    const hidden = new Set(characters);
    return pieces.map((piece) => (hidden.has(piece) ? mask : piece.text)).join('');
  };
}

/** A number is the index that `map` passes after the text. */
export function readStyle(style: unknown): Replacer {
  if (typeof style === 'function') return withFunction(style as (typed: string, match: Match) => unknown);
  return withMask(typeof style === 'number' ? undefined : style);
}

/** The text from `from` to `to`, with its matches replaced. Structure may hold a word of its own, as a tag can. */
export function censor(
  scan: Scan,
  replace: Replacer,
  text: string,
  matches = scan(text),
  from = 0,
  to = text.length,
): string {
  let cut: ReturnType<typeof createCutter> | undefined;
  let result = '';
  let position = from;
  for (const match of matches) {
    const start = Math.max(match.start, from);
    const end = Math.min(match.end, to);
    if (start >= end) continue;
    cut ??= createCutter(text);
    const typed = text.slice(start, end);
    const found = cut(start, end);
    // An admin's entry may be all punctuation.
    const pieces = found.every(({ isStructure }) => isStructure) ? charactersOf(typed) : found;
    for (const piece of pieces) if (piece.isStructure) piece.text = censor(scan, replace, piece.text);
    result += text.slice(position, start) + replace(pieces, typed, match);
    position = end;
  }
  return result + text.slice(position, to);
}
