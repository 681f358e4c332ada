import { type Explanation as Reason, SEVERITIES, type Severity } from '@profanity/filter-engine';
import { LIMITS, Refusal, tidyWord, type ViolationContext } from '../shared';
import type { Steps } from '../slices';
import type { Rules } from './compile';
import { blankIds } from './markup';
import { type RuleMatch, scan } from './scan';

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
const EMOJI_OPENING = /<a?:\w*$/;

/** Judges the texts of one message. Undefined when they are clean. */
export function* inspect(
  rules: Rules,
  parts: readonly TextPart[],
): Steps<Omit<Finding, 'detectionMs'> | undefined> {
  const hits: (TextPart & { match: RuleMatch })[] = [];
  for (const part of parts) for (const match of yield* scan(rules, part.text)) hits.push({ ...part, match });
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
  matches: RuleMatch[];
  /** Matches that the allow list cancelled. */
  allowed: RuleMatch[];
  /** Why each word matched, and why each that resembles an entry was spared. Patterns have none. */
  reasons: Reason[];
  mode: 'active' | 'log_only' | 'disabled';
}

/** The live verdict on a text, with its reasons. */
export function* explain(rules: Rules, text: string): Steps<Explanation> {
  if (text.length > LIMITS.messageLength * 2 || [...text].length > LIMITS.messageLength) {
    throw new Refusal('too_large', `A message holds at most ${LIMITS.messageLength} characters.`);
  }
  const withoutIds = blankIds(text);
  const allowed: RuleMatch[] = rules.filter.scanAllowed(withoutIds);
  const matches = yield* scan(rules, text, allowed);
  const { enabled, log_only } = rules.settings;
  return {
    would_block: matches.length > 0,
    blocked_words: [...new Set(matches.map((match) => match.word))],
    matches,
    allowed: allowed.slice(0, LIMITS.messageLength),
    reasons: rules.filter.explain(withoutIds),
    mode: !enabled ? 'disabled' : log_only ? 'log_only' : 'active',
  };
}
