import { matchesAt } from '../text/pattern';
import { type Finding, MASKED, SPLIT } from './trail';

/** Syntax that touches a word on its left, as in `exp(a*s)`, `self.c_uint` and `\s*`, or on its right. */
const SYNTAX_BEFORE = /(?<=\\|[\w)\]][([{.^=*%]{1,2}-?|[\w)]_|[([{]{2})/y;
const SYNTAX_AFTER = /[([{\\]|[)\]]?[_^=*]{1,2}[\w([]|[)\]]{2}|\)\.\w/y;
const BRACKET_CLOSES = /[^\s([{<]{0,24}[)\]}>]/y;
const LONGEST = 40;

/** Whether a guess at a short word lies in the middle of an expression or an identifier. */
export function isInExpression(text: string, start: number, end: number, finding: Finding): boolean {
  const { spelling, layer, liberties } = finding;
  if (layer === 'direct' || spelling.key.length > 6 || end - start > LONGEST) return false;
  const typed = text.slice(start, end);
  // A bracket that is closed was not a "c": `dic[k]`.
  const opened = /[([{<][^)\]}>]*$/.test(typed) && !/[([{<]/.test(spelling.key + (text[start - 1] ?? ''));
  if (opened && matchesAt(BRACKET_CLOSES, text, end)) return true;
  if (layer === 'variant' && !(liberties & (SPLIT | MASKED))) return false;
  // A separator that the word itself uses is more of the same disguise: "s_h_i_t_y_o_u".
  const isSeparator = (at: number) => typed.length > spelling.key.length + 1 && typed.includes(text[at]);
  return (
    (matchesAt(SYNTAX_BEFORE, text, start) && !isSeparator(start - 1)) ||
    (matchesAt(SYNTAX_AFTER, text, end) && !isSeparator(end))
  );
}
