import { ChannelType } from 'discord-api-types/v10';
import { createdAt, seedId } from './ids';
import type { Channel, Guild, Member, Role, User } from './model';
import { bitsOf, type PermissionName } from './permissions';

export const BOT: User = { id: seedId(1), name: 'bleep', displayName: 'Bleep', bot: true };

export const DEFAULT_BOT_PERMISSIONS: readonly PermissionName[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'ManageMessages',
  'ManageThreads',
  'ManageNicknames',
  'ManageChannels',
  'ModerateMembers',
  'KickMembers',
  'Connect',
];

// Embed Links and Attach Files are left out, so that a bot which forgets to ask for them finds out.
const EVERYONE: PermissionName[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'ReadMessageHistory',
  'ChangeNickname',
  'UseApplicationCommands',
  'Connect',
];

const PEOPLE = { owner: 11, moderator: 12, member: 13, trusted: 14, outsider: 15 };
export const personId = (name: keyof typeof PEOPLE): string => seedId(PEOPLE[name]);

export const newUser = (id: string, name: string): User => ({
  id,
  name,
  displayName: name.charAt(0).toUpperCase() + name.slice(1),
});

export const newMember = (userId: string, roles: string[] = []): Member => ({
  userId,
  roles,
  nick: null,
  joinedAt: new Date().toISOString(),
  timeoutUntil: null,
});

export function newChannel(fields: Pick<Channel, 'id' | 'name'> & Partial<Channel>): Channel {
  return { type: ChannelType.GuildText, parentId: null, position: 0, topic: null, overwrites: [], ...fields };
}

function newRole(id: string, name: string, position: number, names: PermissionName[], color = 0): Role {
  return { id, name, position, color, permissions: String(bitsOf(names)) };
}

function seat(guild: Guild, userId: string, roles: string[] = []): void {
  const joinedAt = new Date(createdAt(guild.id)).toISOString();
  guild.members[userId] = { ...newMember(userId, roles), joinedAt };
}

export function botRole(id: string, permissions: bigint, position = 1): Role {
  return { ...newRole(id, BOT.displayName, position, []), permissions: String(permissions), managed: true };
}

/** A guild with an owner, a `general` channel and, given its permissions, the bot. Takes three ids. */
function plainGuild(index: number, name: string, ownerId: string, botPermissions?: bigint): Guild {
  const id = seedId(index);
  const guild: Guild = {
    id,
    name,
    ownerId,
    roles: [newRole(id, '@everyone', 0, EVERYONE)],
    channels: [newChannel({ id: seedId(index + 1), guildId: id, name: 'general' })],
    members: {},
    kicked: [],
    bans: {},
    webhooks: [],
    autoModRules: [],
  };
  seat(guild, ownerId);
  if (botPermissions !== undefined) {
    guild.roles.push(botRole(seedId(index + 2), botPermissions, 2));
    seat(guild, BOT.id, [seedId(index + 2)]);
  }
  return guild;
}

function firstGuild(botPermissions: bigint): Guild {
  // Here bans and censoring can be tried at once. In the other guilds they have to be granted.
  const granted = botPermissions | bitsOf(['BanMembers', 'ManageWebhooks']);
  const guild = plainGuild(100, 'Sandbox Lounge', personId('owner'), granted);
  const [trusted, moderator, category] = [seedId(110), seedId(111), seedId(120)];
  guild.roles.push(
    newRole(trusted, 'Trusted', 1, [], 0x2fb380),
    newRole(moderator, 'Moderator', 3, ['ManageMessages', 'ModerateMembers', 'ManageGuild'], 0x4f8ff7),
  );
  seat(guild, personId('moderator'), [moderator]);
  seat(guild, personId('member'));
  seat(guild, personId('trusted'), [trusted]);
  const channels: [string, ChannelType, string | null][] = [
    ['Community', ChannelType.GuildCategory, null],
    ['off-topic', ChannelType.GuildText, category],
    ['announcements', ChannelType.GuildAnnouncement, null],
    ['forum', ChannelType.GuildForum, category],
    ['voice', ChannelType.GuildVoice, category],
    ['staff-notes', ChannelType.GuildText, null],
  ];
  channels.forEach(([name, type, parentId], n) => {
    guild.channels.push(
      newChannel({ id: seedId(120 + n), guildId: guild.id, name, type, parentId, position: n + 1 }),
    );
  });
  return guild;
}

export function seed(botPermissions: bigint): { users: User[]; guilds: Guild[] } {
  return {
    users: [{ ...BOT }, ...Object.entries(PEOPLE).map(([name, index]) => newUser(seedId(index), name))],
    guilds: [
      firstGuild(botPermissions),
      // An odd index puts it on the other one of two shards.
      plainGuild(201, 'Other Place', personId('outsider'), botPermissions),
      plainGuild(300, 'Fresh Start', personId('owner')),
    ],
  };
}

/** Guilds in bulk. The stride is prime, so they spread evenly over shards. */
export function generatedGuild(n: number, botPermissions: bigint): Guild {
  const guild = plainGuild(1000 + n * 101, `Guild ${n}`, personId('outsider'), botPermissions);
  seat(guild, personId('member'));
  return guild;
}
