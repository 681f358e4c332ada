import { eachMatch } from '../pattern';
import { findEmphasis } from './emphasis';
import { decodeCodeUnit, decodeEntity, decodeNamedLetter, decodePercent, decodeWhitespace } from './escapes';
import { type Replacement, View } from './view';

/** Stands for a custom emoji or a mention, which is one picture however it is typed. */
const OBJECT = '\ufffc';
const BLOCK_TAGS = 'blockquote|br|div|h[1-6]|hr|img|li|ol|p|pre|table|td|th|tr|ul';
const ATTRIBUTES = String.raw`(?:\s{1,8}[\w:-]{1,32}=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)){0,16}\s{0,8}/?`;
const TAIL = '%[89ab][\\da-f]';

/** Each kind of markup, with what a reader sees in its place. An escape stands for that character in every view. */
const MARKUP: { pattern: string; shows: (typed: string) => string | undefined; isEscape?: true }[] = [
  { pattern: String.raw`\\[*_~\x60]`, shows: (typed) => typed[1], isEscape: true },
  { pattern: String.raw`&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});`, shows: decodeEntity, isEscape: true },
  {
    pattern: String.raw`%[2-7][\da-f]|%(?:c[2-9a-f]|d[\da-f])${TAIL}|%e[1-9a-cef]${TAIL}${TAIL}`,
    shows: decodePercent,
    isEscape: true,
  },
  { pattern: String.raw`\\u[\da-f]{4}`, shows: decodeCodeUnit, isEscape: true },
  { pattern: ':regional_indicator_[a-z]:', shows: decodeNamedLetter, isEscape: true },
  { pattern: String.raw`<(?:a?:\w{1,32}:|@[!&]?|#)\d{1,20}>`, shows: () => OBJECT },
  { pattern: `</?(?:${BLOCK_TAGS})${ATTRIBUTES}>`, shows: () => '\n' },
  { pattern: `</?[a-z]{1,12}${ATTRIBUTES}>|<!--[^<>]*-->`, shows: () => '' },
  // The escapes of JSON and of code. A doubled backslash is read first, so that it begins none.
  { pattern: String.raw`\\[\\nrt]`, shows: decodeWhitespace },
  // Minecraft's colour and style codes.
  { pattern: String.raw`§[\da-fk-orx]`, shows: () => '' },
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ pattern }) => `(${pattern})`).join('|'), 'gi');
const MASKED_LINK = /\[([^[\]]*)\]\(<?https?:\/\/(?:[^\s()[\]]|\([^\s()[\]]*\))+(?: "[^"[\]]*")?\)/gi;
const MAY_HOLD_MARKUP = /[*_`§]|~~|\|\||\\[~nrtu]|<[a-z/@#:!]|&[a-z#]|%[2-7c-e]|\]\(/i;

export const mayHoldMarkup = (text: string): boolean => MAY_HOLD_MARKUP.test(text);

/** The markup in a text, in order, each piece with what a reader sees in its place. */
export function findMarkup(typed: string) {
  const seen: Replacement[] = [];
  const escapes: Replacement[] = [];
  /** For each character of markup, whether it is hidden and not an escape. */
  const hidden = new Array<boolean>(typed.length);
  function replace(from: number, to: number, text: string, hides = true): void {
    seen.push({ from, to, text });
    hidden.fill(hides, from, to);
  }

  eachMatch(MASKED_LINK, typed, ({ 0: link, 1: label, index }) => {
    replace(index, index + 1, '');
    replace(index + 1 + label.length, index + link.length, '');
  });
  eachMatch(ANY_MARKUP, typed, (match) => {
    const { shows, isEscape } = MARKUP[match.indexOf(match[0], 1) - 1];
    const from = match.index;
    const to = from + match[0].length;
    const text = shows(match[0]);
    if (text === undefined) return;
    if (isEscape) escapes.push({ from, to, text });
    if (!hidden.slice(from, to).includes(true)) replace(from, to, text, !isEscape);
  });
  findEmphasis(typed, hidden, (from, to) => replace(from, to, ''));

  seen.sort((a, b) => a.from - b.from);
  return { seen, escapes, hidden };
}

/**
 * The text as a reader sees it. If that hides anything, the text as it was typed follows, since a link's address
 * can offend, and two asterisks that pair up may have been masks: "n*gg*r".
 */
export function viewsOf(typed: string): View[] {
  if (!mayHoldMarkup(typed)) return [new View(typed)];
  const { seen, escapes, hidden } = findMarkup(typed);
  return hidden.includes(true)
    ? [new View(typed, seen), new View(typed, escapes, hidden)]
    : [new View(typed, seen)];
}
