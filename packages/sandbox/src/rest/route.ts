import type { Gateway } from '../gateway/gateway';
import { DiscordError } from '../world/errors';
import type { Upload } from '../world/messages';
import type { Channel, Grant, Guild, Member } from '../world/model';
import { can, canView, outranks, type PermissionName } from '../world/permissions';
import { BOT } from '../world/seed';
import type { World } from '../world/world';

export interface Call {
  world: World;
  gateway: Gateway;
  params: Record<string, string | undefined>;
  query: Record<string, unknown>;
  body: unknown;
  files: Upload[];
  /** The audit log reason. */
  reason?: string;
  /** Set when a person's OAuth token made the call. */
  grant?: Grant;
}

export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  /** Who may call it. The default is the bot; `none` is for routes with a token in their path. */
  auth?: 'bearer' | 'either' | 'none';
  /** Per channel, guild, webhook or token. The default is 50 a second. */
  limit?: [requests: number, seconds: number];
  status?: number;
  /** Returns the answer's body, or nothing for a 204. */
  handle(call: Call): unknown;
}

export function requireGuild({ world, params }: Call): Guild {
  const guild = world.guilds.get(params.guild ?? '');
  if (!guild || !(BOT.id in guild.members)) throw new DiscordError('unknownGuild');
  return guild;
}

export function requireChannel({ world, params }: Call): { channel: Channel; guild?: Guild } {
  const channel = world.channels.get(params.channel ?? '');
  if (!channel) throw new DiscordError('unknownChannel');
  const guild = world.guildOf(channel);
  if (guild && !canView(guild, BOT.id, channel)) throw new DiscordError('missingAccess');
  return { channel, guild };
}

export function requireGuildChannel(call: Call): { channel: Channel; guild: Guild } {
  const { channel, guild } = requireChannel(call);
  if (!guild) throw new DiscordError('dmChannel');
  return { channel, guild };
}

/** Where a guild requires two-factor authentication for moderation, the bot's owner needs it for these. */
const ELEVATED: PermissionName[] = [
  'KickMembers',
  'BanMembers',
  'ManageChannels',
  'ManageGuild',
  'ManageMessages',
  'ManageRoles',
  'ManageWebhooks',
  'ManageThreads',
];

export function requirePermission(
  { world }: Call,
  guild: Guild,
  name: PermissionName,
  channel?: Channel,
): void {
  if (!can(guild, BOT.id, name, channel)) throw new DiscordError('missingPermissions');
  if (guild.requiresTwoFactor && ELEVATED.includes(name) && !world.user(BOT.id).hasTwoFactor)
    throw new DiscordError('twoFactorRequired');
}

export function requirePowerOver(call: Call, guild: Guild, member: Member, permission: PermissionName): void {
  requirePermission(call, guild, permission);
  const self = guild.members[BOT.id];
  if (!self || !outranks(guild, self, member)) throw new DiscordError('missingPermissions');
}
