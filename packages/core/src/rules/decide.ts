import type { Severity } from '@profanity/filter-engine';
import {
  type Consequence,
  type Exemption,
  findLevel,
  type Level,
  type Reason,
  type RemedyName,
  type SeverityResponse,
  type ViolationContext,
} from '../shared';
import type { Sliced } from '../support/slices';
import { matchersAt, type Rules } from './compile';
import { findExemption, type Speaker } from './exemption';
import { excerptOf, type Finding, type Hit, inspect, isCertain, type TextPart, worstOf } from './inspect';
import { inspectJoined } from './joined';
import { mask } from './mask';
import type { Matchers, RuleMatch, Where } from './scan';

/** What someone wrote, and where. It is never stored or logged. */
export interface Text {
  /**
   * What holds the text. `blocked` is a message that AutoMod has stopped already, and `app_reply` one that a member
   * made an app of their own post. The parts of a `split` are one author's last messages, and those of a `reaction`
   * are emoji side by side.
   */
  kind: 'message' | 'blocked' | 'app_reply' | 'split' | 'reaction' | 'title' | 'nickname';
  /** Upwards: thread, channel, category. A nickname is in none. */
  channelIds: readonly string[];
  /** Absent for a webhook, and for someone who has left. */
  speaker?: Speaker;
  /** The ids of the app and the webhook that posted it. Absent for a member's own text. */
  appIds?: readonly string[];
  /** False when no member can fairly be blamed, as for an app's message. */
  blamed: boolean;
  parts: readonly TextPart[];
}

/** What the policy does about an offending text. */
export interface Decision extends Omit<Consequence, 'not_reposted'> {
  rules: Rules;
  where: Where;
  finding: Finding;
  /** They hold the text, so they must never be stored. */
  hits: Hit[];
  /** For a `split` or a `reaction`: the indexes of the parts that make up the words. */
  involved?: number[];
  /** The severity of its worst certain match. */
  proven: Severity | null;
  /** Whether its author answers for it, and so is told. */
  blamed: boolean;
  /** Why a message that should be censored can only be deleted. */
  notReposted?: Reason;
  /** The words around the worst match, with `log_excerpt`. Like `masked`, it must never be stored. */
  excerpt?: string;
  detectionMs: number;
}

interface Result {
  level: Level;
  where: Where;
  exemption?: Exemption;
  /** For a test: the patterns' matches that the allow list cancelled. */
  allowed?: RuleMatch[];
  /** Absent for a clean text. */
  decision?: Decision;
  /** Timed in here: by the time an await returns, other messages have been judged too. */
  detectionMs: number;
}

const REMEDIES: Record<Text['kind'], Record<SeverityResponse['message'], RemedyName>> = {
  message: { delete: 'delete', censor: 'repost', keep: 'keep' },
  blocked: { delete: 'block', censor: 'block', keep: 'block' },
  app_reply: { delete: 'delete', censor: 'delete', keep: 'keep' },
  split: { delete: 'delete', censor: 'delete', keep: 'keep' },
  reaction: { delete: 'unreact', censor: 'unreact', keep: 'keep' },
  title: { delete: 'rename', censor: 'rename', keep: 'keep' },
  nickname: { delete: 'rename', censor: 'rename', keep: 'keep' },
};

/** The kinds that say more than the place of the match within them does. */
const CONTEXTS: Partial<Record<Text['kind'], ViolationContext>> = {
  blocked: 'automod',
  app_reply: 'app_reply',
};

function* censor(matchers: Matchers, { kind, blamed, appIds, parts }: Text): Sliced<Partial<Decision>> {
  if (kind === 'title') return { masked: yield* mask(matchers, parts[0]?.text ?? '') };
  if (parts.some(({ context }) => context === 'poll' || context === 'forward'))
    return { notReposted: { code: 'poll_or_forward' } };
  if (!blamed || appIds) return { notReposted: { code: 'not_own_message' } };
  const content = parts.find(({ context }) => context === 'message' || context === 'edit');
  const masked = yield* mask(matchers, content?.text ?? '');
  return masked === undefined ? { notReposted: { code: 'mask_matches' } } : { masked };
}

/**
 * What the policy makes of a text, from this speaker in this place. It has no side effect. An exempt text is not
 * read, except for a test.
 */
export function* decide(rules: Rules, text: Text, isTest = false): Sliced<Result> {
  const started = performance.now();
  const { settings } = rules;
  const { kind, channelIds, speaker, appIds, parts } = text;
  const level = findLevel(settings, channelIds, speaker?.roleIds);
  const where = { level: level.severity, channelIds, roleIds: speaker?.roleIds ?? [] };
  const exemption = findExemption(rules, speaker, channelIds, appIds);
  if (exemption && !isTest) return { level, where, exemption, detectionMs: performance.now() - started };

  const matchers = matchersAt(rules, where);
  const allowed = isTest ? [] : undefined;
  const found =
    kind === 'split' || kind === 'reaction'
      ? yield* inspectJoined(matchers, parts, kind === 'split' ? 2 : 1)
      : yield* inspect(matchers, parts, allowed);
  if (!found) return { level, where, exemption, allowed, detectionMs: performance.now() - started };

  const { severity } = found.finding;
  const remedy = settings.log_only ? null : REMEDIES[kind][settings.responses[severity].message];
  // A moderator or a bot can set a nickname too, and Discord does not say who did.
  const blamed = text.blamed && remedy !== null && kind !== 'nickname';
  const isMasked = remedy === 'repost' || (remedy === 'rename' && kind === 'title');
  const worst = worstOf(found.hits);
  const worstCertain = worstOf(found.hits.filter(isCertain));
  const strikesFor = (hit: Hit | undefined) =>
    blamed && hit ? settings.responses[hit.match.severity].strikes : 0;
  const decision: Decision = {
    rules,
    where,
    finding: { ...found.finding, context: CONTEXTS[kind] ?? found.finding.context },
    hits: found.hits,
    involved: found.involved,
    severity,
    remedy,
    blamed,
    proven: worstCertain?.match.severity ?? null,
    strikes: strikesFor(worstCertain),
    strikes_withheld: worstCertain ? 0 : strikesFor(worst),
    ...(isMasked && (yield* censor(matchers, text))),
    ...(settings.log_excerpt && worst && { excerpt: excerptOf(worst) }),
    detectionMs: performance.now() - started,
  };
  return { level, where, exemption, allowed, decision, detectionMs: decision.detectionMs };
}
