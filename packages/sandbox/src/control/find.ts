import { ControlError } from '../world/errors';
import { addMember, dmChannel, memberChanged } from '../world/guilds';
import type { Channel, Guild, Member, Message, Role, User } from '../world/model';
import { can, canView, isTimedOut } from '../world/permissions';
import { BOT } from '../world/seed';
import type { World } from '../world/world';

/** Finds by id, by mention, or by name in any case and with or without its `#` or `@`. */
export function pick<T extends { id: string; name: string }>(kind: string, all: Iterable<T>, ref: string): T {
  const candidates = [...all];
  const bare = (name: string) => name.toLowerCase().replace(/^[#@]/, '');
  const id = ref.replace(/^<[@#][!&]?(\d+)>$/, '$1');
  const found = candidates.find((it) => it.id === id) ?? candidates.find((it) => bare(it.name) === bare(ref));
  if (found) return found;
  const names = candidates.slice(0, 30).map(({ name }) => name);
  throw new ControlError(
    404,
    `There is no ${kind} "${ref.slice(0, 100)}". Choose from: ${names.join(', ')}.`,
  );
}

export function findGuild(world: World, ref: string | undefined): Guild {
  const direct = ref === undefined ? world.guilds.values().next().value : world.guilds.get(ref);
  return direct ?? pick('guild', world.guilds.values(), ref ?? '');
}

/** `bot` names the bot. */
export const findUser = (world: World, ref: string): User =>
  world.users.get(ref === 'bot' ? BOT.id : ref) ?? pick('person', world.users.values(), ref);

export function findPerson(world: World, ref: string): User {
  const user = findUser(world, ref);
  if (user.id === BOT.id) throw new ControlError(400, 'The bot acts for itself; choose a person.');
  return user;
}

/** `bot` names the bot's own role. */
export const findRole = (guild: Guild, ref: string): Role =>
  (ref === 'bot' && guild.roles.find((role) => role.managed)) || pick('role', guild.roles, ref);

/** An id is found in any guild, a name in the given one. */
export function findChannel(world: World, place: { guild?: string; channel: string }) {
  const byId = world.channels.get(place.channel);
  const guild = (byId && world.guildOf(byId)) ?? findGuild(world, place.guild);
  return { guild, channel: byId?.guildId ? byId : pick('channel', guild.channels, place.channel) };
}

/** Like `findChannel`, but `dm` names the person's DM with the bot. */
export function findPlace(world: World, user: User, place: { guild?: string; channel: string }): Channel {
  const isDm = place.channel === 'dm' || world.channels.get(place.channel)?.recipientId === user.id;
  return isDm ? dmChannel(world, user) : findChannel(world, place).channel;
}

export function findMember(guild: Guild, user: User): Member {
  const member = guild.members[user.id];
  if (!member) throw new ControlError(403, `${user.name} is not in ${guild.name}.`);
  return member;
}

export function findMessage(world: World, id: string, { evenDeleted = false } = {}): Message {
  const message = world.messages.get(id);
  if (!message) throw new ControlError(404, `There is no message ${id}.`);
  if (message.deleted && !evenDeleted) throw new ControlError(404, `Message ${id} has been deleted.`);
  return message;
}

export function refuseBanned(guild: Guild, user: User): void {
  if (guild.bans[user.id]) throw new ControlError(403, `${user.name} is banned from ${guild.name}.`);
}

/** Lets a kicked person rejoin and a timed-out one wait it out, or with `strict` refuses as Discord would. */
export function admit(world: World, channel: Channel, user: User, strict: boolean): void {
  const guild = world.guildOf(channel);
  if (!guild) return;
  if (guild.unavailable) throw new ControlError(409, `${guild.name} is having an outage.`);
  refuseBanned(guild, user);
  if (guild.kicked.includes(user.id)) {
    if (strict) throw new ControlError(403, `${user.name} was kicked from ${guild.name}.`);
    addMember(world, guild, user);
  }
  const member = findMember(guild, user);
  if (!isTimedOut(member, Date.now())) return;
  if (strict) throw new ControlError(403, `${user.name} is timed out until ${member.timeoutUntil}.`);
  member.timeoutUntil = null;
  memberChanged(world, guild, member);
}

export function requireSight(world: World, channel: Channel, user: User): void {
  const guild = world.guildOf(channel);
  if (guild ? !canView(guild, user.id, channel) : channel.recipientId !== user.id) {
    throw new ControlError(403, `${user.name} cannot see #${channel.name}.`);
  }
}

export function requireUnlocked(guild: Guild, channel: Channel, user: User): void {
  if (channel.thread?.locked && !can(guild, user.id, 'ManageThreads', channel))
    throw new ControlError(403, 'That thread is locked.');
}

export function requireVoice(world: World, channel: Channel, user: User, isStrict: boolean): void {
  admit(world, channel, user, isStrict);
  const guild = world.guildOf(channel);
  if (!guild) return;
  requireUnlocked(guild, channel, user);
  const permission = channel.thread ? 'SendMessagesInThreads' : 'SendMessages';
  if (!can(guild, user.id, 'ViewChannel', channel) || !can(guild, user.id, permission, channel)) {
    throw new ControlError(403, `${user.name} may not write in #${channel.name}.`);
  }
}
