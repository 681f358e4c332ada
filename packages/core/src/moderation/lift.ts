import type { Context } from '../context';
import { isPunishment, isRefusal, type LogEntry, type Step } from '../shared';

/** Those that really happened. */
export const punishmentsOf = ({ steps }: LogEntry) =>
  steps.flatMap(({ action, outcome }) => (outcome === 'done' && isPunishment(action) ? [action] : []));

/** Ends a pardoned entry's ban, or its timeout if that still runs. Safe to repeat. */
export async function liftPunishment(
  { discord, now }: Context,
  guildId: string,
  entry: LogEntry,
  timeoutUntil: Date | null,
): Promise<Step | undefined> {
  const pardon = {
    guildId,
    userId: entry.user_id,
    entryId: entry.id,
    until: timeoutUntil && timeoutUntil > now() ? timeoutUntil : undefined,
    reason: `Pardoned by ${entry.pardoned_by}`,
  };
  for (const action of punishmentsOf(entry)) {
    const step = await discord.lift(action, pardon).catch((error): Step => {
      if (!isRefusal(error)) throw error;
      return { action, outcome: 'failed', reason: error.message, cure: `Remove the ${action} in Discord.` };
    });
    if (step) return step;
  }
  return undefined;
}
