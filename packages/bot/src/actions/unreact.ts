import { Routes } from 'discord.js';
import type { Bot } from '../context';
import { channelObstacle } from '../discord/obstacles';
import { attempt, failed } from '../discord/outcomes';
import { type Handler, restFor } from './handler';

/** Removes each emoji for everyone, which is the only way to be sure of super reactions. */
export function createUnreact(bot: Bot): Handler {
  return async (call) => {
    const { channel, reactions } = call.live?.text ?? {};
    if (!channel || !reactions) return failed({ code: 'emoji_lost' });
    return attempt(channelObstacle(channel, 'ManageMessages'), async () => {
      for (const key of reactions.emoji)
        await restFor(bot, call).delete(Routes.channelMessageReaction(channel.id, reactions.messageId, key));
    });
  };
}
