import { describe, readFlag, readOptions } from '../options';
import { lazyPattern } from '../pattern';
import type { Match } from '../types';

type Replacer = (typed: string, match: Match) => string;

/** A letter with its accents and invisible joiners, so that the mask is as long as the word looks. */
const VISIBLE_CHARACTER = lazyPattern(String.raw`[\s\S][\p{M}\p{Cf}]*`, 'gu');

export function readStyle(style: unknown): Replacer {
  if (typeof style === 'function') return style as Replacer;
  const options = readOptions(style, ['mask', 'keepFirst', 'keepLast']);
  const { mask = '*' } = options;
  if (typeof mask !== 'string') throw new TypeError(`mask must be a string, but got ${describe(mask)}.`);
  const keepFirst = readFlag('keepFirst', options.keepFirst, false);
  const keepLast = readFlag('keepLast', options.keepLast, false);

  return (typed) => {
    const characters = typed.match(VISIBLE_CHARACTER()) ?? [];
    const last = characters.length - 1;
    // However short the match, something of it is hidden.
    const from = keepFirst && last > 0 ? 1 : 0;
    const to = keepLast && last > from ? last - 1 : last;
    return characters.map((character, index) => (index < from || index > to ? character : mask)).join('');
  };
}

export function censor(text: string, matches: readonly Match[], replace: Replacer): string {
  let result = '';
  let position = 0;
  for (const match of matches) {
    const { start, end } = match;
    const replacement: unknown = replace(text.slice(start, end), match);
    if (typeof replacement !== 'string') {
      throw new TypeError(`A censor function must return a string, but returned ${describe(replacement)}.`);
    }
    result += text.slice(position, start) + replacement;
    position = end;
  }
  return result + text.slice(position);
}
