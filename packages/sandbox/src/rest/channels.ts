import { ChannelType, PermissionFlagsBits as P } from 'discord-api-types/v10';
import { z } from 'zod';
import { bitSet, snowflake, text } from '../schemas/common';
import { DiscordError, invalidField, parseBody, SublimitError } from '../world/errors';
import { addChannel, channelChanged, removeChannel, setArchived } from '../world/guilds';
import type { Action, Channel, Guild, Overwrite } from '../world/model';
import { activeThreads, channelPayload, guildChannels } from '../world/payloads';
import { can, permissionsOf } from '../world/permissions';
import { BOT } from '../world/seed';
import {
  type Call,
  type Route,
  requireChannel,
  requireGuild,
  requireGuildChannel,
  requirePermission,
} from './route';

const bits = bitSet.nullish().transform((value) => value ?? '0');
const overwrite = z.object({ id: snowflake, type: z.literal([0, 1]), allow: bits, deny: bits });

const createSchema = z.object({
  name: text(1, 100),
  type: z.literal([0, 2, 4, 5, 13, 15]).nullish(),
  topic: text(0, 1024).nullish(),
  parent_id: snowflake.nullish(),
  permission_overwrites: z.array(overwrite).max(100).nullish(),
});

const editSchema = createSchema
  .partial()
  .extend({ archived: z.boolean().nullish(), locked: z.boolean().nullish() });

/** A bot can allow or deny only what it holds itself, and Manage Roles only as an administrator. */
function checkOverwrites(guild: Guild, overwrites: Overwrite[]): void {
  const held = permissionsOf(guild, BOT.id);
  const grantable = held & P.Administrator ? held : held & ~P.ManageRoles;
  if (overwrites.some(({ allow, deny }) => (BigInt(allow) | BigInt(deny)) & ~grantable)) {
    throw new DiscordError('missingPermissions');
  }
}

function checkParent(guild: Guild, parentId: string | null | undefined): void {
  const parent = guild.channels.find(({ id }) => id === parentId);
  if (parentId && parent?.type !== ChannelType.GuildCategory)
    throw invalidField(['parent_id'], 'Not a category');
}

function done({ world, reason }: Call, type: Action['type'], channel: Channel) {
  world.record({ type, guildId: channel.guildId, channelId: channel.id, reason });
  return channelPayload(world, channel);
}

function requireManaged(call: Call): { channel: Channel; guild: Guild } {
  const { channel, guild } = requireGuildChannel(call);
  requirePermission(call, guild, channel.thread ? 'ManageThreads' : 'ManageChannels', channel);
  return { channel, guild };
}

const RENAMES_PER_WINDOW = 2;

/** Counts a rename. Unlike the other limits, this one holds even with `rateLimits: false`. */
function admitRename({ world }: Call, channel: Channel): void {
  const windowMs = world.settings.renameWindowSeconds * 1_000;
  const now = Date.now();
  const recent = (channel.renamedAt ?? []).filter((at) => now - at < windowMs);
  if (recent.length >= RENAMES_PER_WINDOW)
    throw new SublimitError((Math.min(...recent) + windowMs - now) / 1_000);
  channel.renamedAt = [...recent, now];
}

const archivePage = z.object({
  limit: z.coerce.number().min(2).max(100).default(50),
  before: z.iso.datetime({ offset: true }).optional(),
});

/** The most recently archived first. */
const archivedThreads = (kind: 'public' | 'private'): Route => ({
  method: 'get',
  path: `/channels/:channel/threads/archived/${kind}`,
  handle(call) {
    const { channel, guild } = requireGuildChannel(call);
    const { limit, before } = parseBody(archivePage, call.query);
    if (!can(guild, BOT.id, 'ReadMessageHistory', channel)) throw new DiscordError('missingAccess');
    if (kind === 'private') requirePermission(call, guild, 'ManageThreads', channel);
    const archivedAt = ({ thread }: Channel) => thread?.changedAt ?? 0;
    const found = guild.channels
      .filter(({ parentId, thread }) => parentId === channel.id && thread?.archived)
      .filter(({ type }) => (type === ChannelType.PrivateThread) === (kind === 'private'))
      .filter((thread) => !before || archivedAt(thread) < Date.parse(before))
      .sort((a, b) => archivedAt(b) - archivedAt(a));
    const threads = found.slice(0, limit).map((thread) => channelPayload(call.world, thread));
    return { threads, members: [], has_more: found.length > limit };
  },
});

export const channelRoutes: Route[] = [
  archivedThreads('public'),
  archivedThreads('private'),
  {
    method: 'get',
    path: '/channels/:channel',
    handle: (call) => channelPayload(call.world, requireChannel(call).channel),
  },
  {
    method: 'get',
    path: '/guilds/:guild/channels',
    handle: (call) => guildChannels(call.world, requireGuild(call)),
  },
  {
    method: 'get',
    path: '/guilds/:guild/threads/active',
    handle: (call) => ({
      threads: activeThreads(call.world, requireGuild(call)),
      members: [],
      has_more: false,
    }),
  },
  {
    method: 'post',
    path: '/guilds/:guild/channels',
    status: 201,
    handle(call) {
      const guild = requireGuild(call);
      requirePermission(call, guild, 'ManageChannels');
      const body = parseBody(createSchema, call.body);
      const overwrites = body.permission_overwrites ?? [];
      checkOverwrites(guild, overwrites);
      checkParent(guild, body.parent_id);
      if (guild.channels.filter(({ thread }) => !thread).length >= 500)
        throw new DiscordError('tooManyChannels');
      const fields = {
        name: body.name,
        topic: body.topic ?? null,
        parentId: body.parent_id ?? null,
        overwrites,
      };
      return done(call, 'create-channel', addChannel(call.world, guild, { ...fields, type: body.type ?? 0 }));
    },
  },
  {
    method: 'patch',
    path: '/channels/:channel',
    limit: [10, 15],
    handle(call) {
      const { channel, guild } = requireManaged(call);
      const body = parseBody(editSchema, call.body);
      const { thread } = channel;
      if (thread?.archived && body.archived !== false) throw new DiscordError('threadArchived');
      if (body.name && body.name !== channel.name) admitRename(call, channel);
      if (thread) {
        setArchived(thread, body.archived);
        thread.locked = body.locked ?? thread.locked;
      } else {
        checkParent(guild, body.parent_id);
        if (body.permission_overwrites) {
          requirePermission(call, guild, 'ManageRoles', channel);
          checkOverwrites(guild, body.permission_overwrites);
          channel.overwrites = body.permission_overwrites;
        }
        if (body.topic !== undefined) channel.topic = body.topic;
        if (body.parent_id !== undefined) channel.parentId = body.parent_id;
      }
      channel.name = body.name ?? channel.name;
      channelChanged(call.world, guild, channel, 'UPDATE');
      return done(call, 'edit-channel', channel);
    },
  },
  {
    method: 'put',
    path: '/channels/:channel/permissions/:id',
    handle(call) {
      const { channel, guild } = requireGuildChannel(call);
      if (!can(guild, BOT.id, 'ManageRoles', channel)) throw new DiscordError('missingPermissions');
      const entry = parseBody(overwrite, { ...(call.body as object), id: call.params.id });
      checkOverwrites(guild, [entry]);
      channel.overwrites = [...channel.overwrites.filter(({ id }) => id !== entry.id), entry];
      channelChanged(call.world, guild, channel, 'UPDATE');
      done(call, 'edit-channel', channel);
    },
  },
  {
    method: 'delete',
    path: '/channels/:channel',
    handle(call) {
      const { channel, guild } = requireManaged(call);
      removeChannel(call.world, guild, channel);
      return done(call, 'delete-channel', channel);
    },
  },
];
