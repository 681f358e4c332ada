import { LETTER, MASK, WORD } from '../normalize/fold';
import * as T from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, SHORTEST_RESPELLED } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

const LETTER_AFTER_MASK = /[^a-z\u00df-\u052f][a-z\u00df-\u052f]/;

const endsInMask = ({ cells, to }: Candidate) => (cells.kind[to - 1] & (WORD | MASK)) === MASK;
const keysOf = ({ cells, from, to }: Candidate) => cells.keys(from, to);

/** Whether enough is left of the entry for the guesses that were made. */
export const SPELLING: Rules = {
  // A short sound-alike bears no further disguise, and three letters are too few for a misspelling in capitals.
  'too-few-letters': {
    example: 'hello from 🇫🇰',
    spares(c) {
      const { length } = c.key;
      if (!c.spelling.exact && length <= LONG_ENTRY && c.has(T.JOINED)) return true;
      if (!c.spelling.exact && length < FEW_LETTERS) return c.has(T.GUESSED) || c.decorated;
      return (
        c.has(T.EDITS | T.RESPELLED) &&
        (/^\W?[A-Z]{3}$/.test(c.text) || (c.has(T.EDITS) && c.letters < FEW_LETTERS))
      );
    },
  },
  // With other letters, a short or rare entry is more likely another word.
  'respelled-short-word': {
    example: 'end plsz',
    when: T.RESPELLED,
    spares(c) {
      const { key } = c;
      const typed = keysOf(c).replace('ph', 'f');
      const kind = !c.entry.oftenDisguised ? 'rare' : c.spelling.exact ? 'oftenDisguised' : 'soundAlike';
      if (key.length < SHORTEST_RESPELLED[kind] || (typed[0] === 'x' && key[0] !== 'x')) return true;
      return (
        key.length < LONG_ENTRY &&
        new Set(typed.match(/[a-z]/g)?.filter((letter) => !key.includes(letter))).size > 1
      );
    },
  },
  'doubled-letter': {
    reason: 'One doubled letter makes a name or an abbreviation of a short entry.',
    example: 'my bjj class',
    options: { words: ['bj'] },
    when: T.REPEATED,
    spares: (c) =>
      c.flags === T.REPEATED &&
      c.key.length < (c.custom ? SHORT_ENTRY : c.entry.oftenDisguised ? 0 : LONG_ENTRY) &&
      !/(.)\1\1/.test(c.typed),
  },
  // Too little of the word shows to name it.
  'too-many-masks': {
    example: 'we lost T_T',
    when: T.MASKED,
    spares(c) {
      const short = c.key.length < SHORT_ENTRY;
      if (!c.spelling.maskable || (c.masks > 1 && !(c.cells.kind[c.from] & LETTER))) return true;
      if (c.has(T.IMPROVISED_MASK)) return !c.entry.oftenDisguised || short || c.partial || endsInMask(c);
      return (
        !c.entry.oftenDisguised &&
        (c.masks > 1 || short || c.has(T.SUBSTITUTED) || !LETTER_AFTER_MASK.test(keysOf(c)))
      );
    },
  },
  // Asterisks after a word mark a correction or a footnote.
  'trailing-asterisk': {
    example: 'as*',
    when: T.MASKED,
    spares(c) {
      if (!endsInMask(c)) return false;
      const { masks } = c;
      const shown = keysOf(c).replace(c.entry.language ? /[ -`{-~]/g : /[^a-z]/g, '');
      if (c.cells.kind[c.to] & (MASK | WORD) || c.compound || c.listed(shown)?.exact) return true;
      if (
        shown.length > 1
          ? masks < SHORT_ENTRY && c.dictionary.isCommon(shown)
          : c.has(T.SPLIT) && masks < FEW_LETTERS
      )
        return true;
      return masks === 1 && (c.key.length < SHORT_ENTRY || !keysOf(c).endsWith('*'));
    },
  },
  'interrupted-word': {
    reason: 'It is an ordinary word with a hyphen in it, or a digit for one of its letters.',
    example: 'nice sh0t',
    when: T.IMPROVISED_MASK,
    spares(c) {
      const { cells, dictionary, from, to, masks } = c;
      const word = c.spell(from, to);
      if (dictionary.isCommon(/^.-(\w{3,})$/.exec(cells.keys(from, to))?.[1] ?? '-')) return true;
      return masks === 1 && (word.length === to - from ? dictionary.isSafe(word) : dictionary.isCommon(word));
    },
  },
};
