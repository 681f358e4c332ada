import type { ListResult } from '@bleep/core';
import { channelMention, roleMention } from 'discord.js';
import { card } from '../interactions/replies';
import type { Handler, Reply } from '../interactions/types';

function report({ changed }: ListResult, title: string, ifChanged: string, ifNot: string): Reply {
  return changed.length ? card(title, [ifChanged], { color: 'good' }) : card('Nothing changed', [ifNot]);
}

export const addallowedrole: Handler<'addallowedrole'> = async ({ core, guild, actor }, { role }) =>
  report(
    await core.config.addBypassRole(guild.id, role, actor),
    'Bypass role added',
    `${roleMention(role)} now bypasses the filter. Its members can also change the filter with commands.`,
    `${roleMention(role)} is already a bypass role.`,
  );

export const removeallowedrole: Handler<'removeallowedrole'> = async ({ core, guild, actor }, { role }) =>
  report(
    await core.config.removeBypassRole(guild.id, role, actor),
    'Bypass role removed',
    `${roleMention(role)} is no longer a bypass role.`,
    `${roleMention(role)} is not a bypass role.`,
  );

export const addchannel: Handler<'addchannel'> = async ({ core, guild, actor }, { channel }) =>
  report(
    await core.config.addBypassChannel(guild.id, channel, actor),
    'Exemption added',
    `${channelMention(channel)} and all that is inside it are now exempt.`,
    `${channelMention(channel)} is already exempt.`,
  );

export const removechannel: Handler<'removechannel'> = async ({ core, guild, actor }, { channel }) => {
  const result = await core.config.removeBypassChannel(guild.id, channel, actor);
  const parent = guild.channels.cache.get(channel)?.parent;
  const above = [parent?.id, parent?.parentId].find((id) => id && result.items.includes(id));
  const inherited = above ? ` It stays exempt as part of ${channelMention(above)}.` : '';
  return report(
    result,
    'Exemption removed',
    `${channelMention(channel)} is off the exempt list.${inherited}`,
    `${channelMention(channel)} is not on the exempt list.${inherited}`,
  );
};
