import { DIGIT, UNSPACED, WORD } from '../normalize/fold';
import * as T from '../search/transformations';
import { SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { leadOverEnglish } from './languages';
import { hasOwnSymbols } from './notation';
import type { Rules } from './rule';

/** A number with its unit, a model or road number, or a chess move: "45s", "B008", "A45-S", "Kxc3". */
const QUANTITY =
  /^(?:\d{2,}(?:[a-z]|st|nd|rd|th|ms|kg|km)|[a-z]\d{2,4}(?:-[a-z])?|[a-z]\d+'s|[kqrbn]x[a-h][1-8])$/;
/** Initials and a number: "ps5". */
const MODEL = /^[b-df-hj-np-tv-z]{2,3}\d$/;

/** "@$$" is a word, and "455", "4.55" and "$5" are not. */
const isWordOfSigns = (c: Candidate) =>
  c.digits <= 1 && !c.has(T.MASKED | T.SPLIT) && /[$@].*[$@]/.test(c.keys) && !(c.cells.kind[c.to] & DIGIT);

/** Its digits go on beyond it: "145s". */
function isContinuedByDigits(c: Candidate): boolean {
  const { kind } = c.cells;
  if (c.key.length > SHORT_ENTRY) return false;
  if (kind[c.from - 1] & kind[c.from] & DIGIT) return true;
  return (kind[c.to] & DIGIT) !== 0 && (c.digits > 1 || c.short);
}

const isModel = (c: Candidate) => !c.likely && MODEL.test(c.keys);

const isDigit = (code: number) => code >= 48 && code <= 57;

/** In a script without spaces, a word may begin right beside a number: "これは18禁です". */
const continuesNumber = ({ cells }: Candidate, at: number) =>
  isDigit(cells.key[at]) || ((cells.kind[at] & WORD) !== 0 && !(cells.kind[at] & UNSPACED));

/** The digit after the stem is a number, unless the word is surer as an entry than as a name: "put4" in Spanish. */
function isNameAndNumber(c: Candidate, stem: string): boolean {
  if (c.listed(stem)?.exact) return true;
  if (!c.spelling.exact || c.has(T.EDITS | T.REPEATED)) return !c.long && c.dictionary.isSafe(stem);
  const isOfPack = c.entry.language && c.likely && leadOverEnglish(c) >= 0;
  return isOfPack ? c.ownWords.isFrequent(stem) : c.dictionary.isCommon(stem);
}

/** Whether digits are a number, and not letters. */
export const NUMBERS: Rules = {
  number: {
    reason: 'It reads as a number, a quantity or a model name.',
    example: 'cooldown is 45s',
    when: T.SUBSTITUTED,
    spares(c) {
      if (hasOwnSymbols(c)) return false;
      const { letters, digits } = c;
      if (letters === 0) return !isWordOfSigns(c);
      if (digits === 0) return false;
      return (c.short && digits > letters) || isContinuedByDigits(c) || QUANTITY.test(c.keys) || isModel(c);
    },
  },
  'part-of-a-number': {
    reason: 'It is part of a longer number.',
    example: 'room 16660',
    options: { words: ['666'] },
    spares(c) {
      const { entry, key, from, to } = c;
      const opens = isDigit(key.charCodeAt(0));
      const closes = isDigit(key.charCodeAt(key.length - 1));
      if (opens && closes && c.has(T.SPLIT)) return true;
      if (opens && !entry.openStart && continuesNumber(c, from - 1)) return true;
      return closes && !entry.openEnd && continuesNumber(c, to);
    },
  },
  'numbered-name': {
    reason: 'It is a word or a name with a number after it.',
    example: 'ask nick4 about it',
    when: T.SUBSTITUTED,
    spares(c) {
      if (!(c.cells.kind[c.to - 1] & DIGIT)) return false;
      const [, stem] = /^([a-z]{3,})\d+$/.exec(c.cells.keys(c.wordFrom, c.to)) ?? [];
      return stem !== undefined && isNameAndNumber(c, stem);
    },
  },
};
