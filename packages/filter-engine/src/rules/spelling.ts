import { Compounds } from '../lexicon/compounds';
import { LETTER, MASK, WORD } from '../normalize/fold';
import * as T from '../search/transformations';
import {
  FEW_LETTERS,
  LONG_ENTRY,
  LONGEST_ACRONYM,
  SHORT_ENTRY,
  SHORTEST_RESPELLED,
  UNMISTAKABLE_ENTRY,
} from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import type { Rules } from './rule';

const LETTER_AFTER_MASK = /[^a-z\u00df-\u052f][a-z\u00df-\u052f]/;

const endsInMask = ({ cells, to }: Candidate) => (cells.kind[to - 1] & (WORD | MASK)) === MASK;

/** Three of a letter in a row are no slip. */
export const holdsLetter = (c: Candidate): boolean => /(.)\1\1/.test(c.typed);

/** A short sound-alike bears no further disguise. */
function isSoundAlikeDisguised(c: Candidate): boolean {
  if (c.spelling.exact) return false;
  if (c.key.length <= LONG_ENTRY && c.has(T.JOINED)) return true;
  return c.key.length < FEW_LETTERS && (c.has(T.GUESSED) || c.decorated);
}

const THREE_CAPITALS = /^\W?[A-Z]{3}$/;
/** Capitals without a vowel are spoken letter by letter: "SPLC". */
const INITIALS = /^[B-DF-HJ-NP-TV-Z]+s?$/;
/** A product's name may end in a capital: "BitC". */
const ENDS_IN_CAPITAL = /^[A-Z][a-z]+[A-Z]$/;

function isAbbreviation(c: Candidate): boolean {
  const { text } = c;
  if (text.length > LONGEST_ACRONYM) return false;
  if (THREE_CAPITALS.test(text) || (c.has(T.EDITS) && ENDS_IN_CAPITAL.test(text))) return true;
  return c.entry.compounds < Compounds.words && INITIALS.test(text);
}

function shortestRespelled({ entry, spelling }: Candidate): number {
  if (!entry.oftenDisguised) return SHORTEST_RESPELLED.rare;
  return spelling.exact ? SHORTEST_RESPELLED.oftenDisguised : SHORTEST_RESPELLED.soundAlike;
}

/** How many different letters were typed that the entry lacks. */
const strangeLetters = ({ key }: Candidate, typed: string) =>
  new Set(typed.match(/[a-z]/g)?.filter((letter) => !key.includes(letter))).size;

/** One doubled letter is enough of a disguise only for a word that people often disguise, or a long one. */
function bearsDoubling(c: Candidate): boolean {
  if (c.custom) return !c.short;
  return c.entry.oftenDisguised || c.long;
}

/** Two eyes and a mouth: "T__T". */
const EMOTICON = /^(.)[^a-z*#%]+\1$/;

/** A space hides a vowel only where the other letters can be nothing else: "f ck", but not "h es". */
const hidesVowelInSpace = (c: Candidate) =>
  c.has(T.SPACE_AS_MASK) && (c.custom || (!c.has(T.PHRASE) && c.entry.compounds < Compounds.words));

function bearsImprovisedMask(c: Candidate): boolean {
  if (!c.entry.oftenDisguised || c.short || c.partial || endsInMask(c)) return false;
  return !EMOTICON.test(c.keys) && !hidesVowelInSpace(c);
}

/** A rarer entry bears one mask, with a letter after it. */
const bearsMask = (c: Candidate) =>
  c.entry.oftenDisguised ||
  (c.masks === 1 && !c.short && !c.has(T.SUBSTITUTED) && LETTER_AFTER_MASK.test(c.keys));

/** What shows is a word without the masks, or the first of some letters that are spelled out. */
function isWordBeforeMasks(c: Candidate): boolean {
  const shown = c.keys.replace(c.entry.language ? /[ -`{-~]/g : /[^a-z]/g, '');
  if (c.listed(shown)?.exact) return true;
  if (shown.length > 1) return c.masks < SHORT_ENTRY && c.dictionary.isCommon(shown);
  return c.has(T.SPLIT) && c.masks < FEW_LETTERS;
}

/** Other words show what is hidden: "sh**load", "tomar no c*". */
function isClearDespiteMasks(c: Candidate): boolean {
  if (c.has(T.PHRASE)) return !c.custom && !c.partial && c.key.length > UNMISTAKABLE_ENTRY;
  return c.standsOut && c.left === '' && c.right.length >= SHORT_ENTRY && hasPartners(c, '', c.right);
}

/** Whether enough is left of the entry for the guesses that were made. */
export const SPELLING: Rules = {
  'too-few-letters': {
    example: 'hello from 🇫🇰',
    spares: (c) => isSoundAlikeDisguised(c) || (c.has(T.EDITS) && c.letters < FEW_LETTERS),
  },
  abbreviation: {
    reason: 'Its capitals make it an abbreviation or a name.',
    example: 'the SPLC report',
    when: T.EDITS | T.RESPELLED,
    spares: isAbbreviation,
  },
  // With other letters, a short or rare entry is more likely another word.
  'respelled-short-word': {
    example: 'end plsz',
    when: T.RESPELLED,
    spares(c) {
      const typed = c.keys.replace('ph', 'f');
      if (c.key.length < shortestRespelled(c) || (typed[0] === 'x' && c.key[0] !== 'x')) return true;
      return !c.long && strangeLetters(c, typed) > 1;
    },
  },
  'doubled-letter': {
    reason: 'One doubled letter makes a name or an abbreviation of a short entry.',
    example: 'my bjj class',
    options: { words: ['bj'] },
    when: T.REPEATED,
    spares: (c) => c.flags === T.REPEATED && !bearsDoubling(c) && !holdsLetter(c),
  },
  // Too little of the word shows to name it.
  'too-many-masks': {
    example: 'we lost T__T',
    when: T.MASKED,
    spares(c) {
      if (!c.spelling.maskable || (c.masks > 1 && !(c.cells.kind[c.from] & LETTER))) return true;
      return !(c.has(T.IMPROVISED_MASK) ? bearsImprovisedMask(c) : bearsMask(c));
    },
  },
  // Asterisks after a word mark a correction or a footnote.
  'trailing-asterisk': {
    example: 'as*',
    when: T.MASKED,
    spares(c) {
      if (!endsInMask(c) || isClearDespiteMasks(c)) return false;
      if (c.cells.kind[c.to] & (MASK | WORD) || c.compound || isWordBeforeMasks(c)) return true;
      return c.masks === 1 && (c.short || !c.keys.endsWith('*'));
    },
  },
  'interrupted-word': {
    reason: 'It is an ordinary word with a hyphen in it, or a digit for one of its letters.',
    example: 'nice sh0t',
    when: T.IMPROVISED_MASK,
    spares(c) {
      const { dictionary, from, to, masks } = c;
      const word = c.spell(from, to);
      if (dictionary.isCommon(/^.-(\w{3,})$/.exec(c.keys)?.[1] ?? '-')) return true;
      return masks === 1 && (word.length === to - from ? dictionary.isSafe(word) : dictionary.isCommon(word));
    },
  },
};
