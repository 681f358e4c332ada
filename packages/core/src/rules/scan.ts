import type { Filter, Layer, Match } from '@profanity/filter-engine';
import { isAbove } from '../shared';
import type { Sliced } from '../support/slices';
import { blankIds } from './markup';
import type { Pattern } from './patterns';

/** For a pattern, `word` is the pattern. */
export type RuleMatch = Omit<Match, 'layer'> & { layer: Layer | 'pattern' };

/** A name bears a stricter reading than a message. */
type Method = 'scan' | 'scanName';

/** A server's words, allow list and patterns, compiled. */
export interface Matchers {
  filter: Filter;
  /** The same filter without the server's lists. */
  builtIn?: Filter;
  compiledPatterns: readonly Pattern[];
  allowed_words: readonly string[];
}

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

function isAllowed({ filter, allowed_words }: Matchers, text: string, start: number, end: number): boolean {
  if (!allowed_words.length) return false;
  const inner = innerSpan(text, start, end);
  return filter.allows(text, ...inner) || isUnderWildcard(allowed_words, text, ...inner);
}

/** A pattern may look for mentions, but one for phone numbers must not find the id inside a mention. */
function isInsideId(text: string, start: number, end: number): boolean {
  return /^\d+$/.test(text.slice(start, end)) && !blankIds(text).slice(start, end).trim();
}

/** Of two matches that overlap the engine keeps the longer, so an admin's phrase would hide a slur inside it. */
function raiseToInnerSeverity(
  { filter, builtIn }: Matchers,
  method: Method,
  text: string,
  matches: RuleMatch[],
): void {
  const own = matches.filter(({ category, severity }) => category === 'custom' && severity !== 'severe');
  if (!own.length || !builtIn) return;
  for (const { start, end, severity, confidence } of builtIn[method](text)) {
    const outer = own.find((match) => match.start <= start && end <= match.end);
    // A guess does not make firm evidence worse.
    if (confidence === 'doubtful' && outer?.confidence === 'certain') continue;
    if (outer && isAbove(severity, outer.severity) && !filter.allows(text, start, end))
      outer.severity = severity;
  }
}

/**
 * Every match of the words, then the first of each pattern that stands, or with `every` all of those. The patterns'
 * matches that the allow list cancelled on the way are added to `allowed`.
 */
export function* scan(
  matchers: Matchers,
  text: string,
  {
    allowed,
    every,
    method = 'scan',
    patterns = matchers.compiledPatterns,
  }: { allowed?: RuleMatch[]; every?: boolean; method?: Method; patterns?: readonly Pattern[] } = {},
): Sliced<RuleMatch[]> {
  const withoutIds = blankIds(text);
  const matches: RuleMatch[] = matchers.filter[method](withoutIds);
  if (matches.length) raiseToInnerSeverity(matchers, method, withoutIds, matches);
  for (const pattern of patterns) {
    yield;
    if (!pattern.test(text)) continue;
    const { source: word, severity = 'strong' } = pattern;
    yield* pattern.find(text, (start, end) => {
      if (isInsideId(text, start, end)) return false;
      const stands = !isAllowed(matchers, text, start, end);
      (stands ? matches : allowed)?.push({
        word,
        start,
        end,
        layer: 'pattern',
        severity,
        category: 'custom',
        confidence: 'certain',
      });
      return stands && !every;
    });
  }
  return matches;
}
