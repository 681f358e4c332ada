import type { Speaker } from '@bleep/core';
import {
  type APIGuildMember,
  type APIUser,
  type Guild,
  type GuildBasedChannel,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Rest } from './api';
import { hasCode } from './outcomes';

/** A member as events carry one. Members are never cached: every event brings its own. */
export type Member = Pick<APIGuildMember, 'roles' | 'nick' | 'avatar' | 'communication_disabled_until'> &
  Partial<Pick<APIGuildMember, 'user'>>;

export interface Person {
  user: Pick<APIUser, 'id' | 'username' | 'global_name' | 'avatar' | 'bot'>;
  /** Absent for a webhook, and for someone who has left. */
  member?: Member;
}

export const unknownUser = (id: string): Person['user'] => ({
  id,
  username: '',
  global_name: null,
  avatar: null,
});

/** Goes by roles alone, so that a member is immune everywhere or nowhere. */
export function speakerOf(guild: Guild, userId: string, roleIds: readonly string[]): Speaker {
  const roles = guild.roles.cache;
  let permissions = roles.get(guild.id)?.permissions.bitfield ?? 0n;
  for (const id of roleIds) permissions |= roles.get(id)?.permissions.bitfield ?? 0n;
  return { isOwner: guild.ownerId === userId, permissions, roleIds };
}

/** Upwards: thread, channel, category. */
export function lineageOf(channel: GuildBasedChannel): string[] {
  if (!channel.parentId) return [channel.id];
  const category = channel.isThread() && channel.parent?.parentId;
  return category ? [channel.id, channel.parentId, category] : [channel.id, channel.parentId];
}

export async function fetchMember(
  rest: Rest,
  guildId: string,
  userId: string,
): Promise<APIGuildMember | undefined> {
  try {
    return (await rest.get(Routes.guildMember(guildId, userId))) as APIGuildMember;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMember)) return undefined;
    throw error;
  }
}

/** From the cache, unless the gateway has not described it, as with an archived thread. */
export async function fetchChannel(guild: Guild, id: string): Promise<GuildBasedChannel | undefined> {
  try {
    return (await guild.channels.fetch(id)) ?? undefined;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.MissingAccess)) return undefined;
    throw error;
  }
}
