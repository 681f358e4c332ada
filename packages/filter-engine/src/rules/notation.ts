import { Compounds } from '../lexicon/lexicon';
import { DIGIT, LETTER, MASK, WORD } from '../normalize/fold';
import { asciiSet } from '../normalize/look-alikes';
import { matchesAt } from '../pattern';
import { EDITS, MASKED, SPLIT, SUBSTITUTED } from '../search/transformations';
import { CHARACTER_REACH, FEW_LETTERS, ID_CHANGES, LONG_ENTRY, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rule } from './rule';

/** A number with its unit, a model or road number, or a chess move: "45s", "B008", "A45-S", "Kxc3". */
const QUANTITY = /^(?:\d{2,}(?:[a-z]|st|nd|rd|th|ms|kg|km)|[a-z]\d{2,4}(?:-[a-z])?|[kqrbn]x[a-h][1-8])$/;
/** Stand-ins that are met far more often as themselves. */
const isOperator = asciiSet('([{<)]}>+|#^&/\\');
const isOpeningBracket = asciiSet('([{<');
const isBracket = asciiSet('([{<)]}>');
const BAR = 124;
/** Syntax that touches a word on its left, as in `exp(a*s)`, `self.c_uint` and `\s*`, or on its right. */
const SYNTAX_BEFORE = /(?<=\\|[\w)\]][([{./^=*%]{1,2}-?|[\w)]_|[([{]{2})/y;
const SYNTAX_AFTER = /[([{\\]|[)\]]?[_^=*]{1,2}[\w([]|[)\]]{2}|\)\.\w/y;
const BRACKET_CLOSES = /[^\s([{<]{0,24}[)\]}>]/y;
const ID_BEFORE = new RegExp(`(?<=([\\w+/=-]{0,${CHARACTER_REACH}}))`, 'y');
const ID_AFTER = new RegExp(`([\\w+/=-]{0,${CHARACTER_REACH}})`, 'y');
/** A digit beside a letter, or a lone small letter or capital among the other kind. */
const ID_CHANGE = /\d(?=[A-Za-z])|[A-Za-z](?=\d)|[A-Z][a-z](?=[A-Z][a-z][A-Z])|[a-z][A-Z](?=[a-z][A-Z])/g;
/** A word of a user name, in which a digit stands for a vowel: "b1g". */
const LEET_WORD = /(?<![a-z\d])[a-z]+[0134][a-z]+(?![a-z\d])/gi;

function countOperators({ bounds, cells, flags }: Candidate): number {
  let count = 0;
  for (let index = 0; index < bounds.length; index += 2)
    for (let at = bounds[index]; at < bounds[index + 1]; at = cells.next[at])
      if (isOperator(cells.key[at]) && !(flags & MASKED && cells.kind[at] & MASK)) count++;
  return count;
}

function captureAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[1] ?? '';
}

/** No formula or id spells by chance an entry in another script, or one that has symbols of its own. */
const hasOwnSymbols = ({ custom, key }: Candidate) => custom && /[^a-z\d ]/.test(key);

/** Numbers, code and ids are full of lone letters among symbols, and some reading of those always spells something. */
export const NOTATION_RULES: Rule[] = [
  {
    name: 'number',
    reason: 'It reads as a number, a quantity or a model name.',
    example: 'cooldown is 45s',
    spares(c) {
      if (!c.has(SUBSTITUTED) || hasOwnSymbols(c)) return false;
      const { cells, from, to, letters, digits } = c;
      const typed = cells.keys(from, to);
      // "@$$" is a word, and "455", "4.55" and "$5" are not.
      if (letters === 0)
        return digits > 1 || c.has(MASKED | SPLIT) || !/[$@].*[$@]/.test(typed) || !!(cells.kind[to] & DIGIT);
      if (digits === 0) return false;
      const short = c.key.length < SHORT_ENTRY;
      if (short && digits > letters) return true;
      const continued =
        cells.kind[from - 1] & cells.kind[from] & DIGIT || (cells.kind[to] & DIGIT && (digits > 1 || short));
      return (c.key.length <= SHORT_ENTRY && !!continued) || QUANTITY.test(typed);
    },
  },
  {
    name: 'part-of-a-number',
    reason: 'It is part of a longer number.',
    example: 'room 16660',
    options: { words: ['666'] },
    spares({ cells, entry, key, from, to, flags }) {
      if (!((cells.kind[from] | cells.kind[to - 1]) & DIGIT)) return false;
      const [opens, closes] = [/^\d/.test(key), /\d$/.test(key)];
      return (
        (opens && closes && (flags & SPLIT) !== 0) ||
        (opens && !entry.openStart && (cells.kind[from - 1] & WORD) !== 0) ||
        (closes && !entry.openEnd && (cells.kind[to] & WORD) !== 0)
      );
    },
  },
  {
    name: 'numbered-name',
    reason: 'It is a word or a name with a number after it.',
    example: 'ask nick4 about it',
    spares(c) {
      if (!(c.cells.kind[c.to - 1] & DIGIT) || !c.has(SUBSTITUTED) || c.gaps.length > 0) return false;
      const [, stem] = /^([a-z]{3,})\d+$/.exec(c.cells.keys(c.wordFrom, c.to)) ?? [];
      if (stem === undefined) return false;
      const sure = c.spelling.exact && c.entry.oftenDisguised && !c.has(EDITS);
      return c.isListed(stem) || (sure ? c.dictionary.isCommon(stem) : c.dictionary.isSafe(stem));
    },
  },
  {
    name: 'operator',
    reason: 'Its brackets and operators read better as themselves than as letters.',
    example: 'await put()',
    unreported: true,
    spares(c) {
      if (!c.has(SUBSTITUTED) || hasOwnSymbols(c)) return false;
      const { cells, key, from, to, letters } = c;
      // `c**5` and `600*s` are arithmetic.
      if (c.has(MASKED) && letters < 2 && (cells.kind[from] | cells.kind[to - 1]) & DIGIT) return true;
      const operators = countOperators(c);
      if (operators === 0) return false;
      // The word begins at its own first letter: "(cunt)", "#hoe".
      if (isOperator(cells.key[from]) && cells.key[from + 1] === key.charCodeAt(0)) return true;
      if (!c.spelling.exact || !c.entry.oftenDisguised) return key.length <= LONG_ENTRY;
      if (
        letters < (c.spaced && c.entry.compounds < Compounds.anySuffix ? FEW_LETTERS : 2) &&
        (c.has(SPLIT) || key.length < SHORT_ENTRY)
      )
        return true;
      // "put()" is a call and "(untrusted" a word in brackets, but "(unt" is a disguise.
      if (isBracket(cells.key[to - 1])) return cells.key[to - 2] !== BAR;
      return (
        isOpeningBracket(cells.key[from]) &&
        (key.length < SHORT_ENTRY || ((c.partial || c.has(EDITS)) && operators === 1))
      );
    },
  },
  {
    name: 'expression',
    reason: 'It lies in the middle of code or a formula.',
    example: 'exp(a*s)',
    spares(c) {
      if (!c.has(SPLIT | MASKED | EDITS | SUBSTITUTED) || c.key.length > LONG_ENTRY || hasOwnSymbols(c))
        return false;
      const { text } = c.context.view;
      const [start, end] = [c.cells.start[c.wordFrom], c.cells.end[c.wordTo - 1]];
      const typed = text.slice(start, Math.min(end, start + 2 * CHARACTER_REACH));
      // A bracket that is closed was not a "c": `dic[k]`.
      const opened = /[([{<][^)\]}>]*$/.test(typed) && !isOpeningBracket(text.charCodeAt(start - 1));
      if (opened && matchesAt(BRACKET_CLOSES, text, end)) return true;
      if (!c.has(SPLIT | MASKED | EDITS)) return false;
      // A separator that the word itself uses is more of the same disguise: "s_h_i_t_y_o_u".
      const isSeparator = (at: number) => c.gaps.length > 2 && typed.includes(text[at]);
      return (
        (matchesAt(SYNTAX_BEFORE, text, start) && !isSeparator(start - 1)) ||
        (matchesAt(SYNTAX_AFTER, text, end) && !isSeparator(end))
      );
    },
  },
  {
    name: 'identifier',
    reason: 'It is a chance stretch of an id, a hash or a colour.',
    example: 'Xk3ass9Qz7',
    spares(c) {
      const { cells, entry, key } = c;
      if (c.custom && /\d/.test(key)) return false;
      const { text } = c.context.view;
      // The letters that touch most entries have been found to be words already.
      const [from, to] =
        entry.compounds > Compounds.words || c.custom ? [c.from, c.to] : [c.wordFrom, c.wordTo];
      const [start, end] = [cells.start[from], cells.end[to - 1]];
      const [before, after] = [captureAt(ID_BEFORE, text, start), captureAt(ID_AFTER, text, end)];
      const hexadecimal = c.digits > 0 && /^[\da-f]+$/i.test(text.slice(start, end));
      if (hexadecimal && (text[start - 1] === '#' || end - start >= LONG_ENTRY)) return true;
      if (before === '' && after === '') return false;
      const edge = (at: number) => (cells.kind[at] & LETTER ? 'aa' : '00');
      const changes =
        `${before}${edge(from)} ${edge(to - 1)}${after}`.replace(LEET_WORD, '').match(ID_CHANGE)?.length ?? 0;
      const kind =
        key.length < SHORT_ENTRY || !c.spelling.exact
          ? 'short'
          : entry.compounds === Compounds.anywhere
            ? 'distinctive'
            : 'usual';
      return changes >= (hexadecimal ? 1 : ID_CHANGES[kind]);
    },
  },
  {
    name: 'link',
    reason: 'It is in a link or the name of an emoji, where only the plainest swearing counts.',
    example: 'https://en.wikipedia.org/wiki/Prick_(album)',
    spares: (c) =>
      c.context.isInLink(c.from) && !(c.direct && (c.custom || c.entry.compounds === Compounds.anywhere)),
  },
  {
    name: 'markup',
    reason: 'It is made of markup that a reader does not see.',
    example: '**plan b**',
    unreported: true,
    spares(c) {
      const { view } = c.context;
      if (!view.hidden) return false;
      let [hidden, last] = [0, false];
      for (let at = c.from; at < c.to; at++) {
        last = view.hidden[view.typed(c.cells.start[at])[0]];
        if (last) hidden++;
      }
      // What holds no markup is judged as a reader sees it.
      if (hidden === 0) return true;
      return hidden < c.to - c.from && !c.direct && (c.has(SPLIT | EDITS) || c.partial || last);
    },
  },
];
