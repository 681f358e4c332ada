// What the handlers share. Each turns one try at a step into requests, and may reject with Discord's error.
import {
  type FollowUpCall,
  type Outcome,
  PRODUCT_NAME,
  type StepCall,
  type StoredStepCall,
} from '@bleep/core';
import type { Guild } from 'discord.js';
import type { Bot } from '../context';
import type { CallOptions, Rest } from '../discord/api';
import { fetchChannel } from '../discord/members';
import type { Priority } from '../discord/scheduler';
import type { PostedDiscordText } from '../text';

/** For Discord's audit log. */
export const REMOVAL_REASON = `${PRODUCT_NAME}: blocked word`;

export type Call = StepCall<PostedDiscordText> & { guild: Guild };
export type StoredCall = StoredStepCall<PostedDiscordText> & { guild: Guild };

export type Handler<Given extends Call = Call> = (call: Given) => Promise<Outcome>;

/** It has no gateway connection, and so no guild. */
export type FollowUpHandler = (rest: Rest, call: FollowUpCall) => Promise<Outcome>;

export const priorityOf = ({ place }: Call, usual: Priority = 'action'): Priority =>
  place.is_backlog ? 'backlog' : usual;

/** Its requests are cancelled with the step, and it is core that repeats them. */
export const restFor = (bot: Bot, call: Call, more?: Partial<CallOptions>) =>
  bot.rest({
    guildId: call.guild.id,
    retries: 0,
    cancelReason: call.cancelReason,
    ...more,
    priority: priorityOf(call, more?.priority),
  });

/** Undefined for a nickname, and for a channel that has gone. */
export async function channelOf({ live, guild, place }: Call) {
  return live?.text.channel ?? (place.channel_id ? fetchChannel(guild, place.channel_id) : undefined);
}
