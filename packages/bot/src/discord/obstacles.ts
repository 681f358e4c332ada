// Refused calls count towards a ban of the bot's address, so what can be known beforehand is checked here.
import {
  HIERARCHY_CURE,
  hasPermission,
  PERMISSIONS,
  type Permission,
  PRODUCT_NAME,
  permissionCure,
} from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import { speakerOf } from './members';
import type { Obstacle } from './steps';

function lacks(permission: Permission, place?: string): Obstacle {
  return {
    reason: `${PRODUCT_NAME} lacks ${PERMISSIONS[permission].label}${place ? ` in ${place}` : ''}.`,
    cure: permissionCure(permission, place),
  };
}

export function guildObstacle(guild: Guild, permission: Permission): Obstacle | undefined {
  return guild.members.me?.permissions.has(permission) === false ? lacks(permission) : undefined;
}

export function channelObstacle(channel: GuildBasedChannel, ...needed: Permission[]): Obstacle | undefined {
  const { me } = channel.guild.members;
  // A thread has its channel's permissions, and its own name is a member's text.
  const place = channel.isThread() ? channel.parent : channel;
  const held = me && place?.permissionsFor(me);
  const missing = held && (['ViewChannel', ...needed] as const).find((name) => !held.has(name));
  return missing ? lacks(missing, `#${place?.name}`) : undefined;
}

export function postingObstacle(channel: GuildBasedChannel, ...extra: Permission[]): Obstacle | undefined {
  return channelObstacle(channel, channel.isThread() ? 'SendMessagesInThreads' : 'SendMessages', ...extra);
}

/** Without Read Message History, Discord would answer as if the channel were empty. */
export function historyObstacle(channel: GuildBasedChannel): Obstacle | undefined {
  const { me } = channel.guild.members;
  if (!me || !channel.isVoiceBased() || channel.permissionsFor(me).has('Connect'))
    return channelObstacle(channel, 'ReadMessageHistory');
  return {
    reason: `${PRODUCT_NAME} lacks Connect in #${channel.name}, without which a voice channel has no history.`,
    cure: `Allow it for ${PRODUCT_NAME} in that channel's permissions.`,
  };
}

export function memberObstacle(
  guild: Guild,
  userId: string,
  roleIds: readonly string[],
  permission: Permission,
): Obstacle | undefined {
  const { isOwner, permissions } = speakerOf(guild, userId, roleIds);
  if (isOwner) return { reason: "Discord lets nobody do that to the server's owner." };
  if (permission === 'ModerateMembers' && hasPermission(permissions, 'Administrator')) {
    return { reason: 'Discord lets nobody time out an administrator.' };
  }
  const missing = guildObstacle(guild, permission);
  const highest = guild.members.me?.roles.highest;
  if (missing || !highest) return missing;
  const above = [...roleIds, guild.id]
    .map((id) => guild.roles.cache.get(id))
    .find((role) => role && role.comparePositionTo(highest) >= 0);
  return above && { reason: `The role ${above.name} is not below ${PRODUCT_NAME}'s.`, cure: HIERARCHY_CURE };
}
