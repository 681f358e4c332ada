import { randomUUID } from 'node:crypto';
import { strikeWindowStart } from '../moderation/strike-window';
import type { Decision } from '../rules/decide';
import type { RulesService } from '../rules/service';
import { DEFAULT_RESPONSE, sameValue } from '../shared';
import { storable } from '../support/validate';
import { type Circumstances, planSteps } from './plan';
import type { NewViolation, PostedText } from './violation';

/**
 * A message counts once, however it is edited. But where severities have their own responses, it counts once for
 * each: a kept "damn" that is edited into a slur must not go free.
 */
const keyOf = ({ key }: PostedText, { rules, severity }: Decision) =>
  sameValue(rules.settings.responses[severity], DEFAULT_RESPONSE) ? key : `${key}:${severity}`;

/** An offending title is a member's text, and is not stored. */
async function channelName(service: RulesService, { channel }: PostedText, { rules, finding }: Decision) {
  if (!channel?.thread) return channel?.name ?? '';
  const offends = finding.context === 'thread_title' || (await service.offends(rules, channel.name));
  return offends ? `thread in ${channel.thread.parentName}` : channel.name;
}

/** So is the name that a webhook posts under. */
async function authorName(service: RulesService, { author }: PostedText, { rules }: Decision) {
  return author.isWebhook && (await service.nameOffends(rules, author.name)) ? 'A webhook' : author.name;
}

/** All that is kept of an offending text. */
export async function newViolation(
  service: RulesService,
  text: PostedText,
  decision: Decision,
  circumstances: Circumstances,
): Promise<NewViolation> {
  const { author, channel } = text;
  const { settings } = decision.rules;
  const { ladder, action_type, timeout_after_swears, timeout_minutes, kick_after_swears } = settings;
  const { runner, at, backlog } = circumstances;
  return {
    ...decision.finding,
    guild_id: text.guildId,
    key: keyOf(text, decision),
    attempt: randomUUID(),
    user_id: author.id,
    username: storable(await authorName(service, text, decision)) || 'Unknown User',
    user_avatar: author.avatar,
    channel_id: channel?.id ?? null,
    channel_name: storable(await channelName(service, text, decision)) || 'Unknown Channel',
    thread: channel?.thread && { parent_id: channel.thread.parentId, type: channel.thread.type },
    detection_ms: decision.detectionMs,
    strikes_added: decision.strikes,
    is_backlog: backlog !== undefined,
    created_at: at.toISOString(),
    posted_at: text.postedAt.toISOString(),
    escalation: { ladder, action_type, timeout_after_swears, timeout_minutes, kick_after_swears },
    strikes_since: strikeWindowStart(settings, at).toISOString(),
    runner,
    steps: planSteps(text, decision, circumstances),
  };
}
