import type { Cells } from '../text/cells';
import { DIGIT, LETTER, MASK, SPACE, WORD } from '../text/fold';
import { Glue, type Spelling } from './lexicon';
import type { Pieces } from './pieces';
import { MASKED, RESPELLED, SPLIT, STRETCHED, SUBSTITUTED, type Trail } from './trail';

// Code, sums and tables are full of lone letters among symbols, and some reading of those always spells something:
// `x + y + z`, `{"ok":true}`, `d[k]`. People who disguise a word keep most of its letters, or one separator.

const asciiSet = (characters: string) => {
  const members = new Set([...characters].map((character) => character.charCodeAt(0)));
  return (key: number) => members.has(key);
};
export const isOpeningBracket = asciiSet('([{<');
const isBracket = asciiSet('([{<)]}>');
/** Stand-ins that are met far more often as themselves. */
const isOperator = asciiSet('([{<)]}>+|#^&/\\');
/** What a writer seldom puts inside a word. */
const isSyntax = asciiSet('([{<)]}>"\\=%;:$&');
const LESS_THAN = 60;
const BAR = 124;

interface Makeup {
  /** A run of one character counts once. */
  letters: number;
  operators: number;
}

function makeupOf(cells: Cells, bounds: readonly number[], masked: boolean): Makeup {
  const makeup = { letters: 0, operators: 0 };
  for (let index = 0; index < bounds.length; index += 2) {
    for (let at = bounds[index]; at < bounds[index + 1]; at = cells.next[at]) {
      if (cells.kind[at] & LETTER || (cells.key[at] > 127 && cells.readings[at] !== 0)) makeup.letters++;
      else if (isOperator(cells.key[at]) && !(masked && cells.kind[at] & MASK)) makeup.operators++;
    }
  }
  return makeup;
}

interface Gaps {
  /** All are the same, but for the length of their runs. */
  alike: boolean;
  /** None has more than one kind of symbol. */
  simple: boolean;
  /** Each is one character. */
  single: boolean;
  syntax: boolean;
}

function describeGaps(cells: Cells, gaps: readonly number[]): Gaps {
  const description = { alike: gaps.length > 2, simple: true, single: true, syntax: false };
  let first = 0;
  for (let index = 0; index < gaps.length; index += 2) {
    let [pattern, symbols] = [0, 0];
    for (let at = gaps[index]; at < gaps[index + 1]; at = cells.next[at]) {
      const key = cells.key[at];
      const customEmoji = key === LESS_THAN && cells.key[cells.next[at] - 1] !== key;
      pattern = (Math.imul(pattern, 31) + key) | 0;
      if (key > 127 || customEmoji) continue;
      if (!(cells.kind[at] & SPACE)) symbols++;
      if (isSyntax(key)) description.syntax = true;
      if (gaps[index + 1] - gaps[index] > 1) description.single = false;
    }
    if (index === 0) first = pattern;
    description.alike &&= pattern === first;
    description.simple &&= symbols < 2;
  }
  return description;
}

function misusesSymbols(
  cells: Cells,
  { key, entry, exact }: Spelling,
  trail: Trail,
  makeup: Makeup,
  glued: boolean,
): boolean {
  const { from, to, liberties } = trail;
  const [first, last] = [cells.key[from], cells.key[to - 1]];
  if (liberties & MASKED && !(cells.kind[to - 1] & WORD) && (glued || isOpeningBracket(cells.key[to])))
    return true;
  if (!(liberties & SUBSTITUTED)) return false;
  // `c**5` and `600*s` are arithmetic.
  const numeric = (cells.kind[from] | cells.kind[to - 1]) & DIGIT;
  if (liberties & MASKED && (!entry.prime || (numeric && makeup.letters < 2 && to - from < 5))) return true;
  if (makeup.operators === 0) return false;
  // The word begins at its own first letter: "(cunt)", "#hoe".
  if (isOperator(first) && cells.key[from + 1] === key.charCodeAt(0)) return true;
  if (!exact || !entry.prime || (key.length < 4 && makeup.letters < 2)) return key.length < 7;
  // "put()" is a call and "(untrusted" a word in brackets, but "(unt" is a disguise.
  if (isBracket(last)) return cells.key[to - 2] !== BAR;
  return (
    isOpeningBracket(first) &&
    (key.length < 4 || (glued && makeup.operators === 1 && !(liberties & RESPELLED)))
  );
}

/** Whether a reading that leans on symbols is better explained as code or arithmetic. */
export function isNotation(
  cells: Cells,
  spelling: Spelling,
  trail: Trail,
  pieces: Pieces | undefined,
  glued: boolean,
): boolean {
  const { from, to, liberties } = trail;
  const { key, entry, exact } = spelling;
  // No formula spells an entry in another script, or one that has symbols of its own, by chance.
  if (!(liberties & (SPLIT | SUBSTITUTED | MASKED)) || (entry.category === 'custom' && /[^a-z\d ]/.test(key)))
    return false;
  const makeup = makeupOf(cells, pieces?.bounds ?? [from, to], (liberties & MASKED) !== 0);
  if (misusesSymbols(cells, spelling, trail, makeup, glued)) return true;
  if (!pieces || !(liberties & SPLIT)) return false;

  const { letters, operators } = makeup;
  const gaps = describeGaps(cells, trail.gaps);
  const guessed = (liberties & (SUBSTITUTED | RESPELLED | MASKED)) !== 0;
  const distinctive = entry.glue >= Glue.leading || key.length > 4;
  // `f * g`, `c % m`.
  if (liberties & MASKED && pieces.spaced && !distinctive && letters < 3) return true;
  if (pieces.markup && entry.prime && exact && letters > 2) return false;
  // A phrase has a wider gap between its words, and two letters have only one gap.
  const even =
    gaps.alike || (pieces.spelledOut && gaps.simple && !gaps.syntax && (key.length < 3 || key.includes(' ')));
  if (even && (pieces.spelledOut || pieces.markup)) {
    if (gaps.syntax && pieces.spaced && key.length < 4) return true;
    const fewest = operators > 0 && pieces.spaced ? (distinctive ? 2 : 3) : gaps.syntax ? 2 : 1;
    return guessed && ((!exact && key.length < 5) || letters < fewest);
  }
  if (
    liberties & (RESPELLED | MASKED) &&
    key.length < 6 &&
    entry.glue !== Glue.anywhere &&
    letters < 4 &&
    (pieces.spaced || !gaps.single)
  )
    return true;
  // The gaps differ, so little else may be in doubt.
  if (gaps.syntax || !gaps.simple) {
    if (!entry.prime || !exact || key.length < 4) return true;
    return pieces.spaced ? guessed || key.length < 6 : guessed && letters < 4;
  }
  if (!entry.prime) return guessed || !exact || (key.length < 6 && !pieces.spelledOut);
  if (!exact) return !gaps.single || guessed || (liberties & STRETCHED) !== 0;
  if (key.length < 4) return !gaps.single || (guessed && (letters < 2 || operators > 0));
  return guessed && letters < (operators > 0 || !gaps.single ? 3 : 2);
}
