// Which rules judge what was posted while the bot was away.
import type { Context } from '../context';
import type { Rules } from '../rules/compile';
import type { Decision, Text } from '../rules/decide';
import type { RulesService } from '../rules/service';
import { isAbove, type RoleLevel } from '../shared';
import { openEarlierRules } from './earlier-rules';
import { createExemptMembers } from './exempt-members';

export type BacklogText = Text & { userId: string; postedAt: Date };

/** Whether the roles that its author was last seen with would have let it pass. */
function wasSpared({ where, severity }: Decision, earlier: RoleLevel | undefined): boolean {
  if (earlier === 'off') return true;
  return earlier !== undefined && isAbove(earlier, where.level) && isAbove(earlier, severity);
}

/** Nobody answers for breaking a rule that did not hold when they wrote, or that holds no longer. */
async function decideByBoth(service: RulesService, text: Text, rules: Rules, earlier: Rules | undefined) {
  const now = (await service.decide(rules, text)).decision;
  if (!now || !earlier) return now;
  const then = (await service.decide(earlier, text)).decision;
  if (!then) return undefined;
  const atStake = ({ strikes, strikes_withheld }: Decision) => strikes + strikes_withheld;
  const wasMilder = atStake(then) < atStake(now) || (then.remedy ?? 'keep') === 'keep';
  if (!wasMilder || !now.remedy) return now;
  // Today's settings say who is told, and what strikes lead to.
  return { ...then, rules };
}

/** Answers for each of the texts, which come oldest first. */
export async function decideBacklog(
  context: Context,
  service: RulesService,
  guildId: string,
  rules: Rules,
  texts: BacklogText[],
): Promise<(Decision | undefined)[]> {
  if (!texts[0]) return [];
  const rulesAt = await openEarlierRules(context, guildId, texts[0].postedAt);
  const userIds = [...new Set(texts.map(({ userId }) => userId))];
  const levelAt = await createExemptMembers(context).earlierLevels(guildId, userIds);
  const decisions: (Decision | undefined)[] = [];
  for (const text of texts) {
    const decision = await decideByBoth(service, text, rules, await rulesAt(text.postedAt));
    decisions.push(
      decision && wasSpared(decision, levelAt(text.userId, text.postedAt)) ? undefined : decision,
    );
  }
  return decisions;
}
