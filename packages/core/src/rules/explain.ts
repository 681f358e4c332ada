import type { Explanation as Reason } from '@profanity/filter-engine';
import {
  describeReason,
  type FilterMode,
  LIMITS,
  modeOf,
  punishmentsAt,
  Refusal,
  type TestedDecision,
} from '../shared';
import type { Sliced } from '../support/slices';
import { matchersAt, type Rules } from './compile';
import { decide, type Text } from './decide';
import { blankIds } from './markup';
import type { RuleMatch } from './scan';

/** Where a tested text is said, and by whom. Without them it is a member with no role, under the server's level. */
export type Situation = Partial<Omit<Text, 'parts'>>;

export interface Explanation extends TestedDecision {
  /** Whether the text offends at the level in force. `consequence` and `exemption` say what is done about it. */
  would_block: boolean;
  blocked_words: string[];
  matches: RuleMatch[];
  /** Matches that the allow list cancelled. */
  allowed: RuleMatch[];
  /** Why each word matched, and why each that resembles an entry was spared. Patterns have none. */
  reasons: Reason[];
  mode: FilterMode;
}

/** The live decision on a text, with the reason for each word. */
export function* explain(rules: Rules, text: string, situation: Situation = {}): Sliced<Explanation> {
  if (text.length > LIMITS.messageLength * 2 || [...text].length > LIMITS.messageLength) {
    throw new Refusal('too_large', `A message holds at most ${LIMITS.messageLength} characters.`);
  }
  const { settings } = rules;
  const tested: Text = {
    kind: 'message',
    channelIds: [],
    blamed: true,
    ...situation,
    parts: [{ context: 'message', text }],
  };
  const { level, exemption = null, allowed = [], decision } = yield* decide(rules, tested, true);
  const { filter } = matchersAt(rules, level.severity);
  const withoutIds = blankIds(text);
  const matches = decision?.hits.map(({ match }) => match) ?? [];
  const consequence = decision && {
    severity: decision.severity,
    remedy: decision.remedy,
    strikes: decision.strikes,
    strikes_withheld: decision.strikes_withheld,
    masked: decision.masked,
    not_reposted: decision.notReposted && describeReason(decision.notReposted).reason,
    punishments: punishmentsAt(settings, decision.strikes),
  };
  return {
    would_block: decision !== undefined,
    blocked_words: [...new Set(matches.map((match) => match.word))],
    matches,
    allowed: [...filter.scanAllowed(withoutIds), ...allowed].slice(0, LIMITS.messageLength),
    reasons: filter.explain(withoutIds),
    mode: modeOf(settings),
    level,
    exemption,
    consequence: consequence ?? null,
  };
}
