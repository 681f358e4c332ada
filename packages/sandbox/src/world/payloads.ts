import { ChannelType } from 'discord-api-types/v10';
import { hiddenChannelPayload, isHidden } from './hidden';
import { createdAt } from './ids';
import type { Channel, Guild, Member, Message, Role, User } from './model';
import { canView, hasVoice } from './permissions';
import { BOT } from './seed';
import type { World } from './world';

const nulls = (keys: string) => Object.fromEntries(keys.split(' ').map((key) => [key, null]));

export const userPayload = (user: User) => ({
  id: user.id,
  username: user.name,
  global_name: user.displayName,
  discriminator: '0',
  avatar: null,
  public_flags: 0,
  flags: 0,
  primary_guild: null,
  bot: user.bot,
});

export const selfPayload = (user: User) => ({
  ...userPayload(user),
  mfa_enabled: user.hasTwoFactor ?? false,
  locale: user.locale ?? 'en-US',
});

/** A member as messages carry it, without `user`. */
export const partialMemberPayload = (member: Member) => ({
  roles: [...member.roles],
  nick: member.nick,
  joined_at: member.joinedAt,
  communication_disabled_until: member.timeoutUntil,
  avatar: null,
  banner: null,
  premium_since: null,
  flags: 0,
  pending: false,
  mute: false,
  deaf: false,
});

export const memberPayload = (world: World, member: Member) => ({
  ...partialMemberPayload(member),
  user: userPayload(world.user(member.userId)),
});

export const rolePayload = (role: Role) => ({
  ...role,
  colors: { primary_color: role.color, secondary_color: null, tertiary_color: null },
  managed: role.managed ?? false,
  tags: role.managed ? { bot_id: BOT.id } : undefined,
  hoist: false,
  mentionable: false,
  icon: null,
  unicode_emoji: null,
  flags: 0,
});

export function channelPayload(world: World, channel: Channel) {
  const { id, type, name, thread } = channel;
  if (channel.recipientId) {
    return { id, type, flags: 0, recipients: [userPayload(world.user(channel.recipientId))] };
  }
  const common = {
    ...{ id, type, name, flags: 0, guild_id: channel.guildId, parent_id: channel.parentId },
    last_message_id: type === ChannelType.GuildCategory ? undefined : (channel.lastMessageId ?? null),
  };
  if (thread) {
    return {
      ...common,
      owner_id: thread.ownerId,
      message_count: 0,
      member_count: 1,
      total_message_sent: 0,
      thread_metadata: {
        archived: thread.archived,
        locked: thread.locked,
        auto_archive_duration: 1440,
        archive_timestamp: new Date(thread.changedAt ?? createdAt(id)).toISOString(),
      },
    };
  }
  return {
    ...common,
    position: channel.position,
    topic: channel.topic,
    nsfw: false,
    permission_overwrites: [...channel.overwrites],
    ...(hasVoice(channel) && { bitrate: 64_000, user_limit: 0, rtc_region: null }),
    available_tags: type === ChannelType.GuildForum ? [] : undefined,
  };
}

export const guildPayload = (guild: Guild) => ({
  id: guild.id,
  name: guild.name,
  owner_id: guild.ownerId,
  roles: guild.roles.map(rolePayload),
  ...nulls('icon description home_header splash discovery_splash banner application_id afk_channel_id'),
  ...nulls('system_channel_id widget_channel_id max_presences vanity_url_code rules_channel_id'),
  ...nulls('safety_alerts_channel_id public_updates_channel_id incidents_data'),
  features: [],
  emojis: [],
  stickers: [],
  region: 'deprecated',
  preferred_locale: guild.locale ?? 'en-US',
  afk_timeout: 300,
  system_channel_flags: 0,
  verification_level: 0,
  default_message_notifications: 0,
  mfa_level: guild.requiresTwoFactor ? 1 : 0,
  explicit_content_filter: 0,
  max_members: 500_000,
  max_stage_video_channel_users: 50,
  max_video_channel_users: 25,
  premium_tier: 0,
  premium_subscription_count: 0,
  premium_progress_bar_enabled: false,
  widget_enabled: false,
  nsfw: false,
  nsfw_level: 0,
});

export const activeThreads = (world: World, guild: Guild) =>
  guild.channels
    .filter((channel) => channel.thread && !channel.thread.archived && canView(guild, BOT.id, channel))
    .map((channel) => channelPayload(world, channel));

/** Over HTTP, which leaves hidden channels out. */
export const guildChannels = (world: World, guild: Guild) =>
  guild.channels
    .filter((channel) => !channel.thread && !isHidden(guild, channel))
    .map((channel) => channelPayload(world, channel));

/** For the gateway, which sends them without their details. Notes which of the two the bot was told. */
export function describeChannel(world: World, guild: Guild, channel: Channel) {
  channel.wasHidden = isHidden(guild, channel);
  return channel.wasHidden ? hiddenChannelPayload(channel) : channelPayload(world, channel);
}

/** GUILD_CREATE. Without the presence intent Discord lists no member but the bot. */
export function guildCreatePayload(world: World, guild: Guild) {
  const self = guild.members[BOT.id];
  return {
    ...guildPayload(guild),
    joined_at: self?.joinedAt,
    large: false,
    unavailable: false,
    member_count: Object.keys(guild.members).length,
    members: self ? [memberPayload(world, self)] : [],
    channels: guild.channels.filter(({ thread }) => !thread).map((it) => describeChannel(world, guild, it)),
    threads: activeThreads(world, guild),
    voice_states: [],
    presences: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  };
}

/** The part of a message that a forward copies. */
export const snapshotPayload = (message: Message) => ({
  type: message.type,
  content: message.content,
  embeds: message.embeds,
  attachments: message.attachments,
  components: message.components,
  flags: message.flags,
  timestamp: message.timestamp,
  edited_timestamp: message.editedAt,
  mentions: [],
  mention_roles: [],
});

export const messagePayload = (world: World, message: Message) => ({
  id: message.id,
  channel_id: message.channel.id,
  author: userPayload(message.author),
  ...snapshotPayload(message),
  mentions: message.pings.filter((id) => world.users.has(id)).map((id) => userPayload(world.user(id))),
  mention_everyone: message.pings.includes('everyone'),
  pinned: false,
  tts: false,
  ...message.extra,
});
