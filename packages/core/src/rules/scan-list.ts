// One list's words and patterns, against one text.
import type { Filter, Layer, Match } from '@profanity/filter-engine';
import type { Sliced } from '../support/slices';
import { blankIds } from './markup';
import type { Pattern } from './patterns';

/** For a pattern, `word` is the pattern. `list` is the name of the named list that has the entry. */
export type RuleMatch = Omit<Match, 'layer'> & { layer: Layer | 'pattern'; list?: string };

/** A list's words, allowed words and patterns, compiled. */
export interface ListMatchers {
  filter: Filter;
  compiledPatterns: readonly Pattern[];
  allowed_words: readonly string[];
}

/** More than an allowed entry can reach beyond a match. */
const REACH = 400;

/** From its first letter or digit to its last, since a pattern often takes in the space beside a word. */
function innerSpan(text: string, start: number, end: number): [number, number] {
  const inner = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/su.exec(text.slice(start, end));
  return inner ? [start + inner.index, start + inner.index + inner[0].length] : [start, end];
}

/** As in AutoMod, a wildcard runs on to the next space here: `*example.com*` spares a link from `https?://\S+`. */
function isUnderWildcard(allowed: readonly string[], text: string, start: number, end: number): boolean {
  if (/\s/.test(text.slice(start, end))) return false;
  let [from, to] = [start, end];
  while (/\S/.test(text.charAt(from - 1))) from--;
  while (/\S/.test(text.charAt(to))) to++;
  const token = text.slice(from, to).toLowerCase();
  return allowed.some((entry) => {
    const [openStart, openEnd] = [entry.startsWith('*'), entry.endsWith('*')];
    if (openStart && openEnd) return token.includes(entry.slice(1, -1));
    return openStart ? token.endsWith(entry.slice(1)) : openEnd && token.startsWith(entry.slice(0, -1));
  });
}

/** Whether a list's allowed words cover a stretch. Only the text nearby is read, since a message may hold hundreds. */
export function covers(
  { filter, allowed_words }: ListMatchers,
  text: string,
  start: number,
  end: number,
): boolean {
  const from = Math.max(0, start - REACH);
  return allowed_words.length > 0 && filter.allows(text.slice(from, end + REACH), start - from, end - from);
}

function sparesPattern(list: ListMatchers, text: string, start: number, end: number): boolean {
  if (!list.allowed_words.length) return false;
  const inner = innerSpan(text, start, end);
  return covers(list, text, ...inner) || isUnderWildcard(list.allowed_words, text, ...inner);
}

/** A pattern may look for mentions, but one for phone numbers must not find the id inside a mention. */
function isInsideId(text: string, start: number, end: number): boolean {
  return /^\d+$/.test(text.slice(start, end)) && !blankIds(text).slice(start, end).trim();
}

export interface PatternOptions {
  /** Takes the matches that an allow list cancelled. */
  allowed?: RuleMatch[];
  /** Every match of a pattern, and not only the first that stands. */
  every?: boolean;
}

/** The allowed words of each of `allowing` overrule the patterns. `list` names their list, unless it is the main one. */
export function* scanPatterns(
  patterns: readonly Pattern[],
  allowing: ListMatchers[],
  text: string,
  { allowed, every, list }: PatternOptions & Pick<RuleMatch, 'list'>,
): Sliced<RuleMatch[]> {
  const matches: RuleMatch[] = [];
  for (const pattern of patterns) {
    yield;
    if (!pattern.mayMatch(text)) continue;
    const { source: word, severity = 'strong' } = pattern;
    yield* pattern.find(text, (start, end) => {
      if (isInsideId(text, start, end)) return false;
      const stands = !allowing.some((one) => sparesPattern(one, text, start, end));
      (stands ? matches : allowed)?.push({
        word,
        start,
        end,
        layer: 'pattern',
        severity,
        category: 'custom',
        confidence: 'certain',
        ...(list && { list }),
      });
      return stands && !every;
    });
  }
  return matches;
}
