// What a match may run across without owning it: the structure of the HTML, Markdown, CSV or JSON around the word.
import type { Replacement } from '../markup/view';
import { findMarkup } from '../markup/views';
import { eachMatch, lazyPattern } from '../pattern';

/** A character of a match, or one piece of markup. */
export interface Piece {
  text: string;
  /** It must stay, or what is around the word would break. */
  isStructure: boolean;
}

/** A backslash's escape, or delimiters with the brackets between them. An apostrophe in a word is no quote. */
const DELIMITERS = /\\["\\/bf]|[[{]{0,8}(?:[,;"“”\t\r\n]|(?<!\w)'|'(?!\w))[,;"“”'\s:[\]{}]*/g;
/** Nothing, a delimiter, or the picture that stands for a mention. */
const SHOWS_STRUCTURE = /^$|[,;"“”'\t\r\n\ufffc]/;
/** A letter with its accents and invisible joiners, so that the mask is as long as the word looks. */
const VISIBLE_CHARACTER = lazyPattern(String.raw`[\s\S][\p{M}\p{Cf}]*`, 'gu');

export const charactersOf = (text: string): Piece[] =>
  (text.match(VISIBLE_CHARACTER()) ?? []).map((character) => ({ text: character, isStructure: false }));

/** Returns a function that cuts a stretch of the text into pieces. It takes stretches in order. */
export function createCutter(text: string): (start: number, end: number) => Piece[] {
  const { seen, hidden } = findMarkup(text);
  const marks: Replacement[] = seen;
  eachMatch(DELIMITERS, text, ({ 0: delimiter, index }) => {
    if (hidden[index] === undefined)
      marks.push({ from: index, to: index + delimiter.length, text: delimiter });
  });
  marks.sort((a, b) => a.from - b.from);
  let first = 0;

  return (start, end) => {
    while (first < marks.length && marks[first].to <= start) first++;
    const pieces: Piece[][] = [];
    let position = start;
    for (let index = first; index < marks.length && marks[index].from < end; index++) {
      const { from, to, text: shows } = marks[index];
      const isWithin = from >= start && to <= end;
      // A word may lie in a tag or an address, but the part of an escape or a delimiter that it overlaps stays.
      if (to <= position || (!isWithin && hidden[from] && text[from] !== '\\')) continue;
      const piece = text.slice(Math.max(from, position), Math.min(to, end));
      const isStructure = !isWithin || SHOWS_STRUCTURE.test(shows);
      pieces.push(charactersOf(text.slice(position, from)), [{ text: piece, isStructure }]);
      position = Math.min(to, end);
    }
    return [...pieces, charactersOf(text.slice(position, end))].flat();
  };
}
