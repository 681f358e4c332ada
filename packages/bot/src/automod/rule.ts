// AutoMod's keyword rules, between Discord's shape and core's.
import { type AutoModLists, type AutoModPort, type AutoModRule, PRODUCT_NAME } from '@bleep/core';
import {
  AutoModerationActionType as Action,
  type APIAutoModerationRule,
  AutoModerationRuleEventType,
  AutoModerationRuleTriggerType,
  Routes,
} from 'discord.js';
import type { Bot } from '../context';

export const RULE_NAME = `${PRODUCT_NAME} word filter`;
const BLOCK_NOTICE = "This server's word filter blocked your message.";
const reason = `${PRODUCT_NAME}: Block before posting`;

/** What only a new rule is given. From then on, these are the admins' to change. */
const NEW_RULE = {
  name: RULE_NAME,
  enabled: true,
  event_type: AutoModerationRuleEventType.MessageSend,
  trigger_type: AutoModerationRuleTriggerType.Keyword,
  actions: [{ type: Action.BlockMessage, metadata: { custom_message: BLOCK_NOTICE } }],
};

const listsBody = (
  { keywords, allow, exemptRoles, exemptChannels }: AutoModLists,
  patterns: string[] = [],
) => ({
  trigger_metadata: { keyword_filter: keywords, allow_list: allow, regex_patterns: patterns },
  exempt_roles: exemptRoles,
  exempt_channels: exemptChannels,
});

export function toRule({ client }: Bot, rule: APIAutoModerationRule): AutoModRule {
  const { keyword_filter = [], allow_list = [], regex_patterns = [] } = rule.trigger_metadata;
  const actionOf = (wanted: Action) => rule.actions.find(({ type }) => type === wanted);
  const block = actionOf(Action.BlockMessage);
  return {
    id: rule.id,
    isOurs: rule.creator_id === client.user.id,
    enabled: rule.enabled,
    blocks: block !== undefined,
    lists: {
      keywords: keyword_filter,
      allow: allow_list,
      exemptRoles: rule.exempt_roles,
      exemptChannels: rule.exempt_channels,
    },
    patterns: regex_patterns,
    isRenamed: rule.name !== RULE_NAME,
    hasOtherNotice: block !== undefined && block.metadata?.custom_message !== BLOCK_NOTICE,
    alerts: actionOf(Action.SendAlertMessage) !== undefined,
    timesOut: actionOf(Action.Timeout) !== undefined,
  };
}

export function createAutoModPort(bot: Bot, guildId: string): AutoModPort {
  const rest = bot.rest({ priority: 'log' });
  const all = Routes.guildAutoModerationRules(guildId);
  const routeOf = ({ id }: AutoModRule) => Routes.guildAutoModerationRule(guildId, id);
  const read = (answer: unknown) => toRule(bot, answer as APIAutoModerationRule);
  return {
    async list() {
      const rules = (await rest.get(all)) as APIAutoModerationRule[];
      return rules
        .filter(({ trigger_type }) => trigger_type === AutoModerationRuleTriggerType.Keyword)
        .map(read);
    },
    create: (lists) => rest.post(all, { body: { ...NEW_RULE, ...listsBody(lists) }, reason }).then(read),
    update: (rule, { lists, enabled }) =>
      rest
        .patch(routeOf(rule), { body: { ...(lists && listsBody(lists, rule.patterns)), enabled }, reason })
        .then(read),
    delete: async (rule) => void (await rest.delete(routeOf(rule), { reason })),
  };
}
