import type { GuildLayout, Overwrite } from '../discord-port';
import { hasPermission } from '../shared';

type LayoutRole = GuildLayout['roles'][number];

export interface RoleHolder {
  id: string;
  roleIds: readonly string[];
}

function overwritten(bits: bigint, overwrites: Overwrite[]): bigint {
  const merged = (side: 'allow' | 'deny') => overwrites.reduce((mask, one) => mask | one[side], 0n);
  return (bits & ~merged('deny')) | merged('allow');
}

/** Of two roles in one position, the older is higher. */
function outranks(a: LayoutRole, b: LayoutRole): boolean {
  return a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;
}

/** Someone's roles, @everyone among them, and the permissions that those add up to. */
export function rolesHeld(guildId: string, roles: LayoutRole[], roleIds: readonly string[]) {
  const own = roles.filter((role) => role.id === guildId || roleIds.includes(role.id));
  return { own, permissions: own.reduce((bits, role) => bits | role.permissions, 0n) };
}

/** What someone's roles let them do in a guild, by Discord's rules. */
export function accessOf(guildId: string, roles: LayoutRole[], { id: userId, roleIds }: RoleHolder) {
  const { own, permissions } = rolesHeld(guildId, roles, roleIds);
  return {
    permissions,
    isBelow: (role: LayoutRole) => own.every((mine) => outranks(role, mine)),
    /** Whether their highest role is above all of those. */
    isAbove(otherRoleIds: readonly string[]): boolean {
      const others = rolesHeld(guildId, roles, otherRoleIds).own;
      return own.some((mine) => others.every((other) => outranks(mine, other)));
    },
    inChannel({ overwrites }: { overwrites: Overwrite[] }): bigint {
      if (hasPermission(permissions, 'Administrator')) return permissions;
      const bits = [[guildId], roleIds, [userId]].reduce(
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

export const botAccess = (guildId: string, { roles, bot }: GuildLayout) => accessOf(guildId, roles, bot);
