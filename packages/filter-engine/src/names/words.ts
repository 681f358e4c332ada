import type { Dictionary } from '../dictionary/dictionary';
import type { Lexicon } from '../lexicon/lexicon';
import { type Replacement, View } from '../markup/view';
import { Cells } from '../normalize/cells';
import { ACCENTED } from '../normalize/fold';
import { eachMatch, lazyPattern } from '../pattern';
import { LONGEST_NAME_RUN } from '../thresholds';
import { segment } from './segment';

/** Letters, with the digits and symbols between them that may stand for one: "an4l". */
const RUN = lazyPattern(String.raw`[\p{L}\p{M}]{1,64}(?:[013457@$!]{1,2}[\p{L}\p{M}]{1,64}){0,16}`, 'gu');
/** The place before a word that begins with a capital: "Anal|King", "XX|King", "B1g|King". */
const CAPITAL = lazyPattern(String.raw`(?<=[\p{Ll}\d])\p{Lu}|(?<=\p{Lu}{2})\p{Lu}(?=\p{Ll}{2})`, 'gu');
const SEPARATORS = /[_.]/g;

const cells = new Cells();

/** A name with spaces between its words, which capitals, digits, underscores or the words themselves show. */
export function wordsOfName(name: string, lexicons: readonly Lexicon[], dictionary: Dictionary): View {
  const places = new Set<number>();
  const guessed = new Set<number>();
  const isSafe = (word: string) => dictionary.isSafe(cells.read(word).keys(1, cells.length));

  function divide(start: number, end: number): void {
    const word = name.slice(start, end);
    if (word.length > LONGEST_NAME_RUN || isSafe(word)) return;
    cells.read(word);
    const letters = /[\d@$!]/.test(word) ? cells.spell(1, cells.length) : cells.keys(1, cells.length);
    // Accents make a name of it: "Poláčková".
    if (letters.length !== cells.length - 1 || cells.count(1, cells.length, ACCENTED) > 0) return;
    for (const cell of segment(letters, lexicons, dictionary)) guessed.add(start + cells.start[cell + 1]);
  }

  eachMatch(RUN(), name, ({ 0: run, index }) => {
    const end = index + run.length;
    if (/\d/.test(name.charAt(index - 1))) places.add(index);
    if (/\d/.test(name.charAt(end))) places.add(end);
    // "HanCock" is one word.
    if (isSafe(run)) return;
    const starts = [index];
    eachMatch(CAPITAL(), run, (capital) => starts.push(index + capital.index));
    for (const [at, start] of starts.entries()) {
      if (at > 0) places.add(start);
      divide(start, starts[at + 1] ?? end);
    }
  });
  cells.release();

  const spaces: Replacement[] = Array.from(places, (from) => ({ from, to: from, text: ' ' }));
  for (const from of guessed) spaces.push({ from, to: from, text: ' ', isGuess: true });
  eachMatch(SEPARATORS, name, ({ index }) => spaces.push({ from: index, to: index + 1, text: ' ' }));
  return new View(
    name,
    spaces.sort((a, b) => a.from - b.from),
  );
}
