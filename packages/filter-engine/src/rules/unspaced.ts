// In a script without spaces, any two neighbouring words may spell an entry between them.
import { JAPANESE_SUFFIX, KOREAN_NEGATION, KOREAN_PREFIX, KOREAN_SUFFIX } from '../list/affixes';
import { isIdeograph, TRAILING, UNSPACED } from '../normalize/fold';
import { isJamo, isSyllable } from '../normalize/hangul';
import { isHiragana } from '../normalize/letter-forms';
import { isLatin } from '../normalize/look-alikes';
import { matchesAt } from '../pattern';
import * as T from '../search/transformations';
import { LETTERS_PER_IDEOGRAPH, LONG_ENTRY, LONGEST_KOREAN_AFFIX } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** Not where such characters only stand in for Latin letters: "卄丨". */
export const isUnspaced = ({ cells, from, to, key }: Candidate): boolean =>
  ((cells.kind[from] | cells.kind[to - 1]) & UNSPACED) !== 0 && !isLatin(key.charCodeAt(0));

/** How many letters of an alphabet would say as much. */
export function lengthInLetters({ cells, from, to }: Candidate): number {
  let length = 0;
  for (let at = from; at < to; at++) {
    if (isIdeograph(cells.key[at]) || isSyllable(cells.key[at])) length += LETTERS_PER_IDEOGRAPH;
    else if (cells.wordLike(at) && !(cells.kind[at] & TRAILING)) length++;
  }
  return length;
}

/** The syllables of the same word that lie before or after a cell. */
function syllablesFrom({ cells }: Candidate, first: number, step: 1 | -1): string {
  let at = first;
  while (Math.abs(at - first) < LONGEST_KOREAN_AFFIX && isSyllable(cells.key[at])) at += step;
  return step > 0 ? cells.keys(first, at) : cells.keys(at + 1, first + 1);
}

/** The longest entry that a text begins with, or nothing. */
function entryAtStart(c: Candidate, text: string): string {
  for (let length = text.length; length > 0; length--)
    if (c.listed(text.slice(0, length))) return text.slice(0, length);
  return '';
}

function beginsKoreanWord(c: Candidate): boolean {
  const before = syllablesFrom(c, c.from - 1, -1);
  if (c.spaced) return before === '' && !c.cells.wordLike(c.from - 1);
  return KOREAN_PREFIX.test(before) || c.listed(before) !== undefined;
}

function endsKoreanWord(c: Candidate): boolean {
  const after = syllablesFrom(c, c.to, 1);
  return KOREAN_SUFFIX.test(after) || entryAtStart(c, after).length > 1;
}

const isKorean = (key: number) => isSyllable(key) || isJamo(key);
const isBetweenLetters = ({ cells }: Candidate, at: number) =>
  (cells.kind[at - 1] & cells.kind[at] & UNSPACED) !== 0;

/** A word that is said twice is two words, though no dictionary has it: "バカバカ". */
const isRepeatedAt = ({ cells, from, to }: Candidate, at: number) => cells.repeats(at, from, to - from);

/** A verb that is written with an ideograph goes on in hiragana: "死ね" + "ば". */
function hasJapaneseEnding({ cells, context, from, to }: Candidate): boolean {
  const { text } = context.view;
  const isHiraganaAt = (cell: number) => isHiragana(text.charCodeAt(cells.start[cell]));
  const isInflected = isIdeograph(cells.key[from]) && isHiraganaAt(to - 1) && isHiraganaAt(to);
  return isInflected || matchesAt(JAPANESE_SUFFIX, text, cells.start[to]);
}

function beginsWord(c: Candidate): boolean {
  const { cells, from, to } = c;
  if (isKorean(cells.key[from])) return beginsKoreanWord(c);
  if (!isBetweenLetters(c, from) || c.context.beginsUnspacedWord(from)) return true;
  return 2 * from > to && isRepeatedAt(c, 2 * from - to);
}

function endsWord(c: Candidate): boolean {
  const { cells, to } = c;
  if (isKorean(cells.key[to - 1])) return endsKoreanWord(c);
  return (
    !isBetweenLetters(c, to) ||
    c.context.beginsUnspacedWord(to) ||
    isRepeatedAt(c, to) ||
    hasJapaneseEnding(c)
  );
}

/** Whether other words touch it. */
export const isInRun = ({ cells, from, to }: Candidate): boolean =>
  cells.wordLike(from - 1) || cells.wordLike(to);

/** Whether a character of the same script touches it. */
export function isInRunOfItsScript({ cells, context, from, to }: Candidate): boolean {
  function scriptAt(cell: number): number {
    const code = context.view.text.charCodeAt(cells.start[cell]);
    // Other scripts lie in blocks of 128 characters.
    return isHiragana(code) ? -1 : code >> 7;
  }
  const touches = (edge: number, beyond: number) =>
    cells.wordLike(beyond) && scriptAt(beyond) === scriptAt(edge);
  return touches(from, from - 1) || touches(to - 1, to);
}

/** A comma after every character would be a disguise. */
const hasOneGap = (c: Candidate) => c.gaps.length === 2;

/** Commas and full stops, as they are once folded. */
const CLAUSE_END = /[,!?;、。]/;

export const UNSPACED_WORDS: Rules = {
  'word-edge': {
    reason: 'It would begin or end in the middle of another word.',
    example: 'バカンスに行く',
    options: { words: ['バカ'] },
    spares(c) {
      if (!isUnspaced(c) || (!c.has(T.SPLIT) && lengthInLetters(c) >= LONG_ENTRY)) return false;
      return !(c.entry.openStart || beginsWord(c)) || !(c.entry.openEnd || endsWord(c));
    },
  },
  'negated-verb': {
    reason: 'Here it is an ordinary verb.',
    example: '그거 보지 마',
    options: { words: ['보지'] },
    spares: (c) => isUnspaced(c) && matchesAt(KOREAN_NEGATION, c.context.view.text, c.end),
  },
  'clause-end': {
    reason: 'A sentence or clause ends in the middle of it.',
    example: '别装傻，逼我也没用',
    options: { words: ['傻逼'] },
    when: T.SPLIT,
    spares: (c) => isUnspaced(c) && isInRun(c) && hasOneGap(c) && CLAUSE_END.test(c.keys),
  },
};
