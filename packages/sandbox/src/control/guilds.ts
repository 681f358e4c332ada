import { ChannelType, GatewayIntentBits as Intent, Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { ControlError } from '../world/errors';
import * as guilds from '../world/guilds';
import { newId } from '../world/ids';
import { guildPayload } from '../world/payloads';
import { bitsOf, PERMISSION_NAMES } from '../world/permissions';
import { generatedGuild } from '../world/seed';
import { control, inGuild, ref } from './control';
import { findChannel, findGuild, findRole, findUser, pick } from './find';

const permissions = z.array(z.enum(PERMISSION_NAMES, 'Use permission names such as ManageMessages'));

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  category: ChannelType.GuildCategory,
  announcement: ChannelType.GuildAnnouncement,
  stage: ChannelType.GuildStageVoice,
  forum: ChannelType.GuildForum,
};

export const guildControls = {
  createChannel: control(
    {
      ...inGuild,
      name: text(1, 100),
      type: z.enum(['text', 'voice', 'category', 'announcement', 'stage', 'forum']).default('text'),
      parent: ref.optional(),
    },
    ({ world }, { name, type, parent, ...input }) => {
      const guild = findGuild(world, input.guild);
      const categories = guild.channels.filter((channel) => channel.type === ChannelType.GuildCategory);
      const parentId = parent ? pick('category', categories, parent).id : null;
      return { id: guilds.addChannel(world, guild, { name, type: CHANNEL_TYPES[type], parentId }).id };
    },
  ),

  deleteChannel: control({ ...inGuild, channel: ref }, ({ world }, input) => {
    const { guild, channel } = findChannel(world, input);
    guilds.removeChannel(world, guild, channel);
  }),

  /** For a `person`, or else a `role` (@everyone by default). With nothing allowed or denied, it is removed. */
  setOverwrite: control(
    {
      ...inGuild,
      channel: ref,
      role: ref.default('@everyone'),
      person: ref.optional(),
      allow: permissions.default([]),
      deny: permissions.default([]),
    },
    ({ world }, input) => {
      const { guild, channel } = findChannel(world, input);
      const { id } = input.person ? findUser(world, input.person) : findRole(guild, input.role);
      const [allow, deny] = [String(bitsOf(input.allow)), String(bitsOf(input.deny))];
      channel.overwrites = channel.overwrites.filter((overwrite) => overwrite.id !== id);
      if (allow !== '0' || deny !== '0')
        channel.overwrites.push({ id, type: input.person ? 1 : 0, allow, deny });
      guilds.channelChanged(world, guild, channel, 'UPDATE');
    },
  ),

  createRole: control(
    {
      ...inGuild,
      name: text(1, 100),
      permissions: permissions.default([]),
      position: z.int().min(1).default(1),
      color: z.int().min(0).max(0xffffff).default(0),
    },
    ({ world }, { name, position, color, ...input }) => {
      const guild = findGuild(world, input.guild);
      const role = { id: newId(), name, position, color, permissions: String(bitsOf(input.permissions)) };
      guild.roles.push(role);
      guilds.roleChanged(world, guild, role, 'CREATE');
      return { id: role.id };
    },
  ),

  editRole: control(
    {
      ...inGuild,
      role: ref,
      grant: permissions.default([]),
      revoke: permissions.default([]),
      position: z.int().min(1).optional(),
    },
    ({ world }, input) => {
      const guild = findGuild(world, input.guild);
      const role = findRole(guild, input.role);
      role.permissions = String((BigInt(role.permissions) | bitsOf(input.grant)) & ~bitsOf(input.revoke));
      role.position = input.position ?? role.position;
      guilds.roleChanged(world, guild, role, 'UPDATE');
    },
  ),

  deleteRole: control({ ...inGuild, role: ref }, ({ world }, input) => {
    const guild = findGuild(world, input.guild);
    const { id, managed } = findRole(guild, input.role);
    if (managed || id === guild.id)
      throw new ControlError(400, "@everyone and the bot's role cannot be deleted.");
    guild.roles = guild.roles.filter((role) => role.id !== id);
    for (const member of Object.values(guild.members)) member.roles = member.roles.filter((it) => it !== id);
    world.changed(guild, {
      name: 'GUILD_ROLE_DELETE',
      data: { guild_id: guild.id, role_id: id },
      intent: Intent.Guilds,
    });
    guilds.accessChanged(world, guild);
  }),

  editGuild: control(
    { ...inGuild, requiresTwoFactor: z.boolean().optional(), locale: z.enum(Locale).optional() },
    ({ world }, input) => {
      const guild = findGuild(world, input.guild);
      guild.requiresTwoFactor = input.requiresTwoFactor ?? guild.requiresTwoFactor;
      guild.locale = input.locale ?? guild.locale;
      world.changed(guild, { name: 'GUILD_UPDATE', data: guildPayload(guild), intent: Intent.Guilds });
    },
  ),

  inviteBot: control({ ...inGuild, permissions: permissions.optional() }, ({ world }, input) => {
    const bits = input.permissions ? bitsOf(input.permissions) : world.settings.botPermissions;
    guilds.inviteBot(world, findGuild(world, input.guild), bits);
  }),

  /** A bot that is offline learns of it only from the guild list at its next start. */
  removeBot: control(inGuild, ({ world }, input) => guilds.removeBot(world, findGuild(world, input.guild))),

  /** Guilds that `outsider` owns, each with `member`, the bot and a `general` channel. */
  generateGuilds: control({ count: z.int().min(1).max(10_000) }, ({ world }, { count }) =>
    Array.from({ length: count }, () => {
      const guild = generatedGuild(world.guilds.size, world.settings.botPermissions);
      world.addGuild(guild);
      guilds.announceGuild(world, guild);
      return { id: guild.id, channelId: pick('channel', guild.channels, 'general').id };
    }),
  ),
};
