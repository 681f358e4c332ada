// A context is a regular expression, tried in any letter case at the first character of the match.

/** Of the Latin, Greek and Cyrillic alphabets. */
const LETTER = String.raw`[a-z\u00c0-\u052f]`;
export const GAP = String.raw`[\s_-]{1,3}`;
const TYPED = String.raw`[^\s_.,!?-]{1,24}`;

const plainOf = (letter: string) => ({ ı: 'i', ł: 'l' })[letter] ?? letter.normalize('NFD')[0];

/** People leave accents out, and join words with hyphens. A class of characters stays as it is. */
const loosely = (words: string) =>
  words.replace(/\[[^\]]*\]|[ à-žё]/g, (found) => {
    if (found.length > 1) return found;
    return found === ' ' ? '[ -]' : `[${found}${plainOf(found)}]`;
  });

/** One of these words, between `|`, comes just before the match. */
export const after = (words: string): string => `(?<=(?<!${LETTER})(?:${loosely(words)})${GAP})`;
/** One of these words comes just after the first word of the match. */
export const before = (words: string): string => `(?=${TYPED}${GAP}(?:${loosely(words)})(?!${LETTER}))`;
/** The match is typed as one of these forms, accents included. */
export const typed = (forms: string): string => `(?=(?:${forms})(?!${LETTER}))`;

/** One of these words is within some 40 characters, on the same line. */
export function near(words: string): string {
  const word = `(?<!${LETTER})(?:${loosely(words)})(?!${LETTER})`;
  return `(?:(?<=${word}.{0,40})|(?=.{0,50}${word}))`;
}

/** Nothing follows it in its clause, unless one of these words does. */
export const endsClause = (words: string): string =>
  String.raw`(?=${LETTER}{1,24}\s{0,3}(?:$|(?!${LETTER})[^\w\s'’-]|(?<=\s)(?:${loosely(words)})(?!${LETTER})))`;

/** It is all that the text says. */
export const ALONE = String.raw`(?<=^\W{0,8})(?=\w{1,24}\W{0,8}$)`;

/** The contexts of entries, by their names. */
export type Contexts = Record<string, string[]>;

/** The same contexts for several entries, whose names spaces separate. */
export const every = (words: string, contexts: string[]): Contexts =>
  Object.fromEntries(words.split(' ').map((word) => [word, contexts]));
