import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import type { Rules } from '../rules/compile';
import type { AutoModStatus } from '../shared';
import { NO_LISTS, planAutoMod, wantsAutoMod } from './plan';
import {
  type AutoModPort,
  type AutoModRule,
  describeEdits,
  listsBeyond,
  mergeLists,
  sortedLists,
} from './rule';
import { createWrittenRules, type WrittenRule } from './store';

const KEYWORD_RULES_PER_GUILD = 6;
const FULL =
  'This server already has as many keyword rules as AutoMod allows. Delete one in Server Settings → AutoMod.';

/**
 * Leaves the guild with one rule of ours that follows its settings, or with none, and keeps what admins have added
 * to it. Ours are those that Discord says we created, which also finds one whose id a crash kept us from saving.
 */
export async function writeRule(
  context: Context,
  directory: Directory,
  port: AutoModPort,
  guildId: string,
  rules: Rules,
): Promise<{ status: Partial<AutoModStatus>; rule?: AutoModRule }> {
  const records = createWrittenRules(context);
  const all = await port.list();
  const [standing, ...spare] = all.filter(({ isOurs }) => isOurs);
  for (const one of spare) await port.delete(one);

  // A rule outlasts our record of it when a server is erased and then invites the bot again. Its words are ours.
  const written: WrittenRule = (await records.read(guildId)) ?? standing?.lists ?? NO_LISTS;
  const added = listsBeyond(standing?.lists ?? NO_LISTS, written);
  const kept = standing ? describeEdits(standing, added) : [];
  const plan = wantsAutoMod(rules.settings)
    ? await planAutoMod(guildId, rules, await directory.layout(guildId, { fresh: true }), added)
    : undefined;
  const status = plan
    ? ({ state: 'active', keywords: plan.keywords.length, left_out: plan.leftOut } as const)
    : {};

  if (!plan?.keywords.length) {
    if (standing && !kept.length) await port.delete(standing);
    else if (standing?.enabled) {
      // Deleting it would lose the admins' part.
      await records.save(guildId, { ...written, isPaused: true });
      await port.update(standing, { enabled: false });
    }
    return { status };
  }
  if (!standing && all.length >= KEYWORD_RULES_PER_GUILD) return { status: { state: 'failed', error: FULL } };

  const lists = mergeLists(added, plan);
  const resumes = standing?.enabled === false && written.isPaused;
  let rule = standing;
  if (!rule || resumes || sortedLists(rule.lists) !== sortedLists(lists)) {
    // Noted first, so that after a crash neither the old words nor the new are taken for an admin's.
    await records.save(guildId, { ...written, ...mergeLists(plan, written) });
    rule = await (standing
      ? port.update(standing, { lists, enabled: resumes || undefined })
      : port.create(lists));
  }
  // From Discord's answer, which may have tidied what was sent. What an admin added stays theirs.
  await records.save(guildId, listsBeyond(rule.lists, added));
  const state = rule.enabled && rule.blocks ? 'active' : 'turned_off';
  return { rule, status: { ...status, state, kept, rule_id: rule.id } };
}
