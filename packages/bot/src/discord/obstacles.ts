// Refused calls count towards a ban of the bot's address, so what can be known beforehand is checked here.
import { ELEVATED_PERMISSIONS, hasPermission, type Permission, type Reason } from '@bleep/core';
import { type Guild, type GuildBasedChannel, GuildMFALevel } from 'discord.js';
import { nameOf } from './hidden';
import { speakerOf } from './members';

const lacks = (permission: Permission, place?: string): Reason => ({
  code: 'lacks_permission',
  permission,
  place,
});

function twoFactorObstacle({ mfaLevel, client }: Guild, needed: Permission[]): Reason | undefined {
  const isLacking = mfaLevel === GuildMFALevel.Elevated && client.user.mfaEnabled === false;
  return isLacking && needed.some((name) => ELEVATED_PERMISSIONS.includes(name))
    ? { code: 'two_factor' }
    : undefined;
}

export function guildObstacle(guild: Guild, permission: Permission): Reason | undefined {
  return guild.members.me?.permissions.has(permission) === false
    ? lacks(permission)
    : twoFactorObstacle(guild, [permission]);
}

export function channelObstacle(channel: GuildBasedChannel, ...needed: Permission[]): Reason | undefined {
  const { me } = channel.guild.members;
  // A thread has its channel's permissions, and its own name is a member's text.
  const place = channel.isThread() ? channel.parent : channel;
  const held = me && place?.permissionsFor(me);
  // Without Connect, a voice channel's other permissions count for nothing.
  const implied: Permission[] =
    needed.length && channel.isVoiceBased() ? ['ViewChannel', 'Connect'] : ['ViewChannel'];
  const missing = held && [...implied, ...needed].find((name) => !held.has(name));
  return place && missing ? lacks(missing, `#${nameOf(place)}`) : twoFactorObstacle(channel.guild, needed);
}

export function postingObstacle(channel: GuildBasedChannel, ...extra: Permission[]): Reason | undefined {
  return channelObstacle(channel, channel.isThread() ? 'SendMessagesInThreads' : 'SendMessages', ...extra);
}

/** Without Read Message History, Discord would answer as if the channel were empty. */
export const historyObstacle = (channel: GuildBasedChannel) => channelObstacle(channel, 'ReadMessageHistory');

export function memberObstacle(
  guild: Guild,
  userId: string,
  roleIds: readonly string[],
  permission: Permission,
): Reason | undefined {
  const { isOwner, permissions } = speakerOf(guild, userId, roleIds);
  if (isOwner) return { code: 'owner' };
  if (permission === 'ModerateMembers' && hasPermission(permissions, 'Administrator')) {
    return { code: 'administrator' };
  }
  const missing = guildObstacle(guild, permission);
  const highest = guild.members.me?.roles.highest;
  if (missing || !highest) return missing;
  const above = [...roleIds, guild.id]
    .map((id) => guild.roles.cache.get(id))
    .find((role) => role && role.comparePositionTo(highest) >= 0);
  return above && { code: 'role_above', role: above.name };
}
