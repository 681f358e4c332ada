import type { APIEmbed } from 'discord-api-types/v10';
import type { Component, Modal } from '../schemas/components';
import { embedTexts } from '../schemas/messages';
import type { Attachment, Guild, Message, Outcome } from '../world/model';
import { canView, isTimedOut, namesOf } from '../world/permissions';
import { BOT } from '../world/seed';
import type { World } from '../world/world';

/** What the bot answered with: a message, or a modal beside empty message fields. */
export interface Answer {
  /** The message's id; empty for a modal. */
  id: string;
  content: string;
  embeds: APIEmbed[];
  components: Component[];
  /** 64 is set on a private answer. */
  flags: number;
  /** A text or JSON file comes with its `text`. */
  attachments: (Attachment & { text?: string })[];
  /** Whom it notified: ids, and `everyone`. */
  pings: string[];
  modal?: Modal;
}

export interface MessageView extends Answer {
  type: number;
  channelId: string;
  author: { id: string; name: string; bot: boolean };
  timestamp: string;
  edited: boolean;
  deleted: boolean;
  /** A custom emoji is written `:name:`. */
  reactions: { emoji: string; userIds: string[] }[];
}

function bodyOf(world: World, message: Message): Answer {
  const { id, content, embeds, components, flags, pings } = message;
  const attachments = message.attachments.map((file) => {
    const isText = /^text\/|json/.test(file.content_type);
    return { ...file, text: isText ? world.files.get(file.id)?.data.toString() : undefined };
  });
  return { id, content, embeds, components, flags, attachments, pings };
}

const EMPTY: Answer = {
  id: '',
  content: '',
  embeds: [],
  components: [],
  flags: 0,
  attachments: [],
  pings: [],
};

export const answerOf = (world: World, { message, modal }: Outcome): Answer =>
  message ? bodyOf(world, message) : { ...EMPTY, modal };

export const messageView = (world: World, message: Message): MessageView => ({
  ...bodyOf(world, message),
  type: message.type,
  channelId: message.channel.id,
  author: { id: message.author.id, name: message.author.name, bot: message.author.bot ?? false },
  timestamp: message.timestamp,
  edited: message.editedAt !== null,
  deleted: message.deleted ?? false,
  reactions: (message.reactions ?? []).map(({ emoji: { id, name }, userIds }) => ({
    emoji: id ? `:${name}:` : name,
    userIds: [...userIds],
  })),
});

/** All the words of a message and its embeds, one part a line. */
export const textOf = ({ content, embeds = [] }: { content?: string; embeds?: APIEmbed[] }): string =>
  [content, ...embeds.flatMap(embedTexts)].filter(Boolean).join('\n');

export function guildView(world: World, guild: Guild) {
  const members = Object.values(guild.members);
  return {
    id: guild.id,
    name: guild.name,
    ownerId: guild.ownerId,
    hasBot: BOT.id in guild.members,
    channels: guild.channels.map((channel) => ({
      id: channel.id,
      name: channel.name,
      type: channel.type as number,
      parentId: channel.parentId,
      overwrites: channel.overwrites,
      thread: channel.thread && { ...channel.thread },
      /** The names of those who can see it. */
      viewers: members
        .filter((it) => canView(guild, it.userId, channel))
        .map((it) => world.user(it.userId).name),
    })),
    roles: guild.roles.map((role) => ({ ...role, permissions: namesOf(BigInt(role.permissions)) })),
    members: members.map((member) => ({
      id: member.userId,
      name: world.user(member.userId).name,
      roles: member.roles,
      nick: member.nick,
      timeoutUntil: isTimedOut(member, Date.now()) ? member.timeoutUntil : null,
    })),
    kicked: [...guild.kicked],
    banned: Object.keys(guild.bans),
    webhooks: guild.webhooks.map(({ id, name, channelId }) => ({ id, name, channelId })),
    autoModRules: structuredClone(guild.autoModRules),
  };
}
