import { LETTER, MASK, WORD } from '../normalize/fold';
import {
  EDITS,
  GUESSED,
  IMPROVISED_MASK,
  MASKED,
  REPEATED,
  RESPELLED,
  SPLIT,
  SUBSTITUTED,
} from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, SHORTEST_RESPELLED } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rule } from './rule';

const STAR = 42;
const HYPHEN = 45;

const endsInMask = ({ cells, to }: Candidate) =>
  !(cells.kind[to - 1] & WORD) && (cells.kind[to - 1] & MASK) !== 0;
const shownLetters = ({ cells, from, to }: Candidate) => cells.keys(from, to).replace(/[^a-z]/g, '');

/** Whether enough is left of the entry for the guesses that were made. */
export const SPELLING_RULES: Rule[] = [
  {
    name: 'too-few-letters',
    reason: 'A misspelling needs more real letters than this to be recognised.',
    example: 'the $h7i flag',
    unreported: true,
    spares: (c) => c.has(EDITS) && c.letters < FEW_LETTERS,
  },
  {
    name: 'respelled-short-word',
    reason: 'With other letters, an entry this short or rare is more likely another word.',
    example: 'cyce',
    unreported: true,
    spares(c) {
      if (!c.has(RESPELLED)) return false;
      const { key, typed } = c;
      const kind = !c.entry.oftenDisguised ? 'rare' : c.spelling.exact ? 'oftenDisguised' : 'soundAlike';
      if (key.length < SHORTEST_RESPELLED[kind] || (typed[0] === 'x' && key[0] !== 'x')) return true;
      if (key.length >= LONG_ENTRY || typed.length !== key.length) return false;
      return new Set([...key].filter((letter, at) => letter !== typed[at])).size > 1;
    },
  },
  {
    name: 'disguised-abbreviation',
    reason: 'Two letters bear no disguise.',
    example: 'hello from 🇫🇰',
    unreported: true,
    spares: (c) => c.key.length < FEW_LETTERS && !c.spelling.exact && (c.has(GUESSED) || c.decorated),
  },
  {
    name: 'doubled-letter',
    reason: 'One doubled letter makes a name or an abbreviation of a short entry.',
    example: 'my bjj class',
    options: { words: ['bj'] },
    spares: (c) =>
      c.flags === REPEATED &&
      c.key.length < (c.custom ? SHORT_ENTRY : c.entry.oftenDisguised ? 0 : LONG_ENTRY) &&
      !/(.)\1\1/.test(c.typed),
  },
  {
    name: 'too-many-masks',
    reason: 'Too little of the word shows to name it.',
    example: 'take the c***y',
    unreported: true,
    spares(c) {
      if (!c.has(MASKED)) return false;
      const { cells, key, masks } = c;
      if (!c.spelling.maskable || (masks > 1 && !(cells.kind[c.from] & LETTER))) return true;
      if (c.has(IMPROVISED_MASK))
        return !c.entry.oftenDisguised || key.length < SHORT_ENTRY || c.partial || endsInMask(c);
      if (c.entry.oftenDisguised) return false;
      return (
        masks > 1 ||
        key.length < SHORT_ENTRY ||
        c.has(SUBSTITUTED) ||
        !/[^a-z][a-z]/.test(cells.keys(c.from, c.to))
      );
    },
  },
  {
    name: 'trailing-asterisk',
    reason: 'The asterisks after it mark a correction or a footnote.',
    example: 'as*',
    unreported: true,
    spares(c) {
      if (!c.has(MASKED) || !endsInMask(c)) return false;
      const { cells, masks, to } = c;
      const shown = shownLetters(c);
      if (cells.kind[to] & (MASK | WORD) || c.compound || c.isListed(shown)) return true;
      if (shown.length > 1 && masks < SHORT_ENTRY && c.dictionary.isCommon(shown)) return true;
      if (c.has(SPLIT) && shown.length < 2 && masks < FEW_LETTERS) return true;
      return masks === 1 && (c.key.length < SHORT_ENTRY || cells.key[to - 1] !== STAR);
    },
  },
  {
    name: 'interrupted-word',
    reason: 'It is an ordinary word with a hyphen in it, or a stand-in for one of its letters.',
    example: 'please s-it down',
    spares(c) {
      if (!c.has(IMPROVISED_MASK)) return false;
      const { cells, from, to, dictionary } = c;
      if (cells.key.subarray(from, to).includes(HYPHEN))
        return c.masks === 1 && dictionary.isCommon(shownLetters(c));
      return (
        c.masks === 1 &&
        cells.spell(from, to).length === to - from &&
        dictionary.isSafe(cells.spell(from, to))
      );
    },
  },
];
