// Faults of the Discord application, which both the start-up and `bleep doctor` report.

export const ENDPOINT_SET =
  'The application has an Interactions Endpoint URL, so Discord sends every command and button there and none to the bot. Clear it on the General Information page of the developer portal.';

/** Why the bot must not open so many sessions now, if it must not. Discord resets the token at the day's last one. */
export function sessionShortage(
  limit: { total: number; remaining: number; reset_after: number },
  needed: number,
) {
  if (limit.remaining > needed) return undefined;
  const resetsAt = new Date(Date.now() + limit.reset_after).toISOString().slice(0, 16).replace('T', ' ');
  return `The bot has reached Discord's session limit of ${limit.total} connections a day, so it cannot connect until ${resetsAt} UTC. Look for something that keeps restarting it.`;
}
