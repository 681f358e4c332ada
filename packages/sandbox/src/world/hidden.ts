import { ChannelType, PermissionFlagsBits as P } from 'discord-api-types/v10';
import type { Channel, Guild } from './model';
import { canView } from './permissions';
import { BOT } from './seed';

const OBFUSCATED = 1 << 17;

/** Whether Discord keeps a channel's details from the bot. A category shows if any of its channels does. */
export function isHidden(guild: Guild, channel: Channel): boolean {
  if (channel.thread || canView(guild, BOT.id, channel)) return false;
  const isCategory = channel.type === ChannelType.GuildCategory;
  return !(isCategory && guild.channels.some((it) => it.parentId === channel.id && !isHidden(guild, it)));
}

/** All that the gateway tells of a hidden channel. */
export const hiddenChannelPayload = ({ id, type, position, parentId, guildId }: Channel) => ({
  ...{ id, type, position, parent_id: parentId, guild_id: guildId },
  name: '___hidden___',
  flags: OBFUSCATED,
  permission_overwrites: [{ id: guildId, type: 0, allow: '0', deny: String(P.ViewChannel) }],
});
