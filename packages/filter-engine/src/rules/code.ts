// Programs and their logs shorten words to "ass", "cum" and "tit". A code block alone shows nothing, since anyone can type one.
import { isPartner } from '../list/partners';
import { captureAt, matchesAt } from '../pattern';
import * as T from '../search/transformations';
import { CODE_SIGNS, FEW_LETTERS, FEWEST_LETTERS, LONGEST_COMMON_WORD } from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import { mayFitByChance } from './languages';
import type { Rules } from './rule';

/** A member, an extension, an option or a variable: `df.cum`, `--ass`, `$tit`. */
const NAME_BEFORE = /(?<=[\w)\]*]\.|\w::|->|\s--?|[a-z\d]_|\w\/\w*\/)/iy;
/** A call, an index, an assignment or a longer name. */
const NAME_AFTER = /[([][\w"')\]]|\.[a-z_]{2}|::|_[a-z\d]| ?=[ \w"'[{]/y;
const VARIABLE_OR_SYNTAX = /^[$@]|[()[\]{}<>=\\]/;
const WORD = `([a-z]{2,${LONGEST_COMMON_WORD}})`;
const WORD_BEFORE = new RegExp(`(?<=${WORD}[ _.-])`, 'iy');
const WORD_AFTER = new RegExp(`[ _.-]${WORD}`, 'iy');
const SAID_BEFORE = new RegExp(String.raw`(?<=(?:^|\s)${WORD} )`, 'iy');
const SAID_AFTER = new RegExp(String.raw` ${WORD}[,.!?]?(?:\s|$)`, 'iy');

/** Whether syntax touches its word, as it does the name of a variable or a file. */
export function isNameInCode({ context, start, end }: Candidate): boolean {
  const { text } = context.view;
  return matchesAt(NAME_BEFORE, text, start) || matchesAt(NAME_AFTER, text, end);
}

export const isInLineOfCode = ({ context, start, end }: Candidate): boolean =>
  context.syntax.signsAround(start, end) >= CODE_SIGNS;

/** The word beside it is the other half of an insult, or is another one: `kiss_my_ass()`. */
export function isAimed(c: Candidate): boolean {
  const { text } = c.context.view;
  const neighbours = [captureAt(WORD_BEFORE, text, c.start), captureAt(WORD_AFTER, text, c.end)];
  const isInsulting = (word: string) => isPartner(word) || c.listed(word) !== undefined;
  return neighbours.some((word) => word !== '' && isInsulting(word.toLowerCase()));
}

/** Everyday words and plain spaces lie on both sides of it, so it is said, whatever else the line holds. */
function isInProse({ context, dictionary, start, end }: Candidate): boolean {
  const { text } = context.view;
  const neighbours = [captureAt(SAID_BEFORE, text, start), captureAt(SAID_AFTER, text, end)];
  return neighbours.every((word) => word !== '' && dictionary.english.isCommon(word.toLowerCase()));
}

/** Three letters that are short for something, or a word that only resembles an entry. A slur is neither. */
function mayBeAbbreviation(c: Candidate): boolean {
  if (c.compound) return mayFitByChance(c) && !hasPartners(c, c.left, c.right);
  if (mayFitByChance(c)) return !c.distinctive || c.key.length < FEW_LETTERS;
  return c.short && (c.entry.category === 'swearing' || c.entry.category === 'sexual');
}

/** Nearly all its letters show, whole or one by one, as no formula has them: "f.u.c.k", "d*ck". */
function isClearDisguise(c: Candidate): boolean {
  if (!c.likely || c.short || c.has(T.EDITS | T.IMPROVISED_MASK)) return false;
  if (VARIABLE_OR_SYNTAX.test(c.keys)) return false;
  if (c.has(T.SPLIT) && (!c.spelledOut || c.has(T.MASKED))) return false;
  return c.letters >= (c.distinctive ? FEWEST_LETTERS : FEW_LETTERS);
}

function mayBeCode(c: Candidate): boolean {
  if (c.custom || (!c.cells.ascii && /[^ -~]/.test(c.text))) return false;
  if (c.has(T.SUBSTITUTED | T.MASKED | T.SPLIT))
    return (!c.long || c.has(T.SPLIT)) && !isClearDisguise(c) && isInLineOfCode(c);
  // `isAimed` knows only English, so a pack's word needs syntax right beside it.
  return mayBeAbbreviation(c) && (isNameInCode(c) || (!c.entry.language && isInLineOfCode(c)));
}

export const CODE: Rules = {
  code: {
    reason: 'It is a name or an abbreviation in code or a log.',
    example: 'totals = df.cum(axis=1)',
    spares: (c) => mayBeCode(c) && !isAimed(c) && !isInProse(c),
  },
};
