/** Lets only so much work be in progress for each member and each server. */
export function createGate(limits: { member: number; server: number }) {
  const servers = new Map<string, { count: number; members: Map<string, number> }>();

  /** Gives the function to call when the work ends, or undefined if there is no room for it. */
  return function enter(guildId: string, userId: string): (() => void) | undefined {
    const server = servers.get(guildId) ?? { count: 0, members: new Map<string, number>() };
    const { members } = server;
    const theirs = members.get(userId) ?? 0;
    if (theirs >= limits.member || server.count >= limits.server) return undefined;
    if (!server.count) servers.set(guildId, server);
    server.count++;
    members.set(userId, theirs + 1);
    return () => {
      const left = (members.get(userId) ?? 1) - 1;
      if (left) members.set(userId, left);
      else members.delete(userId);
      server.count--;
    };
  };
}
