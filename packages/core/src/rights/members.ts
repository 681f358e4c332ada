import type { Context } from '../context';
import { accessOf } from '../guilds/access';
import type { Directory } from '../guilds/directory';
import { type Actor, Refusal } from '../shared';
import { isAdministrator } from './actors';

/** For every decision about a member's violations, strikes or punishment. */
export function requireOthersCase(actor: Actor, userId: string): void {
  if (actor.id === userId && !isAdministrator(actor))
    throw new Refusal('forbidden', 'You cannot decide your own case. Ask another moderator.');
}

/** For whatever gives a member strikes. It is Discord's own rule for a timeout or a kick. */
export function createRankCheck({ discord }: Context, directory: Directory) {
  return async function requireHigherRank(guildId: string, actor: Actor, userId: string): Promise<void> {
    if (isAdministrator(actor)) return;
    const [{ roles, ownerId }, member] = await Promise.all([
      directory.layout(guildId),
      discord.fetchMember(guildId, userId),
    ]);
    // Someone who has left has no rank.
    if (!member || (userId !== ownerId && accessOf(guildId, roles, actor).isAbove(member.roleIds))) return;
    throw new Refusal(
      'forbidden',
      'You can give strikes only to a member whose highest role is below yours.',
    );
  };
}

export type RankCheck = ReturnType<typeof createRankCheck>;
