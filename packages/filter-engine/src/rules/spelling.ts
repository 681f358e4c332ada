import { Compounds } from '../lexicon/lexicon';
import { LETTER, MASK, WORD } from '../normalize/fold';
import { lazyPattern } from '../pattern';
import {
  ADDED,
  DROPPED,
  EDITS,
  GUESSES,
  IMPROVISED_MASK,
  MASKED,
  REPEATED,
  RESPELLED,
  SPLIT,
  SUBSTITUTED,
  SWAPPED,
} from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, SHORTEST_EDITED, SHORTEST_RESPELLED } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rule } from './rule';

const DIGITS_AND_SYMBOLS = lazyPattern(String.raw`[\d\p{P}\p{S}]`);
const STAR = 42;
const HYPHEN = 45;

function editOf(candidate: Candidate): keyof typeof SHORTEST_EDITED.rare {
  const key = candidate.key.replaceAll(' ', '');
  const { typed } = candidate;
  if (candidate.has(SWAPPED)) return 'swap';
  if (candidate.has(ADDED)) return typed.startsWith(key) ? 'append' : 'add';
  if (!candidate.has(DROPPED)) return 'replace';
  let at = 0;
  while (at < typed.length && typed[at] === key[at]) at++;
  return key[at] === key[at - 1] || (at < typed.length && 'aeiou'.includes(key[at])) ? 'dropWeak' : 'drop';
}

function limitsOf({ entry, key, custom }: Candidate) {
  if (custom) return /^[a-z ]+$/.test(key) ? SHORTEST_EDITED.custom : SHORTEST_EDITED.rare;
  if (!entry.oftenDisguised) return SHORTEST_EDITED.rare;
  if (entry.compounds === Compounds.anywhere) return SHORTEST_EDITED.distinctive;
  return entry.compounds >= Compounds.words ? SHORTEST_EDITED.oftenDisguised : SHORTEST_EDITED.ambiguous;
}

/** An ending adds little: "shitters" is one letter from "shotters", "shutters" and "shifters". */
const tellingLength = ({ key, entry, custom }: Candidate) =>
  custom || entry.compounds === Compounds.anywhere ? key.length : Math.min(key.length, entry.word.length);

const endsInMask = ({ cells, to }: Candidate) =>
  !(cells.kind[to - 1] & WORD) && (cells.kind[to - 1] & MASK) !== 0;
const shownLetters = ({ cells, from, to }: Candidate) => cells.keys(from, to).replace(/[^a-z]/g, '');

/** Whether enough is left of the entry for the guesses that were made. */
export const SPELLING_RULES: Rule[] = [
  {
    name: 'misspelled-short-word',
    reason: 'Too many innocent words are one letter away from an entry this short.',
    example: 'nice shat',
    unreported: true,
    spares: (c) =>
      c.has(EDITS) &&
      (!c.spelling.exact ||
        c.letters < FEW_LETTERS ||
        tellingLength(c) < limitsOf(c)[editOf(c)] ||
        (c.custom && DIGITS_AND_SYMBOLS().test(c.key))),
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
    spares: (c) => c.key.length < FEW_LETTERS && !c.spelling.exact && (c.has(GUESSES) || c.decorated),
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
