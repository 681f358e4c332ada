/** Lets only so much work be in progress for each member and each server. */
export function createGate(limits: { member: number; server: number }) {
  const counts = new Map<string, number>();
  const countOf = (key: string) => counts.get(key) ?? 0;

  function change(key: string, by: number): void {
    const count = countOf(key) + by;
    if (count) counts.set(key, count);
    else counts.delete(key);
  }

  /** Gives the function to call when the work ends, or undefined if there is no room for it. */
  return function enter(guildId: string, userId: string): (() => void) | undefined {
    const member = `${guildId}/${userId}`;
    if (countOf(member) >= limits.member || countOf(guildId) >= limits.server) return undefined;
    change(member, 1);
    change(guildId, 1);
    return () => {
      change(member, -1);
      change(guildId, -1);
    };
  };
}
