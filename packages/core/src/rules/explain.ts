import type { Explanation as Reason } from '@profanity/filter-engine';
import {
  describeReason,
  escalationFor,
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
import { listsInForce, type RuleMatch, scan } from './scan';

/** Where a tested text is said, and by whom. Without them it is a member with no role, under the server's level. */
export type Situation = Partial<Omit<Text, 'parts'>>;

export interface Explanation extends TestedDecision {
  /** Whether the text offends at the level in force. `consequence` and `exemption` say what is done about it. */
  would_block: boolean;
  blocked_words: string[];
  matches: RuleMatch[];
  /** Matches that the allow list cancelled. */
  allowed: RuleMatch[];
  /** Matches of named lists that do not apply here. */
  out_of_scope: RuleMatch[];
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
  const { level, where, exemption = null, allowed = [], decision } = yield* decide(rules, tested, true);
  const matchers = matchersAt(rules, where);
  const inForce = listsInForce(matchers);
  const withoutIds = blankIds(text);
  const reasons = matchers.filter.explain(withoutIds);
  allowed.unshift(...matchers.filter.scanAllowed(withoutIds));
  for (const { filter, list } of inForce) {
    yield;
    reasons.push(...filter.explain(withoutIds));
    allowed.push(...filter.scanAllowed(withoutIds).map((match) => ({ ...match, list: list.name })));
  }
  const others = matchers.named.filter((one) => !inForce.includes(one));
  const elsewhere = others.length ? yield* scan({ ...matchers, named: others, where: undefined }, text) : [];
  const matches = decision?.hits.map(({ match }) => match) ?? [];
  const consequence = decision && {
    severity: decision.severity,
    remedy: decision.remedy,
    strikes: decision.strikes,
    strikes_withheld: decision.strikes_withheld,
    masked: decision.masked,
    not_reposted: decision.notReposted && describeReason(decision.notReposted).reason,
    punishments: punishmentsAt(escalationFor(settings, decision.proven), decision.strikes),
  };
  return {
    would_block: decision !== undefined,
    blocked_words: [...new Set(matches.map((match) => match.word))],
    matches,
    allowed: allowed.slice(0, LIMITS.messageLength),
    out_of_scope: elsewhere.filter(({ list }) => list),
    reasons,
    mode: modeOf(settings),
    level,
    exemption,
    consequence: consequence ?? null,
  };
}
