import { Compounds } from '../lexicon/compounds';
import { DIGIT, LETTER, WORD } from '../normalize/fold';
import { captureAt, matchesAt } from '../pattern';
import * as T from '../search/transformations';
import { CHARACTER_REACH, FEW_LETTERS, ID_CHANGES, LONG_ENTRY, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** A number with its unit, a model or road number, or a chess move: "45s", "B008", "A45-S", "Kxc3". */
const QUANTITY =
  /^(?:\d{2,}(?:[a-z]|st|nd|rd|th|ms|kg|km)|[a-z]\d{2,4}(?:-[a-z])?|[a-z]\d+'s|[kqrbn]x[a-h][1-8])$/;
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

/** No formula or id spells by chance an entry in another script, or one that has symbols of its own. */
const hasOwnSymbols = ({ custom, key }: Candidate) => custom && /[^a-z\d ]/.test(key);

/** Numbers, code and ids are full of lone letters among symbols, and some reading of those always spells something. */
export const NOTATION: Rules = {
  number: {
    reason: 'It reads as a number, a quantity or a model name.',
    example: 'cooldown is 45s',
    when: T.SUBSTITUTED,
    spares(c) {
      if (hasOwnSymbols(c)) return false;
      const { cells, from, to, letters, digits } = c;
      const typed = cells.keys(from, to);
      // "@$$" is a word, and "455", "4.55" and "$5" are not.
      if (letters === 0)
        return (
          digits > 1 || c.has(T.MASKED | T.SPLIT) || !/[$@].*[$@]/.test(typed) || !!(cells.kind[to] & DIGIT)
        );
      if (digits === 0) return false;
      const short = c.key.length < SHORT_ENTRY;
      if (short && digits > letters) return true;
      const continued =
        cells.kind[from - 1] & cells.kind[from] & DIGIT || (cells.kind[to] & DIGIT && (digits > 1 || short));
      return (c.key.length <= SHORT_ENTRY && !!continued) || QUANTITY.test(typed);
    },
  },
  'part-of-a-number': {
    reason: 'It is part of a longer number.',
    example: 'room 16660',
    options: { words: ['666'] },
    spares({ cells, entry, key, from, to, flags }) {
      if (!((cells.kind[from] | cells.kind[to - 1]) & DIGIT)) return false;
      const [opens, closes] = [/^\d/.test(key), /\d$/.test(key)];
      if (opens && ((closes && flags & T.SPLIT) || (!entry.openStart && cells.kind[from - 1] & WORD)))
        return true;
      return closes && !entry.openEnd && (cells.kind[to] & WORD) !== 0;
    },
  },
  'numbered-name': {
    reason: 'It is a word or a name with a number after it.',
    example: 'ask nick4 about it',
    when: T.SUBSTITUTED,
    spares(c) {
      const [, stem] = /^([a-z]{3,})\d+$/.exec(c.cells.keys(c.wordFrom, c.to)) ?? [];
      if (stem === undefined) return false;
      const sure = c.spelling.exact && !c.has(T.EDITS);
      return (
        !!c.listed(stem)?.exact ||
        (sure ? c.dictionary.isCommon(stem) : c.key.length < LONG_ENTRY && c.dictionary.isSafe(stem))
      );
    },
  },
  // Brackets and operators are met far more often as themselves than as letters.
  operator: {
    example: 'await put()',
    when: T.SUBSTITUTED,
    spares(c) {
      const { cells, key, letters } = c;
      const typed = cells.keys(c.from, c.to);
      // `c**5` and `600*s` are arithmetic.
      if (c.has(T.MASKED) && letters < 2 && /^\d+\*\w$|\*\d$|^\d\d/.test(typed)) return true;
      const operators = c.has(T.MASKED) ? /[()[\]{}<>+|^&/\\]/ : /[()[\]{}<>+|^&/\\#]/;
      if (hasOwnSymbols(c) || !c.somePiece((from, to) => operators.test(cells.keys(from, to)))) return false;
      // The word begins at its own first letter: "(cunt)", "#hoe".
      if (operators.test(typed[0]) && typed[1] === key[0]) return true;
      if (!c.likely) return key.length <= LONG_ENTRY;
      const short = key.length < SHORT_ENTRY;
      if (
        letters < (c.spaced && c.entry.compounds < Compounds.anySuffix ? FEW_LETTERS : 2) &&
        (short || c.has(T.SPLIT))
      )
        return true;
      // "put()" is a call and "(untrusted" a word in brackets, but "(unt" is a disguise.
      return (
        /[^|][()[\]{}<>]$/.test(typed) || (/^[([{<]/.test(typed) && (short || c.partial || c.has(T.EDITS)))
      );
    },
  },
  expression: {
    reason: 'It lies in the middle of code or a formula.',
    example: 'exp(a*s)',
    when: T.SPLIT | T.MASKED | T.EDITS | T.SUBSTITUTED,
    spares(c) {
      if (c.key.length > LONG_ENTRY || hasOwnSymbols(c)) return false;
      const { text } = c.context.view;
      const [start, end] = [c.cells.start[c.wordFrom], c.cells.end[c.wordTo - 1]];
      const typed = text.slice(start, Math.min(end, start + 2 * CHARACTER_REACH));
      // A bracket that is closed was not a "c": `dic[k]`.
      const opened = /[([{<][^)\]}>]*$/.test(typed) && !/[([{<]/.test(text.charAt(start - 1));
      if (opened && matchesAt(BRACKET_CLOSES, text, end)) return true;
      if (!c.has(T.SPLIT | T.MASKED | T.EDITS)) return false;
      // A separator that the word itself uses is more of the same disguise: "s_h_i_t_y_o_u".
      const isSeparator = (at: number) => c.gaps.length > 2 && typed.includes(text[at]);
      if (matchesAt(SYNTAX_BEFORE, text, start) && !isSeparator(start - 1)) return true;
      return matchesAt(SYNTAX_AFTER, text, end) && !isSeparator(end);
    },
  },
  identifier: {
    reason: 'It is a chance stretch of an id, a hash or a colour.',
    example: 'Xk3ass9Qz7',
    spares(c) {
      const { cells, entry, key } = c;
      if (c.custom && /[^a-z ]/.test(key)) return false;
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
      const around = `${before}${edge(from)} ${edge(to - 1)}${after}`.replace(LEET_WORD, '');
      const usual = entry.compounds === Compounds.anywhere ? ID_CHANGES.distinctive : ID_CHANGES.usual;
      const enough = hexadecimal
        ? 1
        : key.length < SHORT_ENTRY || !c.spelling.exact
          ? ID_CHANGES.short
          : usual;
      return (around.match(ID_CHANGE)?.length ?? 0) >= enough;
    },
  },
  link: {
    reason: 'It is in a link or the name of an emoji, where only the plainest swearing counts.',
    example: 'https://en.wikipedia.org/wiki/Prick_(album)',
    spares: (c) =>
      c.context.isInLink(c.from) && !(c.direct && (c.custom || c.entry.compounds === Compounds.anywhere)),
  },
  // It is made of markup that a reader does not see.
  markup: {
    example: '**ass**ignment',
    spares(c) {
      const { view } = c.context;
      if (!view.hidden) return false;
      let shape = '';
      for (let at = c.from; at < c.to; at++)
        shape += view.hidden[view.typed(c.cells.start[at])[0]] ? '*' : 'a';
      // What holds no markup is judged as a reader sees it.
      if (!shape.includes('*')) return true;
      // Markers that end a word are masks only if they began in it too: "wh*r*", but not "**option a**".
      const closes = shape.endsWith('*') && !/a\*+a/.test(shape);
      return shape.includes('a') && !c.direct && (c.has(T.SPLIT | T.EDITS) || c.partial || closes);
    },
  },
};
