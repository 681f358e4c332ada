import { formatCount, Refusal } from '../../shared';
import type { Collector } from './collector';

export interface Line {
  number: number;
  text: string;
  /** It is the first, or a blank line or a rule comes before it. */
  opensBlock: boolean;
}

/** The same line if nothing changes, which is nearly always. */
export const withText = (line: Line, text: string): Line => (text === line.text ? line : { ...line, text });

const MAX_LINES = 200_000;
/** A longer line is a list, not a title. */
const LONGEST_TITLE = 400;

/** The lines that are not blank, without the spaces around them. Tabs stay, because they may be a table's. */
export function toLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const [, raw = ''] of text.matchAll(/([^\r\n\x85\u2028\u2029]*)(?:\r\n|.|$)/gs)) {
    number++;
    const line = raw.replace(/[\ufeff\u200b]+/g, '').replace(/^[^\S\t]+/, '');
    if (!line.trim()) continue;
    const opensBlock = lines.at(-1)?.number !== number - 1;
    if (lines.push({ number, text: line, opensBlock }) > MAX_LINES)
      throw new Refusal('too_large', `That file has more than ${formatCount(MAX_LINES)} lines.`);
  }
  return lines;
}

/** Says nothing at all: a code fence, or the line that tells Excel the separator. */
export const MARKER = /^(?:```\w*|sep=.)$/i;
const RULE = /^(?:[-=_~#*+|:─—–] ?){3,}$/;
/** "#tag" and "#one #two" are hashtags, but "#Slurs" and "#rude words" are comments. */
const COMMENT = /^(?:#(?:$|[#\s]|\p{Lu}\p{Ll}|[^\s,;]+ +[^#\s])|\/\/|(?:;+|--) |<!--|\/\*.*\*\/$)/u;
const TRAILING_COMMENT = /\s(?:#|\/\/)\s.*/;
/** "Slurs:", "[Slurs]", "=== Slurs ===" */
const HEADING = /^\p{L}[^:]*:$|^\[\p{L}[\p{L} ]+\]$|^[-=~_]{2,}.*\p{L}.*[-=~_]{2,}$|^\*{2,} .* \*{2,}$/u;
const CREDIT = /^(?:©|(?:source|author|by|url|licen[cs]e|version|date|(?:last )?updated|notes?|total)\s*: )/i;
/** What a list calls itself, and what it tells its reader to do. */
const ABOUT_LISTS =
  /\b(?:(?:black|block|word|ban)?lists?|words?|terms|keywords|entries|profanit(?:y|ies)|filters?|copy|paste|download|below|comma|separated|file|export(?:ed)?|generated|updated|compiled|copyright|licen[cs]ed?|automod|moderation|report)\b/gi;
const LIST_NAME =
  /^(?:(?:(?:bad|banned|blocked|swear|curse|filtered|allowed)[ _-]?)?(?:word|term|keyword|phrase)s?|(?:black|block|word)list|text|entry|profanity)$/i;

const countWords = (text: string) => text.split(/\s+/).length;
const mentions = (text: string) => text.match(ABOUT_LISTS)?.length ?? 0;
/** A spreadsheet quotes a title, and pads it to the width of its table. */
const unpadded = (text: string) => text.replace(/^[\s"]+|[\s",;]+$/g, '');
/** Short pieces between separators are entries or column names, whatever they say. */
function isList(text: string): boolean {
  const pieces = text.split(/[,;\t]/).length;
  const isProse = /^\p{Lu}.*[.!?:]$/u.test(text);
  return pieces > 1 && countWords(text) < pieces * (isProse ? 2 : 4);
}

/** Text above the entries. It takes little to make it a title there. */
function isPreamble(line: Line, next: Line | undefined, isLowerCase: boolean): boolean {
  const text = unpadded(line.text);
  if (!next || isList(text)) return false;
  if (LIST_NAME.test(text)) return true;
  const words = countWords(text);
  if (words < 2) return false;
  const isSentence = words >= 6 && /[.!?]$/.test(text);
  const hasCapital = /\p{Lu}/u.test(text);
  // "kill list" is an entry, and "Kill List" on top of a file is its title.
  if (mentions(text) >= (hasCapital || next.opensBlock ? 1 : 2)) return true;
  return isLowerCase && (isSentence || (hasCapital && next.opensBlock));
}

/** What a line is wherever it stands, if it is not an entry. */
function kindOf(line: Line, next: Line | undefined): string | undefined {
  if (COMMENT.test(line.text.trimStart().replace(/^"/, ''))) return 'A comment';
  if (line.text.length > LONGEST_TITLE) return undefined;
  const text = unpadded(line.text);
  const isUnderlined =
    line.opensBlock && next?.number === line.number + 1 && /^(?:={3,}|-{3,})\s*$/.test(next.text);
  if (isList(text) && !(isUnderlined && next.text.startsWith('='))) return undefined;
  if (HEADING.test(text) || isUnderlined) return 'A title';
  return CREDIT.test(text) || (countWords(text) >= 5 && mentions(text) >= 2) ? 'A note' : undefined;
}

/** The lines that hold entries: no titles, instructions, comments or rules. */
export function contentLines(lines: Line[], found: Collector): Line[] {
  const isLowerCase = lines.filter(({ text }) => !/^\W*\p{Lu}/u.test(text)).length * 2 >= lines.length;
  const content: Line[] = [];
  let inComment = false;
  for (const [index, line] of lines.entries()) {
    const text = line.text.trim();
    const next = lines[index + 1];
    const isShort = text.length <= LONGEST_TITLE;
    if (inComment || /^\/\*+(?:\s|$)/.test(text)) {
      inComment = !text.endsWith('*/');
      found.passOver(line.number, 'A comment', text);
    } else if (isShort && (MARKER.test(text) || RULE.test(text) || !unpadded(text))) {
      if (next) next.opensBlock = true;
    } else {
      const isOnTop = !content.length && isShort && isPreamble(line, next, isLowerCase);
      const kind = kindOf(line, next) ?? (isOnTop && 'A title');
      if (kind) found.passOver(line.number, kind, text);
      else content.push(withText(line, line.text.replace(TRAILING_COMMENT, '')));
    }
  }
  return content;
}

const BULLET = /^\s*(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•◦▪‣·●]\s*|\(?\d{1,6}[.)]\s+)(?=\S)/i;
const NUMBER = /^\s*#?(\d{1,6})(?:\s*[-–.):]\s*|\s+)(?=\S)/;

/** Without bullets and numbering. A bare number counts only where the lines count up, so "2 girls" keeps its 2. */
export function withoutBullets(lines: Line[]): Line[] {
  const numbers = lines.map(({ text }) => Number(NUMBER.exec(text)?.[1]));
  const rising = numbers.filter((number, index) => number === (numbers[index - 1] ?? Number.NaN) + 1).length;
  const marker = rising >= 2 && rising * 2 >= lines.length ? NUMBER : BULLET;
  return lines.map((line) => withText(line, line.text.replace(marker, '')));
}
