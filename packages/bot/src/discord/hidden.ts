import { type HiddenChannel, hiddenChannelName } from '@bleep/core';
import type { GuildBasedChannel } from 'discord.js';

/** The gateway sets it on a channel that the bot cannot view, and then keeps back its name and overwrites. */
const OBFUSCATED = 1 << 17;

type Described = Omit<HiddenChannel, 'parent_id'> & { parent_id?: string | null; flags?: number };

export const hiddenAmong = (channels: Described[]): HiddenChannel[] =>
  channels
    .filter(({ flags = 0 }) => flags & OBFUSCATED)
    .map(({ id, type, parent_id = null }) => ({ id, type, parent_id }));

export const isHidden = ({ flags }: GuildBasedChannel) => flags?.has(OBFUSCATED) === true;

/** Never the placeholder that Discord gives for a hidden one. */
export const nameOf = (channel: GuildBasedChannel) =>
  isHidden(channel) ? hiddenChannelName(channel.id) : channel.name;
