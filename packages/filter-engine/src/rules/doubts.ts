import { isEverydayElsewhere, isHomograph, isSaidAlone, needsHostileContext } from '../list/contexts';
import * as T from '../search/transformations';
import { FEW_LETTERS, FEWEST_LETTERS, SHORT_ENTRY } from '../thresholds';
import type { FilterOptions } from '../types';
import type { Candidate } from './candidate';
import { isAimed, isInLineOfCode, isNameInCode } from './code';
import { hasPartners } from './compounds';
import { isPlain } from './languages';
import { hasOwnSymbols } from './notation';
import { differsInAccents, englishLead, isVisiblyDisguised } from './own-words';
import { readSentence } from './sentence';
import { holdsLetter } from './spelling';
import { isInRun, isInRunOfItsScript, isUnspaced, lengthInLetters } from './unspaced';

/** An accident that could explain a match. A match that none could is certain. */
export interface Doubt {
  name: string;
  /** For a moderator to read. */
  reason: string;
  /** A text whose match is doubtful by this rule, with the default options unless `options` gives others. */
  example: string;
  options?: FilterOptions;
  applies(candidate: Candidate): boolean;
}

/** Nobody does this to a word that they did not mean. */
const isDeliberate = (c: Candidate) => !c.short && isVisiblyDisguised(c) && !c.has(T.IMPROVISED_MASK);

function isSlip(c: Candidate): boolean {
  if (c.has(T.EDITS)) return !(c.distinctive && (c.has(T.SWAPPED) || isDeliberate(c)));
  if (isDeliberate(c)) return false;
  if (c.has(T.RESPELLED)) return !(c.standsOut || (c.likely && !c.custom));
  return c.has(T.REPEATED) && !holdsLetter(c) && (c.custom || !c.likely || c.short) && !c.distinctive;
}

/** Written by ear, and short or near to other words: "dik", "retart". An ending by ear leaves no doubt: "fuckin". */
function isLooseSoundAlike(c: Candidate): boolean {
  if (c.spelling.maskable) return false;
  if (c.custom) return !c.long && !c.direct;
  return !c.distinctive || c.key.length < FEW_LETTERS || isEverydayElsewhere(c.word);
}

/** "bull shit" is certain, since one of its pieces is. */
const hasListedPiece = (c: Candidate) => c.pieces.some((piece) => c.listed(piece)?.exact);

function mayBeNeighbours(c: Candidate): boolean {
  if (c.gaps.length === 0 || !c.has(T.SPLIT | T.IMPROVISED_MASK)) return false;
  if (isUnspaced(c)) return c.spaced && isInRun(c);
  if (c.spelledOut) return c.short && c.spaced;
  return (c.spaced || !(c.standsOut || c.long)) && !hasListedPiece(c);
}

/** Three letters, some of them digits or hidden, or a short word with a dash in it: "a55", "a*s", "t-ts". */
function showsTooLittle(c: Candidate): boolean {
  if (c.has(T.IMPROVISED_MASK)) return !c.distinctive;
  if (c.direct || !c.has(T.SUBSTITUTED | T.MASKED)) return false;
  if (c.short) return c.digits > 0 || c.has(T.MASKED);
  return !c.distinctive && c.letters < FEWEST_LETTERS;
}

function mayBeLongerWord(c: Candidate): boolean {
  if (!c.compound || (c.distinctive && c.spelling.exact)) return false;
  return c.short || !hasPartners(c, c.left, c.right);
}

function mayBeForeign(c: Candidate): boolean {
  if (!isHomograph(c.entry) || !isPlain(c)) return false;
  const { english, foreign, unknown } = readSentence(c);
  // "paki" opens many an English sentence in the Philippines.
  if (isEverydayElsewhere(c.word) && english + foreign + unknown > 0 && !isAimed(c)) return true;
  return foreign > 0 && foreign + unknown > english;
}

function mayBeNameInCode(c: Candidate): boolean {
  if (c.likely && c.standsOut && (c.literal || c.long)) return false;
  // An admin who lists an address means it wherever it stands.
  if (hasOwnSymbols(c) || c.context.isInLink(c.from)) return false;
  return (isNameInCode(c) || (!c.literal && isInLineOfCode(c))) && !isAimed(c);
}

const hasUnsureAccents = (c: Candidate) =>
  differsInAccents(c) && (c.entry.accents !== '' || (!isVisiblyDisguised(c) && englishLead(c) <= 0));

/** One character, or a few among more of their kind, may be divided another way: "そうだしね". */
function isShortInRun(c: Candidate): boolean {
  if (!isUnspaced(c) || !isInRun(c)) return false;
  return c.key.length === 1 || (lengthInLetters(c) < SHORT_ENTRY && isInRunOfItsScript(c));
}

/** `scanName` has put a space beside it, where nothing in the name shows one. */
function wasCutFromName({ context, cells, from, to }: Candidate): boolean {
  const { view } = context;
  const isCut = (cell: number) => cell > 0 && cell < cells.length && view.isGuessedSpace(cells.start[cell]);
  return isCut(from - 1) || isCut(to);
}

/** The first that applies is named. */
export const DOUBTS: readonly Doubt[] = [
  {
    name: 'slip',
    reason: 'A slip of the fingers could have made it from another word.',
    example: 'you bastaxrd',
    applies: isSlip,
  },
  {
    name: 'other-accents',
    reason: 'With other accents, it may be another word.',
    example: 'quel enfoire',
    options: { words: ['enfoiré'] },
    applies: hasUnsureAccents,
  },
  {
    name: 'sound-alike',
    reason: 'That spelling may be a name, an abbreviation or a word of another language.',
    example: 'what a dik',
    applies: (c) => isLooseSoundAlike(c) && !(c.long && isDeliberate(c)),
  },
  {
    name: 'neighbouring-words',
    reason: 'Its pieces may be separate words.',
    example: 'sh it',
    applies: mayBeNeighbours,
  },
  {
    name: 'few-letters',
    reason: 'Too few of its letters show to be sure of the word.',
    example: 'nice a*s',
    applies: showsTooLittle,
  },
  {
    name: 'longer-word',
    reason: 'It may be part of a longer word or name that the filter does not know.',
    example: 'assranger',
    applies: (c) => mayBeLongerWord(c) || isShortInRun(c),
  },
  {
    name: 'other-language',
    reason: 'It may be a word of the language around it.',
    example: 'slut de jour lol',
    applies: mayBeForeign,
  },
  {
    name: 'name-in-code',
    reason: 'It may be a name in code.',
    example: 'motor.retard(5)',
    applies: mayBeNameInCode,
  },
  {
    name: 'other-sense',
    reason: 'It is also an ordinary word or a name, and nothing shows which is meant.',
    example: 'Sambo',
    applies: (c) => needsHostileContext(c.entry) && isSaidAlone(c.context.view.text, c.start),
  },
  {
    name: 'part-of-a-name',
    reason: 'The name could be divided into other words.',
    example: 'analqueen',
    applies: (c) => !c.distinctive && !c.long && wasCutFromName(c),
  },
];

/** Why a match is doubtful, if it is. */
export const doubtOf = (candidate: Candidate): Doubt | undefined =>
  DOUBTS.find((doubt) => doubt.applies(candidate));
