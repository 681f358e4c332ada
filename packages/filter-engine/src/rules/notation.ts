import { LETTER } from '../normalize/fold';
import { captureAt, matchesAt } from '../pattern';
import * as T from '../search/transformations';
import { CHARACTER_REACH, FEW_LETTERS, FEWEST_LETTERS, ID_CHANGES, LONG_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** Syntax that touches a word on its left, as in `exp(a*s)`, `self.c_uint` and `\s*`, or on its right. */
const SYNTAX_BEFORE = /(?<=\\|[\w)\]][([{./^=*%]{1,2}-?|[\w)]_|[([{]{2})/y;
const SYNTAX_AFTER = /[([{\\]|[)\]]?[_^=*]{1,2}[\w([]|[)\]]{2}|\)\.\w/y;
const BRACKET_CLOSES = new RegExp(String.raw`[^\s([{<]{0,${CHARACTER_REACH}}[)\]}>]`, 'y');
const ID_BEFORE = new RegExp(`(?<=([\\w+/=-]{0,${CHARACTER_REACH}}))`, 'y');
const ID_AFTER = new RegExp(`([\\w+/=-]{0,${CHARACTER_REACH}})`, 'y');
/** A digit beside a letter, or a lone small letter or capital among the other kind. */
const ID_CHANGE = /\d(?=[A-Za-z])|[A-Za-z](?=\d)|[A-Z][a-z](?=[A-Z][a-z][A-Z])|[a-z][A-Z](?=[a-z][A-Z])/g;
/** A word of a user name, in which a digit stands for a vowel: "b1g". */
const LEET_WORD = /(?<![a-z\d])[a-z]+[0134][a-z]+(?![a-z\d])/gi;

const OPERATORS = /[()[\]{}<>+|^&/\\]/;
const OPERATORS_AND_HASH = /[()[\]{}<>+|^&/\\#]/;

/** Markup that a reader does not see may mask a word or hold one, but a misspelled or split one is chance. */
export const NOT_IN_MARKUP = T.EDITS | T.SPLIT;

/** No formula or id spells by chance an entry in another script, or one that has symbols of its own. */
export const hasOwnSymbols = ({ custom, key }: Candidate): boolean => custom && /[^a-z\d ]/.test(key);

/** `c**5` and `600*s`. */
const isArithmetic = (c: Candidate) =>
  c.has(T.MASKED) && c.letters < FEWEST_LETTERS && /^\d+\*\w$|\*\d$|^\d\d/.test(c.keys);

/** In a masked word, "#" is a mask. */
const operatorsOf = (c: Candidate) => (c.has(T.MASKED) ? OPERATORS : OPERATORS_AND_HASH);

const readsOperatorAsLetter = (c: Candidate) =>
  !hasOwnSymbols(c) && c.somePiece((from, to) => operatorsOf(c).test(c.cells.keys(from, to)));

/** The word begins at its own first letter: "(cunt)", "#hoe". */
const onlyFollowsOperator = (c: Candidate) => operatorsOf(c).test(c.keys[0]) && c.keys[1] === c.key[0];

function isMostlySymbols(c: Candidate): boolean {
  const fewest = c.spaced && !c.standsOut ? FEW_LETTERS : FEWEST_LETTERS;
  return c.letters < fewest && (c.short || c.has(T.SPLIT));
}

/** "put()". */
const endsInBracket = (c: Candidate) => /[^|][()[\]{}<>]$/.test(c.keys);

/** "(untrusted" is a word in brackets, but "(unt" is a disguise. */
const isWordInBrackets = (c: Candidate) => /^[([{<]/.test(c.keys) && (c.short || c.partial || c.has(T.EDITS));

function isOperatorItself(c: Candidate): boolean {
  if (onlyFollowsOperator(c)) return true;
  if (!c.likely) return c.key.length <= LONG_ENTRY;
  return isMostlySymbols(c) || endsInBracket(c) || isWordInBrackets(c);
}

/** A bracket that is closed was not a "c": `dic[k]`. */
function closesItsBracket(c: Candidate, typed: string): boolean {
  const { text } = c.context.view;
  const opens = /[([{<][^)\]}>]*$/.test(typed) && !/[([{<]/.test(text.charAt(c.start - 1));
  return opens && matchesAt(BRACKET_CLOSES, text, c.end);
}

function touchesSyntax(c: Candidate, typed: string): boolean {
  const { text } = c.context.view;
  // A separator that the word itself uses is more of the same disguise: "s_h_i_t_y_o_u".
  const isSeparator = (at: number) => c.gaps.length > 2 && typed.includes(text[at]);
  if (matchesAt(SYNTAX_BEFORE, text, c.start) && !isSeparator(c.start - 1)) return true;
  return matchesAt(SYNTAX_AFTER, text, c.end) && !isSeparator(c.end);
}

function changesOfId(c: Candidate, isHexadecimal: boolean): number {
  if (isHexadecimal) return ID_CHANGES.hexadecimal;
  if (c.short || !c.spelling.exact) return ID_CHANGES.short;
  return c.distinctive ? ID_CHANGES.distinctive : ID_CHANGES.usual;
}

function isInId(c: Candidate): boolean {
  const { cells } = c;
  const { text } = c.context.view;
  // The letters that touch most entries have been found to be words already.
  const isTouchedByAnything = c.standsOut || c.custom;
  const from = isTouchedByAnything ? c.from : c.wordFrom;
  const to = isTouchedByAnything ? c.to : c.wordTo;
  const start = cells.start[from];
  const end = cells.end[to - 1];
  const isHexadecimal = c.digits > 0 && /^[\da-f]+$/i.test(text.slice(start, end));
  if (isHexadecimal && (text[start - 1] === '#' || end - start >= LONG_ENTRY)) return true;
  const before = captureAt(ID_BEFORE, text, start);
  const after = captureAt(ID_AFTER, text, end);
  const hasLetterEdges = (cells.kind[from] & cells.kind[to - 1] & LETTER) !== 0;
  if (before + after === '' || (hasLetterEdges && !/[\dA-Z]/.test(before + after))) return false;
  const edge = (at: number) => (cells.kind[at] & LETTER ? 'aa' : '00');
  const around = `${before}${edge(from)} ${edge(to - 1)}${after}`.replace(LEET_WORD, '');
  return (around.match(ID_CHANGE)?.length ?? 0) >= changesOfId(c, isHexadecimal);
}

/** Formulas and ids are full of lone letters among symbols, and some reading of those always spells something. */
export const NOTATION: Rules = {
  // Brackets and operators are met far more often as themselves than as letters.
  operator: {
    example: 'await put()',
    when: T.SUBSTITUTED,
    spares: (c) => isArithmetic(c) || (readsOperatorAsLetter(c) && isOperatorItself(c)),
  },
  expression: {
    reason: 'It lies in the middle of code or a formula.',
    example: 'exp(c*nt)',
    when: T.SPLIT | T.MASKED | T.EDITS | T.SUBSTITUTED,
    spares(c) {
      if (c.key.length > LONG_ENTRY || hasOwnSymbols(c)) return false;
      const typed = c.context.view.text.slice(c.start, Math.min(c.end, c.start + 2 * CHARACTER_REACH));
      return closesItsBracket(c, typed) || (c.has(T.SPLIT | T.MASKED | T.EDITS) && touchesSyntax(c, typed));
    },
  },
  identifier: {
    reason: 'It is a chance stretch of an id, a hash or a colour.',
    example: 'Xk3ass9Qz7',
    spares: (c) => !(c.custom && /[^a-z ]/.test(c.key)) && isInId(c),
  },
  link: {
    reason: 'It is in a link or the name of an emoji, where only the plainest swearing counts.',
    example: 'https://en.wikipedia.org/wiki/Prick_(album)',
    spares: (c) => c.context.isInLink(c.from) && !(c.direct && (c.custom || c.distinctive)),
  },
  // It is made of markup that a reader does not see.
  markup: {
    example: '**ass**ignment',
    spares(c) {
      const { view } = c.context;
      if (!view.hidden) return false;
      if (c.has(NOT_IN_MARKUP)) return true;
      let shape = '';
      for (let at = c.from; at < c.to; at++)
        shape += view.hidden[view.typed(c.cells.start[at])[0]] ? '*' : 'a';
      // What holds no markup is judged as a reader sees it.
      if (!shape.includes('*')) return true;
      // Markers that end a word are masks only if they began in it too: "wh*r*", but not "**option a**".
      const closes = shape.endsWith('*') && !/a\*+a/.test(shape);
      return shape.includes('a') && !c.direct && (c.partial || closes);
    },
  },
};
