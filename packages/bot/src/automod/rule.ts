import { createHash } from 'node:crypto';
import { type AutoModLists, counted, NO_LISTS, PRODUCT_NAME, without } from '@bleep/core';
import {
  AutoModerationActionType as Action,
  AutoModerationRuleEventType,
  AutoModerationRuleTriggerType,
  type APIAutoModerationRule as Rule,
} from 'discord.js';

export const RULE_NAME = `${PRODUCT_NAME} word filter`;
const BLOCK_NOTICE = "This server's word filter blocked your message.";

/** What only a new rule is given. From then on, these are the admins' to change. */
export const NEW_RULE = {
  name: RULE_NAME,
  enabled: true,
  event_type: AutoModerationRuleEventType.MessageSend,
  trigger_type: AutoModerationRuleTriggerType.Keyword,
  actions: [{ type: Action.BlockMessage, metadata: { custom_message: BLOCK_NOTICE } }],
};

const LIST_NOUNS: Record<keyof AutoModLists, string> = {
  keywords: 'keyword',
  allow: 'allowed word',
  exemptRoles: 'exempt role',
  exemptChannels: 'exempt channel',
};
const LIST_NAMES = Object.keys(LIST_NOUNS) as (keyof AutoModLists)[];

const mapLists = (pick: (name: keyof AutoModLists) => string[]) =>
  Object.fromEntries(LIST_NAMES.map((name) => [name, pick(name)])) as AutoModLists;

export const mergeLists = (a: AutoModLists, b: AutoModLists) =>
  mapLists((name) => [...new Set([...a[name], ...b[name]])]);

export const listsOf = ({ trigger_metadata, exempt_roles, exempt_channels }: Rule): AutoModLists => ({
  keywords: trigger_metadata.keyword_filter ?? [],
  allow: trigger_metadata.allow_list ?? [],
  exemptRoles: exempt_roles,
  exemptChannels: exempt_channels,
});

export const listsBody = ({ keywords, allow, exemptRoles, exemptChannels }: AutoModLists, rule?: Rule) => ({
  trigger_metadata: {
    keyword_filter: keywords,
    allow_list: allow,
    regex_patterns: rule?.trigger_metadata.regex_patterns ?? [],
  },
  exempt_roles: exemptRoles,
  exempt_channels: exemptChannels,
});

export const sortedLists = (lists: AutoModLists) =>
  JSON.stringify(LIST_NAMES.map((name) => lists[name].toSorted()));

export const fingerprint = (rule: Rule) =>
  createHash('sha256')
    .update(
      JSON.stringify([describeEdits(rule, NO_LISTS), rule.enabled, blocks(rule), sortedLists(listsOf(rule))]),
    )
    .digest('base64');

export const listsBeyond = (rule: Rule, known: AutoModLists) =>
  mapLists((name) => without(listsOf(rule)[name], known[name]));

const actionOf = ({ actions }: Rule, wanted: Action) => actions.find(({ type }) => type === wanted);

export const blocks = (rule: Rule) => actionOf(rule, Action.BlockMessage) !== undefined;

/** What admins have done to the rule, a phrase each. */
export function describeEdits(rule: Rule, added: AutoModLists): string[] {
  const patterns = rule.trigger_metadata.regex_patterns?.length ?? 0;
  const block = actionOf(rule, Action.BlockMessage);
  return [
    rule.name !== RULE_NAME && 'another name',
    block && block.metadata?.custom_message !== BLOCK_NOTICE && 'another notice',
    actionOf(rule, Action.SendAlertMessage) && 'an alert channel',
    actionOf(rule, Action.Timeout) && 'a timeout',
    patterns > 0 && counted(patterns, 'pattern'),
    ...LIST_NAMES.map((name) => added[name].length > 0 && counted(added[name].length, LIST_NOUNS[name])),
  ].filter((phrase) => typeof phrase === 'string');
}
