// A text as Discord gave it, and its translations for core.
import type { PostedText, Rules, StandingMessage, Text } from '@bleep/core';
import type { APIMessage, Guild, GuildBasedChannel } from 'discord.js';
import type { Bot } from './context';
import { nameOf } from './discord/hidden';
import { lineageOf, type Person, speakerOf, unknownUser } from './discord/members';
import { isMembersOwn } from './events/authors';

/** It is never stored or logged. */
export interface DiscordText extends Person, Pick<Text, 'kind' | 'parts' | 'appIds'> {
  guild: Guild;
  /** Absent for a nickname. */
  channel?: GuildBasedChannel;
  /** It may not be this person's doing. */
  blameless?: boolean;
  message?: APIMessage;
  /** The earlier messages of a word that was split over several. */
  partIds?: string[];
  /** Each emoji is as in a route. */
  reactions?: { messageId: string; emoji: string[] };
}

/** With the event that brought it. */
export type PostedDiscordText = DiscordText & Pick<PostedText, 'key' | 'postedAt'>;

export function toText({ kind, parts, appIds, blameless, guild, channel, user, member }: DiscordText): Text {
  return {
    kind,
    parts,
    appIds,
    channelIds: channel ? lineageOf(channel) : [],
    speaker: member && speakerOf(guild, user.id, member.roles),
    blamed: member !== undefined && !user.bot && !blameless,
  };
}

export const decide = ({ core }: Bot, rules: Rules, text: DiscordText) =>
  core.rules.decide(rules, toText(text));

function describeChannel(channel: GuildBasedChannel): StandingMessage['channel'] {
  const { id, parentId, parent, type } = channel;
  const thread =
    channel.isThread() && parentId ? { parentId, parentName: parent?.name ?? 'a channel', type } : undefined;
  return { id, name: nameOf(channel), thread };
}

export function toPostedText(text: PostedDiscordText): PostedText {
  const { guild, key, postedAt, user, channel, message, partIds = [] } = text;
  return {
    guildId: guild.id,
    key,
    postedAt,
    author: {
      id: user.id,
      name: user.username,
      avatar: user.avatar,
      isWebhook: user.id === message?.webhook_id,
    },
    channel: channel && describeChannel(channel),
    messageIds: message && [...partIds, message.id],
    isReturnable: Boolean(message?.content),
  };
}

/** An app can rewrite its reply while a moderator looks at it, so here its installer does not answer for it. */
export function toStandingMessage(channel: GuildBasedChannel, message: APIMessage): StandingMessage {
  const { id, username: name, avatar } = message.author;
  const isWebhook = id === message.webhook_id;
  return {
    guildId: channel.guildId,
    id: message.id,
    author: { id, name, avatar, isWebhook },
    channel: describeChannel(channel),
    editedAt: message.edited_timestamp,
    blamed: isMembersOwn(message),
  };
}

/** For a blameless text that has no known author. The log lists it under the guild's id. */
export const asNobodys = <One extends DiscordText>(text: One): One => ({
  ...text,
  user: { ...unknownUser(text.guild.id), username: 'Nobody' },
  member: undefined,
});
