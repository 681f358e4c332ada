// What a member hears about their appeal or their request. It never names the moderator, whom they might then pursue.
import { type AppealState, appealOf, RETENTION, type Violation } from '@bleep/core';
import { time } from 'discord.js';
import { plain } from '../support/format';

const OUTCOMES: Record<AppealState, string> = {
  granted: 'was granted. It no longer counts against you.',
  declined: 'was declined. The decision stands.',
  open: 'is open again: a moderator took back the pardon.',
};

export const answerMessage = (guildName: string, { timestamp }: Violation, state: AppealState) =>
  `Your appeal in **${plain(guildName)}**, about the violation of ${time(new Date(timestamp), 'f')}, ${OUTCOMES[state]}`;

export const erasureMessage = (guildName: string, isErased: boolean) =>
  isErased
    ? `As you asked, the word filter of **${plain(guildName)}** has deleted what it held about you.`
    : `The admins of **${plain(guildName)}** turned down your request to delete your data from its word filter. Its log entries still expire after ${RETENTION.violationDays} days.`;

function describeReturn({ action_taken, steps }: Violation): string | undefined {
  if (action_taken !== 'ban' && action_taken !== 'kick') return undefined;
  const unban = steps.find(({ action }) => action === 'unban');
  const isFree = action_taken === 'kick' || unban?.outcome === 'done' || unban?.code === 'already_unbanned';
  return isFree ? 'You can come back with a new invite.' : 'You are still banned.';
}

/** For the Appeal button. It works for someone whom no direct message can reach. */
export function appealStatus(violation: Violation, repeated: boolean, isInServer: boolean) {
  if (violation.pardoned_at)
    return {
      title: 'Pardoned',
      lines: ['It no longer counts against you.', !isInServer && describeReturn(violation)],
    };
  if (appealOf(violation) === 'declined')
    return { title: 'Appeal declined', lines: ['The decision stands.'] };
  const next = isInServer
    ? 'You will be told what they decide, and /warnings shows it too.'
    : 'Discord delivers no new message to someone who is not in the server, so press Appeal again later to see what they decide.';
  return repeated
    ? { title: 'Appeal waiting', lines: ['You have already appealed this. The moderators can see it.', next] }
    : { title: 'Appeal sent', lines: ['The moderators can see it now.', next] };
}
