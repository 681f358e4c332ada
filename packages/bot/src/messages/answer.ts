// What a member hears about their appeal or their request. It never names the moderator, whom they might then pursue.
import { type AppealState, appealOf, RETENTION, type Violation } from '@bleep/core';
import { time } from 'discord.js';
import type { Translation } from '../translations';
import { serverName } from './member';

const OUTCOMES = { granted: 'wasGranted', declined: 'wasDeclined', open: 'wasReopened' } as const;

export const answerMessage = (
  t: Translation,
  guildName: string,
  { timestamp }: Violation,
  state: AppealState,
) => t.appeal[OUTCOMES[state]](serverName(guildName), time(new Date(timestamp), 'f'));

export const erasureMessage = ({ erasure }: Translation, guildName: string, isErased: boolean) =>
  isErased
    ? erasure.wasErased(serverName(guildName))
    : erasure.wasKept(serverName(guildName), RETENTION.violationDays);

function describeReturn({ appeal }: Translation, { action_taken, steps }: Violation): string | undefined {
  if (action_taken !== 'ban' && action_taken !== 'kick') return undefined;
  const unban = steps.find(({ action }) => action === 'unban');
  const isFree = action_taken === 'kick' || unban?.outcome === 'done' || unban?.code === 'already_unbanned';
  return isFree ? appeal.mayReturn : appeal.stillBanned;
}

/** For the Appeal button. It works for someone whom no direct message can reach. */
export function appealStatus(t: Translation, violation: Violation, repeated: boolean, isInServer: boolean) {
  const { appeal } = t;
  if (violation.pardoned_at)
    return {
      title: appeal.pardonedTitle,
      lines: [appeal.pardoned, !isInServer && describeReturn(t, violation)],
    };
  if (appealOf(violation) === 'declined') return { title: appeal.declinedTitle, lines: [appeal.declined] };
  const next = isInServer ? appeal.willBeTold : appeal.askAgain;
  return repeated
    ? { title: appeal.waitingTitle, lines: [appeal.waiting, next] }
    : { title: appeal.sentTitle, lines: [appeal.sent, next] };
}
