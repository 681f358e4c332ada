import type { DiscordPort, GuildMember } from '../discord-port';
import type { Situation } from '../rules/explain';
import { isSnowflake, lineageIn, quoted, Refusal, summarise } from '../shared';
import { rolesHeld } from './access';
import type { Directory } from './directory';

async function requireMember(discord: DiscordPort, guildId: string, wanted: string): Promise<GuildMember> {
  const name = wanted.trim().replace(/^@/, '').toLowerCase();
  const found = name ? await discord.findMembers(guildId, name) : [];
  const exact = found.filter((one) => one.name.toLowerCase() === name);
  const [member, ...others] = exact.length ? exact : found;
  if (!member) {
    const what = isSnowflake(name) ? 'has the id' : 'has a name that begins with';
    throw new Refusal('invalid', `No member ${what} ${quoted(name)}.`);
  }
  if (!others.length) return member;
  throw new Refusal(
    'invalid',
    `Several members fit: ${summarise(
      found.map((one) => one.name),
      5,
    )}. Give a whole username.`,
  );
}

/** Looks up the place and the speaker of a test. `member` is an id, a username, or the start of one name. */
export async function findSituation(
  discord: DiscordPort,
  directory: Directory,
  guildId: string,
  { channelId, member: wanted }: { channelId?: string; member?: string },
): Promise<Situation & { member?: { id: string; name: string } }> {
  if (!channelId && !wanted) return {};
  const { channels, roles } = await directory.layout(guildId);
  const channel = channelId ? await directory.requireChannel(guildId, channelId) : undefined;
  const channelIds = channel ? lineageIn([channel, ...channels], channel.id) : [];
  if (!wanted) return { channelIds };
  const { id, name, isOwner, roleIds } = await requireMember(discord, guildId, wanted);
  const { permissions } = rolesHeld(guildId, roles, roleIds);
  return { channelIds, speaker: { isOwner, permissions, roleIds }, member: { id, name } };
}
