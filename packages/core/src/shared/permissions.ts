/** Keyed by discord.js's flag names, with the labels that Discord's settings show. */
export const PERMISSIONS = {
  ViewChannel: { bit: 10n, label: 'View Channels', reason: 'To read messages' },
  ReadMessageHistory: {
    bit: 16n,
    label: 'Read Message History',
    reason: 'To check what was posted while the bot was away, and to show a reported message',
  },
  SendMessages: { bit: 11n, label: 'Send Messages', reason: 'To post notices and log entries' },
  SendMessagesInThreads: {
    bit: 38n,
    label: 'Send Messages in Threads',
    reason: 'To post notices in threads and forum posts',
  },
  EmbedLinks: { bit: 14n, label: 'Embed Links', reason: 'To format log entries' },
  AttachFiles: { bit: 15n, label: 'Attach Files', reason: 'To post scheduled exports' },
  ManageMessages: { bit: 13n, label: 'Manage Messages', reason: 'To delete offending messages' },
  ManageThreads: {
    bit: 34n,
    label: 'Manage Threads',
    reason: 'To read private threads and mend thread titles',
  },
  ManageNicknames: { bit: 27n, label: 'Manage Nicknames', reason: 'To reset offending nicknames' },
  ManageChannels: { bit: 4n, label: 'Manage Channels', reason: 'To create the log channel in /autosetup' },
  ModerateMembers: {
    bit: 40n,
    label: 'Timeout Members',
    reason: 'To time members out, and lift it on a pardon',
  },
  KickMembers: { bit: 1n, label: 'Kick Members', reason: 'To kick at the last threshold' },
  Connect: {
    bit: 20n,
    label: 'Connect',
    reason: 'To moderate the chat of voice and stage channels. It never joins a call',
  },
  BanMembers: {
    bit: 2n,
    label: 'Ban Members',
    reason: 'To ban, and lift it on a pardon, only if your ladder has a ban',
  },
  ManageWebhooks: {
    bit: 29n,
    label: 'Manage Webhooks',
    reason: 'To repost a message with its words masked, only if you censor',
  },
  ManageGuild: {
    bit: 5n,
    label: 'Manage Server',
    reason: 'To keep an AutoMod rule or import yours, only if you ask for that',
  },
  Administrator: { bit: 3n, label: 'Administrator', reason: 'Never requested' },
} as const;

export type Permission = keyof typeof PERMISSIONS;

/** Asked for only when a setting needs them. */
export const OPTIONAL_PERMISSIONS: Permission[] = ['BanMembers', 'ManageWebhooks', 'ManageGuild'];

export const INVITE_PERMISSIONS = (Object.keys(PERMISSIONS) as Permission[]).filter(
  (name) => !OPTIONAL_PERMISSIONS.includes(name) && name !== 'Administrator',
);

/** Where a server requires two-factor authentication for moderation, the bot's owner needs it for these. */
export const ELEVATED_PERMISSIONS: Permission[] = [
  'ManageMessages',
  'ManageThreads',
  'ManageChannels',
  'KickMembers',
  'BanMembers',
  'ManageWebhooks',
  'ManageGuild',
];

/** A member with any of these is never filtered. */
export const IMMUNE_PERMISSIONS = ['Administrator', 'ManageGuild', 'ManageMessages'] as const;

export function permissionMask(names: readonly Permission[]): bigint {
  return names.reduce((mask, name) => mask | (1n << PERMISSIONS[name].bit), 0n);
}

/** True for any of `names`. Administrator implies them all. */
export function hasPermission(bits: bigint, ...names: Permission[]): boolean {
  return (bits & permissionMask(['Administrator', ...names])) !== 0n;
}

/** Who may open a server's dashboard, from an entry of Discord's "current user guilds". */
export function managesGuild(guild: { owner: boolean; permissions: string }): boolean {
  return guild.owner || hasPermission(BigInt(guild.permissions), 'ManageGuild');
}

export function inviteUrl(options: {
  discordUrl: string;
  clientId: string;
  guildId?: string;
  /** Asked for as well. */
  extra?: readonly Permission[];
}): string {
  const permissions = permissionMask([...INVITE_PERMISSIONS, ...(options.extra ?? [])]);
  const query = new URLSearchParams({
    client_id: options.clientId,
    permissions: String(permissions),
    integration_type: '0',
    scope: 'bot applications.commands',
    ...(options.guildId && { guild_id: options.guildId, disable_guild_select: 'true' }),
  });
  return `${options.discordUrl}/oauth2/authorize?${query}`;
}
