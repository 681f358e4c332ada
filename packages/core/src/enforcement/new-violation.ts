import { randomUUID } from 'node:crypto';
import type { Severity } from '@profanity/filter-engine';
import { addHours } from 'date-fns';
import { strikeWindowStart } from '../moderation/strike-window';
import type { Decision } from '../rules/decide';
import type { RulesService } from '../rules/service';
import { bansFor, DEFAULT_RESPONSE, escalationFor, REVIEW, type Settings, sameValue } from '../shared';
import { storable } from '../support/validate';
import { whoAndWhere } from './names';
import { type Circumstances, hasEffect, planSteps } from './plan';
import type { NewViolation, PostedText } from './violation';

/**
 * A message counts once, however it is edited. But where severities have their own responses, it counts once for
 * each: a kept "damn" that is edited into a slur must not go free. Nor must a guess that is edited into a certainty.
 */
function keyOf({ key }: PostedText, { rules, severity, finding }: Decision): string {
  const { settings } = rules;
  const isUsual = sameValue(settings.responses[severity], DEFAULT_RESPONSE) && !bansFor(settings, severity);
  const bySeverity = isUsual ? key : `${key}:${severity}`;
  return finding.confidence === 'doubtful' ? `${bySeverity}:doubtful` : bySeverity;
}

/** What its strikes are counted and punished by. */
export const policyAt = (settings: Settings, at: Date, proven: Severity | null) => ({
  escalation: escalationFor(settings, proven),
  strikes_since: strikeWindowStart(settings, at).toISOString(),
});

/** All that is kept of an offending text. */
export async function newViolation(
  service: RulesService,
  text: PostedText,
  decision: Decision,
  circumstances: Circumstances,
): Promise<NewViolation> {
  const { rules, finding, blamed } = decision;
  const { runner, at, backlog } = circumstances;
  const isCertain = finding.confidence === 'certain';
  return {
    ...finding,
    ...(await whoAndWhere(service, rules, text, finding.context === 'thread_title')),
    ...policyAt(rules.settings, at, decision.proven),
    spellings: finding.spellings.map(({ typed, word }) => ({ typed: storable(typed), word })),
    guild_id: text.guildId,
    key: keyOf(text, decision),
    attempt: randomUUID(),
    detection_ms: decision.detectionMs,
    strikes_added: decision.strikes,
    strikes_withheld: decision.strikes_withheld,
    certain_at: isCertain && blamed ? text.postedAt.toISOString() : null,
    review_until:
      !isCertain && hasEffect(decision) ? addHours(at, 24 * REVIEW.lapseDays).toISOString() : null,
    is_backlog: backlog !== undefined,
    created_at: at.toISOString(),
    posted_at: text.postedAt.toISOString(),
    runner,
    steps: planSteps(text, decision, circumstances),
  };
}
