import { createReactionWords, type Reactor, type TextPart } from '@bleep/core';
import type {
  APIEmoji,
  GatewayMessageReactionAddDispatchData,
  GatewayMessageReactionRemoveDispatchData,
  Guild,
} from 'discord.js';
import type { Bot } from '../context';
import { fetchChannel, type Person } from '../discord/members';
import { asNobodys, type DiscordText, decide } from '../text';
import type { Pipeline } from './pipeline';

type Place = Pick<GatewayMessageReactionRemoveDispatchData, 'channel_id' | 'message_id'>;

/** Tells core of the reactions that come and go. */
export function createReactions(bot: Bot, { intake, enforcer }: Pipeline) {
  const { core, client, tasks } = bot;
  const words = createReactionWords(tasks);

  function reactorOf(guild: Guild, { channel_id, message_id: messageId }: Place, person: Person): Reactor {
    const { user } = person;
    const text: DiscordText = {
      kind: 'reaction',
      guild,
      ...person,
      appIds: user.bot ? [user.id] : undefined,
      parts: [],
    };

    async function decideOn(parts: TextPart[], blameless: boolean) {
      const rules = await core.rules.get(guild.id);
      if (!rules?.settings.enabled) return undefined;
      text.channel ??= await fetchChannel(guild, channel_id);
      return text.channel && (await decide(bot, rules, { ...text, parts, blameless })).decision;
    }

    return {
      userId: user.id,
      decide: async (parts, blameless) =>
        intake.admit({ guildId: guild.id, channelId: channel_id, user }, () => decideOn(parts, blameless)),
      enforce({ decision, key, emoji, blameless }) {
        const posted = { ...text, key, postedAt: new Date(), reactions: { messageId, emoji } };
        return enforcer.enforce(blameless ? asNobodys(posted) : posted, decision);
      },
    };
  }

  return {
    async added(event: GatewayMessageReactionAddDispatchData): Promise<void> {
      const { guild_id = '', channel_id, message_id, member, emoji, user_id } = event;
      const guild = client.guilds.cache.get(guild_id);
      if (!guild || !member || user_id === client.user.id) return;
      await words.added(
        message_id,
        emoji,
        reactorOf(guild, { channel_id, message_id }, { user: member.user, member }),
      );
    },

    /** One person's, or without `user_id` everyone's. */
    removed: ({ message_id, emoji, user_id }: Place & { emoji: APIEmoji; user_id?: string }) =>
      words.removed(message_id, emoji, user_id),

    cleared: ({ message_id }: Place) => words.cleared(message_id),
  };
}
