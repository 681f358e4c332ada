import {
  type AutoModStatus,
  NO_LISTS,
  PRODUCT_NAME,
  planAutoMod,
  type Rules,
  type WrittenRule,
  wantsAutoMod,
} from '@bleep/core';
import { AutoModerationRuleTriggerType, Routes, type APIAutoModerationRule as Rule } from 'discord.js';
import type { Bot } from '../context';
import {
  blocks,
  describeEdits,
  listsBeyond,
  listsBody,
  listsOf,
  mergeLists,
  NEW_RULE,
  sortedLists,
} from './rule';

const KEYWORD_RULES_PER_GUILD = 6;
const FULL =
  'This server already has as many keyword rules as AutoMod allows. Delete one in Server Settings → AutoMod.';
const reason = `${PRODUCT_NAME}: Block before posting`;

/**
 * Leaves the guild with one rule of ours that follows its settings, or with none, and keeps what admins have added
 * to it. Ours are those that Discord says we created, which also finds one whose id a crash kept us from saving.
 */
export async function writeRule(
  bot: Bot,
  guildId: string,
  rules: Rules,
): Promise<{ status: Partial<AutoModStatus>; rule?: Rule }> {
  const { guilds } = bot.core;
  const rest = bot.rest({ priority: 'log' });
  const routeOf = ({ id }: Rule) => Routes.guildAutoModerationRule(guildId, id);
  const all = (await rest.get(Routes.guildAutoModerationRules(guildId))) as Rule[];
  const keywordRules = all.filter((one) => one.trigger_type === AutoModerationRuleTriggerType.Keyword);
  const [standing, ...spare] = keywordRules.filter((one) => one.creator_id === bot.client.user.id);
  for (const one of spare) await rest.delete(routeOf(one), { reason });

  // An older release did not note what it wrote, so all that its rule holds is taken for its own.
  const written: WrittenRule =
    (await guilds.writtenRule(guildId)) ?? (standing ? listsOf(standing) : NO_LISTS);
  const added = standing ? listsBeyond(standing, written) : NO_LISTS;
  const kept = standing ? describeEdits(standing, added) : [];
  const plan = wantsAutoMod(rules.settings)
    ? await planAutoMod(guildId, rules, await guilds.layout(guildId, { fresh: true }), added)
    : undefined;
  const status = plan
    ? ({ state: 'active', keywords: plan.keywords.length, left_out: plan.leftOut } as const)
    : {};

  if (!plan?.keywords.length) {
    if (standing && !kept.length) await rest.delete(routeOf(standing), { reason });
    else if (standing?.enabled) {
      // Deleting it would lose the admins' part.
      await guilds.saveWrittenRule(guildId, { ...written, isPaused: true });
      await rest.patch(routeOf(standing), { body: { enabled: false }, reason });
    }
    return { status };
  }
  if (!standing && keywordRules.length >= KEYWORD_RULES_PER_GUILD)
    return { status: { state: 'failed', error: FULL } };

  const lists = mergeLists(added, plan);
  const resumes = standing?.enabled === false && written.isPaused;
  let rule = standing;
  if (!rule || resumes || sortedLists(listsOf(rule)) !== sortedLists(lists)) {
    // Noted first, so that after a crash neither the old words nor the new are taken for an admin's.
    await guilds.saveWrittenRule(guildId, { ...written, ...mergeLists(plan, written) });
    const body = listsBody(lists, standing);
    rule = (await (standing
      ? rest.patch(routeOf(standing), { body: { ...body, enabled: resumes || undefined }, reason })
      : rest.post(Routes.guildAutoModerationRules(guildId), {
          body: { ...NEW_RULE, ...body },
          reason,
        }))) as Rule;
  }
  // From Discord's answer, which may have tidied what was sent. What an admin added stays theirs.
  await guilds.saveWrittenRule(guildId, listsBeyond(rule, added));
  const state = rule.enabled && blocks(rule) ? 'active' : 'turned_off';
  return { rule, status: { ...status, state, kept, rule_id: rule.id } };
}
