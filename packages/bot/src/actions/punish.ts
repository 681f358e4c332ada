import { type Case, PRODUCT_NAME, type Step, within } from '@bleep/core';
import { Routes } from 'discord.js';
import type { Bot } from '../context';
import { memberObstacle } from '../discord/obstacles';
import { blocked, type Obstacle, skipped } from '../discord/steps';
import { createDirectMessages } from './direct-message';
import type { Offence } from './offence';

/** How long a kick waits for the direct message, which cannot be delivered after it. */
const DM_WAIT_MS = 5_000;

export interface Punishment {
  steps: Step[];
  timeoutUntil: Date | null;
}

/** Carries out a plan. A step that fails does not stop the next. */
export function createPunisher(bot: Bot) {
  const { rest } = bot.client;
  const sendDirectMessage = createDirectMessages(bot);

  return async function punish(offence: Offence, opened: Case): Promise<Punishment> {
    const { guild, user, member, rules } = offence;
    const { plan, strikes } = opened;
    const route = Routes.guildMember(guild.id, user.id);
    const reason = `${PRODUCT_NAME}: strike ${strikes} for blocked words`;
    const roles = member?.roles ?? [];
    const steps: Step[] = [];
    let timeoutUntil: Date | null = null;

    async function carryOut(
      action: Step['action'],
      obstacle: Obstacle | undefined,
      send: () => Promise<unknown>,
    ) {
      if (obstacle) return blocked(action, obstacle);
      bot.pacer.urgent();
      return bot.withRetries(action, route, send);
    }

    if (plan.timeoutMinutes) {
      const until = new Date(Date.now() + plan.timeoutMinutes * 60_000);
      const body = { communication_disabled_until: until.toISOString() };
      const obstacle = memberObstacle(guild, user.id, roles, 'ModerateMembers');
      const step =
        Date.parse(member?.communication_disabled_until ?? '') > until.getTime()
          ? skipped('timeout', 'The member already has a longer timeout.')
          : await carryOut('timeout', obstacle, () => rest.patch(route, { body, reason }));
      if (step.outcome === 'done') timeoutUntil = until;
      steps.push(step);
    }

    const kickObstacle = plan.kick ? memberObstacle(guild, user.id, roles, 'KickMembers') : undefined;
    if (rules.settings.notify_by_dm && strikes) {
      const sending = sendDirectMessage(offence, opened, { timeoutUntil, kick: plan.kick && !kickObstacle });
      steps.push(await within(DM_WAIT_MS, sending, skipped('dm', 'Discord did not confirm it in time.')));
    }

    if (plan.kick) {
      steps.push(await carryOut('kick', kickObstacle, () => rest.delete(route, { reason })));
    }
    return { steps, timeoutUntil };
  };
}
