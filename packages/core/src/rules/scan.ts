// The main list and the named lists that apply, against one text.
import type { Filter, Severity } from '@profanity/filter-engine';
import { appliesTo, type Grades, gradeOf, isAbove, LEVELS, type NamedList, tidyWord } from '../shared';
import type { Sliced } from '../support/slices';
import { blankIds } from './markup';
import { covers, type ListMatchers, type PatternOptions, type RuleMatch, scanPatterns } from './scan-list';

export type { RuleMatch };

/** A name bears a stricter reading than a message. */
type Method = 'scan' | 'scanName';

/** Where a text is said, and by whom. `channelIds` runs upwards: thread, channel, category. */
export interface Where {
  level: Severity;
  channelIds: readonly string[];
  roleIds: readonly string[];
}

export type NamedMatchers = ListMatchers & { list: NamedList };

/** A server's lists at one level, compiled. Its own `filter` has the main list and the built-in one. */
export interface Matchers extends ListMatchers {
  /** The same filter without the main list, and that list's severities. */
  builtIn?: { filter: Filter; grades: Grades };
  named: readonly NamedMatchers[];
  /** It matches whatever any list's words do, so that a clean text is read once however many lists there are. */
  anyWord?: Filter;
  /** Without it, every list applies. */
  where?: Where;
}

export const listsInForce = ({ named, where }: Matchers) =>
  where ? named.filter(({ list }) => appliesTo(list, where.channelIds, where.roleIds)) : named;

/** The highest severity that the lists give to a word of the built-in list, if any does. */
export function ownSeverity(lists: readonly Grades[], text: string, match: RuleMatch): Severity | undefined {
  if (match.category === 'custom') return undefined;
  const typed = tidyWord(text.slice(match.start, match.end));
  const grades = lists.map(
    (list) => gradeOf(list, 'custom_words', typed) ?? gradeOf(list, 'custom_words', match.word),
  );
  return LEVELS.findLast((level) => grades.includes(level));
}

/** Of two matches that overlap the engine keeps the longer, so an admin's phrase would hide a slur inside it. */
function raiseToInnerSeverity(matchers: Matchers, method: Method, text: string, matches: RuleMatch[]): void {
  const { builtIn } = matchers;
  const own = matches.filter(({ category, severity }) => category === 'custom' && severity !== 'severe');
  if (!own.length || !builtIn) return;
  for (const inner of builtIn.filter[method](text)) {
    const { start, end, confidence } = inner;
    const outer = own.find((match) => match.start <= start && end <= match.end);
    if (!outer || outer.end - outer.start === end - start) continue;
    // A guess does not make firm evidence worse.
    if (confidence === 'doubtful' && outer.confidence === 'certain') continue;
    const severity = ownSeverity([builtIn.grades], text, inner) ?? inner.severity;
    if (isAbove(severity, outer.severity) && !covers(matchers, text, start, end)) outer.severity = severity;
  }
}

/** The engine has regraded by the main list. A named list's severities hold only within its scope. */
function regrade(matches: RuleMatch[], lists: readonly Grades[], level: Severity, text: string): RuleMatch[] {
  return matches.flatMap((match) => {
    const severity = ownSeverity(lists, text, match);
    if (!severity) return match;
    const isDropped = isAbove(match.severity, severity) && isAbove(level, severity);
    return isDropped ? [] : { ...match, severity };
  });
}

function* scanWords(
  matchers: Matchers,
  text: string,
  method: Method,
  allowed?: RuleMatch[],
): Sliced<RuleMatch[]> {
  let matches: RuleMatch[] = matchers.filter[method](text);
  if (matches.length) raiseToInnerSeverity(matchers, method, text, matches);
  const { anyWord, where } = matchers;
  if (!anyWord) return matches;
  const lists = listsInForce(matchers);
  if (where)
    matches = regrade(
      matches,
      lists.map(({ list }) => list),
      where.level,
      text,
    );
  for (const { filter, list } of lists) {
    yield;
    for (const match of filter[method](text)) {
      (covers(matchers, text, match.start, match.end) ? allowed : matches)?.push({
        ...match,
        list: list.name,
      });
      yield;
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

/** Every match of the words, then those of the patterns. The main list's allowed words overrule every list. */
export function* scan(
  matchers: Matchers,
  text: string,
  {
    method = 'scan',
    wordsOnly,
    allowed,
    every,
  }: PatternOptions & { method?: Method; wordsOnly?: boolean } = {},
): Sliced<RuleMatch[]> {
  const { anyWord, compiledPatterns, named } = matchers;
  const withoutIds = blankIds(text);
  const isClean = method === 'scan' && !allowed && anyWord?.test(withoutIds) === false;
  const matches = isClean ? [] : yield* scanWords(matchers, withoutIds, method, allowed);
  if (wordsOnly) return matches;
  if (compiledPatterns.length)
    matches.push(...(yield* scanPatterns(compiledPatterns, [matchers], text, { allowed, every })));
  if (!named.some((one) => one.compiledPatterns.length)) return matches;
  for (const one of listsInForce(matchers)) {
    const options = { allowed, every, list: one.list.name };
    matches.push(...(yield* scanPatterns(one.compiledPatterns, [one, matchers], text, options)));
  }
  return matches;
}
