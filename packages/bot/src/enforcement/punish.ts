import { type Case, PRODUCT_NAME, PUNISHMENTS, type Punishment, type Step, within } from '@bleep/core';
import { PUNISHMENT_HANDLERS } from '../actions/registry';
import type { Bot } from '../context';
import { memberObstacle } from '../discord/obstacles';
import { blocked, skipped } from '../discord/steps';
import { type DirectMessages, wantsDirectMessage } from './direct-message';
import type { Offence } from './offence';

/** How long an expulsion waits for the direct message, which cannot be delivered after it. */
const DM_WAIT_MS = 5_000;

/** Carries out a plan. A step that fails does not stop the next. */
export function createPunisher(bot: Bot, directMessages: DirectMessages) {
  return async function punish(offence: Offence, opened: Case) {
    const { guild, user, member } = offence;
    const { id: entryId, plan, strikes } = opened;
    const reason = `${PRODUCT_NAME}: strike ${strikes} for blocked words`;
    const result = { steps: [] as Step[], timeoutUntil: null as Date | null };
    const obstacleTo = ({ action }: Punishment) =>
      memberObstacle(guild, user.id, member?.roles ?? [], PUNISHMENTS[action].permission);

    async function carryOut(punishment: Punishment): Promise<boolean> {
      const obstacle = obstacleTo(punishment);
      if (!obstacle) bot.pacer.urgent();
      const { step, until } = obstacle
        ? { step: blocked(punishment.action, obstacle) }
        : await PUNISHMENT_HANDLERS[punishment.action].apply(bot, {
            ...punishment,
            offence,
            entryId,
            reason,
          });
      result.steps.push(step);
      if (until && step.outcome === 'done') result.timeoutUntil = until;
      return step.outcome === 'done';
    }

    const expulsions = plan.filter(({ action }) => PUNISHMENTS[action].expels);
    const given: Punishment[] = [];
    for (const one of plan) if (!expulsions.includes(one) && (await carryOut(one))) given.push(one);
    if (wantsDirectMessage(offence)) {
      const told = [...given, ...expulsions.filter((one) => !obstacleTo(one))].map(({ action }) =>
        PUNISHMENT_HANDLERS[action].directMessage(result.timeoutUntil ?? undefined),
      );
      const sending = directMessages.tell(offence, opened, told);
      result.steps.push(
        await within(DM_WAIT_MS, sending, skipped('dm', 'Discord did not confirm it in time.')),
      );
    }
    for (const one of expulsions) await carryOut(one);
    return result;
  };
}
