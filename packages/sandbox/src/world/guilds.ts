import { ChannelType, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { isHidden } from './hidden';
import { newId } from './ids';
import { deleteMessages, hasChat } from './messages';
import type { Channel, Guild, Member, Role, User } from './model';
import { describeChannel, guildCreatePayload, memberPayload, rolePayload, userPayload } from './payloads';
import { canView } from './permissions';
import { BOT, botRole, newChannel, newMember } from './seed';
import type { World } from './world';

export function channelChanged(
  world: World,
  guild: Guild,
  channel: Channel,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  const newlyCreated = channel.thread && change === 'CREATE' ? { newly_created: true } : {};
  const event = {
    name: `${channel.thread ? 'THREAD' : 'CHANNEL'}_${change}`,
    data: { ...describeChannel(world, guild, channel), ...newlyCreated },
    intent: Intent.Guilds,
  };
  world.changed(guild, channel.thread && !canView(guild, BOT.id, channel) ? undefined : event);
  if (!channel.thread && change !== 'DELETE') accessChanged(world, guild);
}

/** Describes again each channel that has just become hidden from the bot, or visible. */
export function accessChanged(world: World, guild: Guild): void {
  for (const channel of guild.channels) {
    if (isHidden(guild, channel) !== Boolean(channel.wasHidden))
      channelChanged(world, guild, channel, 'UPDATE');
  }
}

export function setArchived(
  thread: NonNullable<Channel['thread']>,
  archived: boolean | null | undefined,
): void {
  if (archived === !thread.archived) Object.assign(thread, { archived, changedAt: Date.now() });
}

/** Posting in an archived thread reopens it. */
export function reopenIfArchived(world: World, guild: Guild, channel: Channel): void {
  if (!channel.thread?.archived) return;
  setArchived(channel.thread, false);
  channelChanged(world, guild, channel, 'UPDATE');
}

export function addChannel(world: World, guild: Guild, fields: Partial<Channel> & { name: string }): Channel {
  const channel = newChannel({ id: newId(), guildId: guild.id, position: guild.channels.length, ...fields });
  if (channel.type === ChannelType.GuildText) channel.name = channel.name.toLowerCase().replace(/\s+/g, '-');
  guild.channels.push(channel);
  world.channels.set(channel.id, channel);
  const parent = channel.thread && world.channels.get(channel.parentId ?? '');
  if (parent && !hasChat(parent)) parent.lastMessageId = channel.id;
  channelChanged(world, guild, channel, 'CREATE');
  return channel;
}

/** Threads go with their channel; channels outlive their category. */
export function removeChannel(world: World, guild: Guild, channel: Channel): void {
  const children = guild.channels.filter(({ parentId }) => parentId === channel.id);
  const gone = [channel, ...children.filter((child) => child.thread)];
  channelChanged(world, guild, channel, 'DELETE');
  guild.channels = guild.channels.filter((other) => !gone.includes(other));
  for (const { id } of gone) world.channels.delete(id);
  for (const child of children.filter(({ thread }) => !thread)) {
    child.parentId = null;
    channelChanged(world, guild, child, 'UPDATE');
  }
}

export function dmChannel(world: World, user: User): Channel {
  // Derived from the person's id, so that it is the same after a restart.
  const id = String(BigInt(user.id) + (1n << 21n));
  const channel =
    world.channels.get(id) ?? newChannel({ id, name: 'dm', type: ChannelType.DM, recipientId: user.id });
  world.channels.set(id, channel);
  return channel;
}

export function memberChanged(world: World, guild: Guild, member: Member, change = 'UPDATE'): void {
  world.changed(guild, {
    name: `GUILD_MEMBER_${change}`,
    data: { ...memberPayload(world, member), guild_id: guild.id },
    // A bot hears of changes to itself without the privileged intent.
    intent: member.userId === BOT.id ? undefined : Intent.GuildMembers,
  });
  if (member.userId === BOT.id) accessChanged(world, guild);
}

export function addMember(world: World, guild: Guild, user: User, roles: string[] = []): Member {
  const member = newMember(user.id, roles);
  guild.members[user.id] = member;
  guild.kicked = guild.kicked.filter((id) => id !== user.id);
  memberChanged(world, guild, member, 'ADD');
  return member;
}

export function removeMember(world: World, guild: Guild, user: User): void {
  delete guild.members[user.id];
  world.changed(guild, {
    name: 'GUILD_MEMBER_REMOVE',
    data: { guild_id: guild.id, user: userPayload(user) },
    intent: Intent.GuildMembers,
  });
}

function banChanged(world: World, guild: Guild, user: User, change: 'ADD' | 'REMOVE'): void {
  const data = { guild_id: guild.id, user: userPayload(user) };
  world.changed(guild, { name: `GUILD_BAN_${change}`, data, intent: Intent.GuildModeration });
}

/** Also deletes what they wrote in the last `seconds`. False if they were banned already, whose reason stays. */
export function banUser(
  world: World,
  guild: Guild,
  user: User,
  reason: string | undefined,
  seconds = 0,
): boolean {
  if (guild.bans[user.id]) return false;
  guild.bans[user.id] = { reason: reason ?? null };
  guild.kicked = guild.kicked.filter((id) => id !== user.id);
  if (user.id in guild.members) removeMember(world, guild, user);
  banChanged(world, guild, user, 'ADD');
  for (const message of seconds ? world.messages.values() : []) {
    const { author, channel, timestamp, deleted } = message;
    const isRecent = Date.now() - Date.parse(timestamp) < seconds * 1_000;
    if (author.id === user.id && channel.guildId === guild.id && isRecent && !deleted)
      deleteMessages(world, channel, [message]);
  }
  return true;
}

export function liftBan(world: World, guild: Guild, user: User): void {
  delete guild.bans[user.id];
  guild.kicked.push(user.id);
  banChanged(world, guild, user, 'REMOVE');
}

export function roleChanged(world: World, guild: Guild, role: Role, change: 'CREATE' | 'UPDATE'): void {
  const data = { guild_id: guild.id, role: rolePayload(role) };
  world.changed(guild, { name: `GUILD_ROLE_${change}`, data, intent: Intent.Guilds });
  accessChanged(world, guild);
}

export function announceGuild(world: World, guild: Guild): void {
  world.changed(guild, {
    name: 'GUILD_CREATE',
    data: guildCreatePayload(world, guild),
    intent: Intent.Guilds,
  });
}

/** Adds the bot with a role at the bottom of the list, or adds to the permissions of the role it has. */
export function inviteBot(world: World, guild: Guild, permissions: bigint): void {
  const existing = guild.roles.find((role) => role.managed);
  if (existing && BOT.id in guild.members) {
    existing.permissions = String(BigInt(existing.permissions) | permissions);
    roleChanged(world, guild, existing, 'UPDATE');
    return;
  }
  const role = botRole(newId(), permissions);
  guild.roles.push(role);
  guild.members[BOT.id] = newMember(BOT.id, [role.id]);
  announceGuild(world, guild);
}

export function removeBot(world: World, guild: Guild): void {
  world.changed(guild, { name: 'GUILD_DELETE', data: { id: guild.id }, intent: Intent.Guilds });
  delete guild.members[BOT.id];
  guild.roles = guild.roles.filter((role) => !role.managed);
}
