import { accessOf, type PermissionLayout } from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import { isHidden } from './hidden';

const rolesOf = ({ roles }: Guild): PermissionLayout['roles'] =>
  roles.cache.map(({ id, name, rawPosition: position, colors, permissions, managed }) => ({
    ...{ id, name, position, managed },
    color: colors.primaryColor,
    permissions: permissions.bitfield,
  }));

function overwritesOf(channel: GuildBasedChannel) {
  if (channel.isThread()) return [];
  return channel.permissionOverwrites.cache.map(({ id, allow, deny }) => ({
    id,
    allow: allow.bitfield,
    deny: deny.bitfield,
  }));
}

/** As the gateway has described it, so it is current and costs no request. */
export function layoutOf(guild: Guild): PermissionLayout {
  return {
    channels: guild.channels.cache.map((channel) => ({
      id: channel.id,
      name: channel.name,
      type: channel.type,
      parent_id: channel.parentId,
      overwrites: overwritesOf(channel),
      ...(isHidden(channel) && { hidden: true }),
    })),
    roles: rolesOf(guild),
    bot: { id: guild.client.user.id, roleIds: [...(guild.members.me?.roles.cache.keys() ?? [])] },
  };
}

/** discord.js can work this out only for a member whom it has cached. */
export function permissionsIn(channel: GuildBasedChannel, id: string, roleIds: readonly string[]): bigint {
  const place = channel.isThread() ? channel.parent : channel;
  const access = accessOf(channel.guildId, rolesOf(channel.guild), { id, roleIds });
  return place ? access.inChannel({ overwrites: overwritesOf(place) }) : 0n;
}
