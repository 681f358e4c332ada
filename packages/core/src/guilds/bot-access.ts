import type { GuildLayout, Overwrite } from '../discord-port';
import { hasPermission } from '../shared';

type LayoutRole = GuildLayout['roles'][number];

function overwritten(bits: bigint, overwrites: Overwrite[]): bigint {
  const merged = (side: 'allow' | 'deny') => overwrites.reduce((mask, one) => mask | one[side], 0n);
  return (bits & ~merged('deny')) | merged('allow');
}

/** Of two roles in one position, the older is higher. */
function outranks(a: LayoutRole, b: LayoutRole): boolean {
  return a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;
}

/** What the bot may do in a guild, by Discord's rules. */
export function botAccess(guildId: string, { roles, bot }: GuildLayout) {
  const own = roles.filter((role) => role.id === guildId || bot.roleIds.includes(role.id));
  const permissions = own.reduce((bits, role) => bits | role.permissions, 0n);
  return {
    permissions,
    rolesAbove: roles.filter((role) => own.every((mine) => outranks(role, mine))),
    inChannel({ overwrites }: GuildLayout['channels'][number]): bigint {
      if (hasPermission(permissions, 'Administrator')) return permissions;
      const bits = [[guildId], bot.roleIds, [bot.id]].reduce(
        (current, ids) =>
          overwritten(
            current,
            overwrites.filter(({ id }) => ids.includes(id)),
          ),
        permissions,
      );
      return hasPermission(bits, 'ViewChannel') ? bits : 0n;
    },
  };
}
