import { DiscordError } from '../world/errors';
import { findReaction, removeReaction } from '../world/reactions';
import { requireMessage } from './messages';
import { type Route, requirePermission } from './route';

export const reactionRoutes: Route[] = [
  {
    method: 'delete',
    path: '/channels/:channel/messages/:message/reactions/:emoji',
    limit: [1, 0.25],
    handle(call) {
      const { world, params } = call;
      const { emoji = '' } = params;
      const { message, channel, guild } = requireMessage(call);
      if (!guild) throw new DiscordError('dmChannel');
      requirePermission(call, guild, 'ManageMessages', channel);
      if (!/^\w+:\d+$|[^\0-\x7f]/.test(emoji)) throw new DiscordError('unknownEmoji');
      const reaction = findReaction(message, emoji);
      if (!reaction) return;
      removeReaction(world, message, reaction);
      world.record({
        type: 'remove-reaction',
        guildId: guild.id,
        channelId: channel.id,
        messageId: message.id,
      });
    },
  },
];
