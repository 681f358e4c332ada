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
import { TRANSLATIONS } from '../translations';

export const RULE_NAME = `${PRODUCT_NAME} word filter`;
const OUR_NOTICES = Object.values(TRANSLATIONS).map(({ notice }) => notice.blocked);
const reason = `${PRODUCT_NAME}: Block before posting`;

/** What only a new rule is given. From then on, these are the admins' to change. */
const NEW_RULE = {
  name: RULE_NAME,
  enabled: true,
  event_type: AutoModerationRuleEventType.MessageSend,
  trigger_type: AutoModerationRuleTriggerType.Keyword,
};

const blockAction = (custom_message: string) => ({ type: Action.BlockMessage, metadata: { custom_message } });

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
  const notice = block?.metadata?.custom_message ?? undefined;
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
    notice,
    patterns: regex_patterns,
    isRenamed: rule.name !== RULE_NAME,
    hasOtherNotice: block !== undefined && !OUR_NOTICES.includes(notice ?? ''),
    alerts: actionOf(Action.SendAlertMessage) !== undefined,
    timesOut: actionOf(Action.Timeout) !== undefined,
  };
}

/** `notice` is ours, in the language of the guild's members. */
export function createAutoModPort(bot: Bot, guildId: string, notice: string) {
  const rest = bot.rest({ priority: 'log' });
  const all = Routes.guildAutoModerationRules(guildId);
  const routeOf = ({ id }: AutoModRule) => Routes.guildAutoModerationRule(guildId, id);
  const read = (answer: unknown) => toRule(bot, answer as APIAutoModerationRule);
  const port: AutoModPort = {
    async list() {
      const rules = (await rest.get(all)) as APIAutoModerationRule[];
      return rules
        .filter(({ trigger_type }) => trigger_type === AutoModerationRuleTriggerType.Keyword)
        .map(read);
    },
    create: (lists) =>
      rest
        .post(all, { body: { ...NEW_RULE, actions: [blockAction(notice)], ...listsBody(lists) }, reason })
        .then(read),
    update: (rule, { lists, enabled }) =>
      rest
        .patch(routeOf(rule), { body: { ...(lists && listsBody(lists, rule.patterns)), enabled }, reason })
        .then(read),
    delete: async (rule) => void (await rest.delete(routeOf(rule), { reason })),
  };

  /** Puts our notice into the members' language. A notice that an admin wrote stays, as do the other actions. */
  async function translateNotice(rule: AutoModRule): Promise<AutoModRule> {
    if (!rule.blocks || rule.hasOtherNotice || rule.notice === notice) return rule;
    const standing = (await rest.get(routeOf(rule))) as APIAutoModerationRule;
    const actions = standing.actions.map((action) =>
      action.type === Action.BlockMessage ? blockAction(notice) : action,
    );
    return read(await rest.patch(routeOf(rule), { body: { actions }, reason }));
  }

  return { ...port, translateNotice };
}
