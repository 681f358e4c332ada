// Pure: whether a text is another one again, with something else in the place of one word.
import levenshtein from 'fast-levenshtein';
import { LIMITS } from '../shared';

/** Of the letters around the word, this share may differ. */
const TOLERANCE = 0.2;
/** So many letters are compared on either side, since the cost grows with their square. */
const COMPARED = 200;
/** So many words may have been added or dropped on either side. */
const SHIFT = 2;
const STAND_IN_WORDS = 4;
/** With fewer letters around the word, any short message would be "the same". */
const FEWEST_LETTERS = 4;

/** A removed text, as it is compared. */
export interface LostText {
  before: string;
  word: string;
  after: string;
  /** The letters of its other matches, which a retry has to change as well. */
  slack: number;
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const lastLetters = (text: string) => lettersOf(text).slice(-COMPARED);
const firstLetters = (text: string) => lettersOf(text).slice(0, COMPARED);
const wordsOf = (text: string) => [...text.matchAll(/\S+/g)];

/** "knee grow" keeps the consonants of what it stands for. */
function soundsAlike(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((word) =>
    lettersOf(word)
      .replace(/[aeiouyw]/g, '')
      .replace(/(.)\1+/g, '$1'),
  );
  return second !== '' && levenshtein.get(first, second) <= Math.max(first.length, second.length) / 2;
}

/** For each number of words that could stand on one side: how far they are from what stood there. */
function sidesOf(
  original: string,
  take: (count: number) => string,
  most: number,
  nearest: (text: string) => string,
) {
  const usual = wordsOf(original).length;
  const letters = nearest(original);
  const counts = Array.from({ length: 2 * SHIFT + 1 }, (_, index) => usual - SHIFT + index);
  return counts
    .filter((count) => count >= 0 && count <= most)
    .map((count) => ({
      count,
      shift: Math.abs(count - usual),
      distance: levenshtein.get(letters, nearest(take(count))),
    }));
}

/** Where in `text` the stand-in begins and ends. Undefined for another text, and for one that only drops the word. */
export function findStandIn(
  { before, word, after, slack }: LostText,
  text: string,
): [number, number] | undefined {
  const around = lettersOf(before + after).length;
  const allowed = (lastLetters(before) + firstLetters(after)).length * TOLERANCE + slack;
  if (Math.abs(lettersOf(text).length - around) > allowed + LIMITS.spellingLength) return undefined;

  const words = wordsOf(text);
  const join = (from: number, to?: number) => words.slice(from, to).join(' ');
  const openings = sidesOf(before, (count) => join(0, count), words.length, lastLetters);
  const endings = sidesOf(after, (count) => join(words.length - count), words.length, firstLetters);
  const [best] = openings
    .flatMap((opening) =>
      endings.map((ending) => ({
        from: opening.count,
        to: words.length - ending.count,
        distance: opening.distance + ending.distance,
        shift: opening.shift + ending.shift,
      })),
    )
    .filter(({ from, to }) => from <= to)
    .sort((a, b) => a.distance - b.distance || a.shift - b.shift);
  if (!best || best.distance > allowed || best.to - best.from > STAND_IN_WORDS) return undefined;

  const [first] = words.slice(best.from, best.to);
  const last = words[best.to - 1];
  if (!first || !last) return undefined;
  const stretch = text.slice(first.index, last.index + last[0].length);
  const inner = /[^\s.,!?;:"'“”()](?:.*[^\s.,!?;:"'“”()])?/su.exec(stretch);
  if (!inner || inner[0].length > LIMITS.spellingLength || lettersOf(inner[0]) === lettersOf(word))
    return undefined;
  if (around < FEWEST_LETTERS && !soundsAlike(word, inner[0])) return undefined;
  const start = first.index + inner.index;
  return [start, start + inner[0].length];
}

/** `text` without the stretch from `start` to `end`, and without the rest of any word that the stretch is in. */
export function lostText(text: string, start: number, end: number, slack = 0): LostText {
  const before = text.slice(0, start).split(/(?<=\s)/);
  if (!/\s$/.test(before.at(-1) ?? '')) before.pop();
  return {
    before: before.join(''),
    word: text.slice(start, end),
    after: text.slice(end).replace(/^\S+/, ''),
    slack,
  };
}
