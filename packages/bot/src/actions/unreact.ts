import { Routes } from 'discord.js';
import { channelObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import { attempt, blocked } from '../discord/steps';
import type { RemedyHandler } from './types';

const INTERRUPTED = {
  reason: 'The bot was interrupted, and it does not store which emoji they were.',
  cure: 'Remove any that are left by hand.',
};

/** Removes each emoji for everyone, which is the only way to be sure of super reactions. */
export const createUnreact: RemedyHandler = ({ rest, tasks }) => ({
  async apply({ channel, reactions }, unless) {
    if (!channel || !reactions) return [];
    const calls = rest({ priority: 'action', guildId: channel.guildId, retries: 0, unless });
    async function removeAll({ messageId, emoji }: NonNullable<typeof reactions>, channelId: string) {
      for (const key of emoji)
        await withRetries(tasks, () =>
          calls.delete(Routes.channelMessageReaction(channelId, messageId, key)),
        );
    }
    return [
      await attempt('unreact', channelObstacle(channel, 'ManageMessages'), () =>
        removeAll(reactions, channel.id),
      ),
    ];
  },

  resume: async () => [blocked('unreact', INTERRUPTED)],
});
