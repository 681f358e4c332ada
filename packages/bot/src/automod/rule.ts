import { type AutoModPlan, PRODUCT_NAME } from '@bleep/core';
import {
  type APIAutoModerationRule,
  AutoModerationActionType,
  AutoModerationRuleEventType,
  AutoModerationRuleTriggerType,
  Routes,
} from 'discord.js';
import type { Rest } from '../discord/api';

const KEYWORD_RULES_PER_GUILD = 6;
const reason = `${PRODUCT_NAME}: Block before posting`;

function toBody({ keywords, allow, exemptRoles, exemptChannels }: AutoModPlan) {
  return {
    name: `${PRODUCT_NAME} word filter`,
    enabled: true,
    event_type: AutoModerationRuleEventType.MessageSend,
    trigger_type: AutoModerationRuleTriggerType.Keyword,
    trigger_metadata: { keyword_filter: keywords, allow_list: allow, regex_patterns: [] },
    actions: [
      {
        type: AutoModerationActionType.BlockMessage,
        metadata: { custom_message: "This server's word filter blocked your message." },
      },
    ],
    exempt_roles: exemptRoles,
    exempt_channels: exemptChannels,
  };
}

type Compared = Pick<
  APIAutoModerationRule,
  'enabled' | 'trigger_metadata' | 'actions' | 'exempt_roles' | 'exempt_channels'
>;

function fingerprint({
  enabled,
  trigger_metadata: trigger,
  actions,
  exempt_roles,
  exempt_channels,
}: Compared) {
  const lists = [
    trigger.keyword_filter,
    trigger.allow_list,
    trigger.regex_patterns,
    exempt_roles,
    exempt_channels,
  ];
  return JSON.stringify([
    enabled,
    actions.map(({ type }) => type),
    lists.map((list) => list?.toSorted() ?? []),
  ]);
}

/**
 * Leaves the guild with one rule of ours that follows `plan`, or with none. Ours are those that Discord says
 * we created, which also finds one whose id a crash kept us from saving. `full`: Discord takes no more rules.
 */
export async function applyAutoModPlan(
  rest: Rest,
  botId: string,
  guildId: string,
  plan: AutoModPlan | undefined,
): Promise<{ ruleId: string | null; full?: true }> {
  const all = (await rest.get(Routes.guildAutoModerationRules(guildId))) as APIAutoModerationRule[];
  const keywordRules = all.filter((rule) => rule.trigger_type === AutoModerationRuleTriggerType.Keyword);
  const ours = keywordRules.filter((rule) => rule.creator_id === botId);
  const body = plan?.keywords.length ? toBody(plan) : undefined;
  const kept = body && ours.shift();
  for (const { id } of ours) await rest.delete(Routes.guildAutoModerationRule(guildId, id), { reason });
  if (!body) return { ruleId: null };

  if (kept) {
    if (fingerprint(kept) !== fingerprint(body)) {
      const { trigger_type: _, ...changes } = body;
      await rest.patch(Routes.guildAutoModerationRule(guildId, kept.id), { body: changes, reason });
    }
    return { ruleId: kept.id };
  }
  if (keywordRules.length >= KEYWORD_RULES_PER_GUILD) return { ruleId: null, full: true };
  const created = (await rest.post(Routes.guildAutoModerationRules(guildId), {
    body,
    reason,
  })) as APIAutoModerationRule;
  return { ruleId: created.id };
}
