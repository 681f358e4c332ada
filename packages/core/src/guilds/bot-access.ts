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

/** Someone's roles, @everyone among them, and the permissions that those add up to. */
export function rolesHeld(guildId: string, roles: LayoutRole[], roleIds: string[]) {
  const own = roles.filter((role) => role.id === guildId || roleIds.includes(role.id));
  return { own, permissions: own.reduce((bits, role) => bits | role.permissions, 0n) };
}

/** What the bot may do in a guild, by Discord's rules. */
export function botAccess(guildId: string, { roles, bot }: GuildLayout) {
  const { own, permissions } = rolesHeld(guildId, roles, bot.roleIds);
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
