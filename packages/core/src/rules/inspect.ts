import { type Filter, type Match, SEVERITIES, type Severity } from '@profanity/filter-engine';
import { LIMITS, Refusal, tidyWord, type ViolationContext } from '../shared';
import { filterFor, type Rules } from './compile';

export interface TextPart {
  context: ViolationContext;
  text: string;
}

/** All that is kept of an offending message. */
export interface Finding {
  words: string[];
  severity: Severity;
  context: ViolationContext;
  exact: boolean;
  detectionMs: number;
}

const MAX_WORDS = 20;
const MARKUP = /<(?:@[!&]?|#)\d{15,20}>|<t:-?\d{1,17}(?::[a-zA-Z])?>|<(a?:|\/)([\w -]{1,100}):\d{15,20}>/g;
const EMOJI_OPENING = /<a?:\w*$/;

/** Blanks ids and timestamps, whose digits could spell a word. Names stay, and so does every position. */
function blankIds(text: string): string {
  if (!text.includes('<')) return text;
  return text.replace(MARKUP, (markup, opening = '', name = '') =>
    (' '.repeat(opening.length + 1) + name).padEnd(markup.length),
  );
}

function scan(filter: Filter, text: string): Match[] {
  return filter.scan(blankIds(text));
}

/** Judges the texts of one message. Undefined when they are clean. */
export function inspect(
  filter: Filter,
  parts: readonly TextPart[],
): Omit<Finding, 'detectionMs'> | undefined {
  const hits: (TextPart & { match: Match })[] = [];
  for (const part of parts) for (const match of scan(filter, part.text)) hits.push({ ...part, match });
  const [first] = hits;
  if (!first) return undefined;
  return {
    words: [...new Set(hits.map(({ match }) => match.word))].slice(0, MAX_WORDS),
    severity: SEVERITIES.findLast((level) => hits.some(({ match }) => match.severity === level)) ?? 'strong',
    context: EMOJI_OPENING.test(first.text.slice(0, first.match.start)) ? 'emoji' : first.context,
    exact: hits.every(({ text, match }) => tidyWord(text.slice(match.start, match.end)) === match.word),
  };
}

export interface Explanation {
  /** Whether the text offends. With the filter off or in log-only mode, nothing would be done about it. */
  would_block: boolean;
  blocked_words: string[];
  matches: Match[];
  /** Matches that the allow list cancelled. */
  allowed: Match[];
  mode: 'active' | 'log_only' | 'disabled';
}

/** The live verdict on a text, with its reasons. */
export function explain(rules: Rules, text: string): Explanation {
  if (text.length > LIMITS.messageLength * 2 || [...text].length > LIMITS.messageLength) {
    throw new Refusal('too_large', `A message holds at most ${LIMITS.messageLength} characters.`);
  }
  const matches = scan(rules.filter, text);
  const unallowed = rules.allowed_words.length ? scan(filterFor({ ...rules, allowed_words: [] }), text) : [];
  const { enabled, log_only } = rules.settings;
  return {
    would_block: matches.length > 0,
    blocked_words: [...new Set(matches.map((match) => match.word))],
    matches,
    allowed: unallowed.filter(
      (one) => !matches.some((match) => match.start < one.end && one.start < match.end),
    ),
    mode: !enabled ? 'disabled' : log_only ? 'log_only' : 'active',
  };
}
