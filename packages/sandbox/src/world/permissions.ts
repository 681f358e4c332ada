import { ChannelType, PermissionFlagsBits as P } from 'discord-api-types/v10';
import type { Channel, Guild, Member, Role } from './model';

export type PermissionName = keyof typeof P;

export const PERMISSION_NAMES = Object.keys(P) as [PermissionName, ...PermissionName[]];

export const bitsOf = (names: readonly PermissionName[]): bigint =>
  names.reduce((bits, name) => bits | P[name], 0n);

export const namesOf = (bits: bigint): PermissionName[] => PERMISSION_NAMES.filter((name) => bits & P[name]);

const ALL = bitsOf(PERMISSION_NAMES);
const WHILE_TIMED_OUT = P.ViewChannel | P.ReadMessageHistory;

export const hasVoice = ({ type }: Channel): boolean =>
  type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;

export const isTimedOut = (member: Member, now: number): boolean =>
  member.timeoutUntil !== null && Date.parse(member.timeoutUntil) > now;

const rolesOf = (guild: Guild, member: Member): Role[] =>
  guild.roles.filter((role) => role.id === guild.id || member.roles.includes(role.id));

function applyOverwrites(base: bigint, guild: Guild, member: Member, channel: Channel): bigint {
  const source = channel.thread ? guild.channels.find(({ id }) => id === channel.parentId) : channel;
  if (!source?.overwrites.length) return base;
  let bits = base;
  for (const ids of [[guild.id], member.roles, [member.userId]]) {
    const layer = source.overwrites.filter(({ id }) => ids.includes(id));
    for (const { deny } of layer) bits &= ~BigInt(deny);
    for (const { allow } of layer) bits |= BigInt(allow);
  }
  return bits;
}

/** What someone may do in a guild, or in one of its channels. A stranger may do nothing. */
export function permissionsOf(guild: Guild, userId: string, channel?: Channel): bigint {
  const member = guild.members[userId];
  if (!member) return 0n;
  const base = rolesOf(guild, member).reduce((bits, role) => bits | BigInt(role.permissions), 0n);
  if (userId === guild.ownerId || base & P.Administrator) return ALL;
  const bits = channel ? applyOverwrites(base, guild, member, channel) : base;
  if (channel && hasVoice(channel) && !(bits & P.Connect)) return bits & P.ViewChannel;
  return isTimedOut(member, Date.now()) ? bits & WHILE_TIMED_OUT : bits;
}

export const can = (guild: Guild, userId: string, name: PermissionName, channel?: Channel): boolean =>
  (permissionsOf(guild, userId, channel) & P[name]) !== 0n;

/** A private thread is seen only by its owner and by those who manage threads. */
export function canView(guild: Guild, userId: string, channel: Channel): boolean {
  if (!can(guild, userId, 'ViewChannel', channel)) return false;
  const isPrivate = channel.type === 12 && channel.thread?.ownerId !== userId;
  return !isPrivate || can(guild, userId, 'ManageThreads', channel);
}

/** Negative when `a` is the higher role; of two at one position, the older is higher. */
const compareRoles = (a: Role, b: Role): number =>
  b.position - a.position || Number(BigInt(a.id) - BigInt(b.id));

export function outranks(guild: Guild, actor: Member, target: Member): boolean {
  if (target.userId === guild.ownerId) return false;
  const [mine] = rolesOf(guild, actor).sort(compareRoles);
  const [theirs] = rolesOf(guild, target).sort(compareRoles);
  return mine !== undefined && theirs !== undefined && compareRoles(mine, theirs) < 0;
}
