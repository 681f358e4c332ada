import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import type { Emoji, Message, Reaction, User } from './model';
import { memberPayload } from './payloads';
import { canView } from './permissions';
import { BOT } from './seed';
import type { World } from './world';

export const EMOJI_PER_MESSAGE = 20;

/** As in a route: the character, or `name:id`. */
export const emojiKey = ({ id, name }: Emoji) => (id ? `${name}:${id}` : name);

export const findReaction = ({ reactions = [] }: Message, key: string): Reaction | undefined =>
  reactions.find(({ emoji }) => emojiKey(emoji) === key);

function announce(world: World, { id, channel }: Message, change: string, fields: object): void {
  const guild = world.guildOf(channel);
  world.revision++;
  if (!guild || !canView(guild, BOT.id, channel)) return;
  const data = { guild_id: guild.id, channel_id: channel.id, message_id: id, ...fields };
  world.dispatch(guild, { name: `MESSAGE_REACTION_${change}`, data, intent: Intent.GuildMessageReactions });
}

/** The event has neither the message nor its other reactions. */
export function addReaction(world: World, message: Message, user: User, emoji: Emoji): void {
  const standing = findReaction(message, emojiKey(emoji));
  if (standing?.userIds.includes(user.id)) return;
  if (standing) standing.userIds.push(user.id);
  else message.reactions = [...(message.reactions ?? []), { emoji, userIds: [user.id] }];
  const member = world.guildOf(message.channel)?.members[user.id];
  announce(world, message, 'ADD', {
    ...{ user_id: user.id, emoji, burst: false, type: 0, message_author_id: message.author.id },
    member: member && memberPayload(world, member),
  });
}

/** One person's, or without `userId` everyone's. */
export function removeReaction(world: World, message: Message, reaction: Reaction, userId?: string): void {
  const { emoji } = reaction;
  reaction.userIds = reaction.userIds.filter((id) => userId && id !== userId);
  message.reactions = message.reactions?.filter(({ userIds }) => userIds.length);
  if (userId) announce(world, message, 'REMOVE', { user_id: userId, emoji, burst: false, type: 0 });
  else announce(world, message, 'REMOVE_EMOJI', { emoji });
}
