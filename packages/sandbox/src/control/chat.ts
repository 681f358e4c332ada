import { ChannelType, EmbedType, MessageType } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { runAutoMod } from '../world/automod';
import { ControlError } from '../world/errors';
import { addChannel, channelChanged, setArchived } from '../world/guilds';
import { newId } from '../world/ids';
import * as messages from '../world/messages';
import { canView } from '../world/permissions';
import { content, requireChat, say, speaking, strict } from './compose';
import { control, inGuild, ref } from './control';
import {
  admit,
  findChannel,
  findMessage,
  findPerson,
  findPlace,
  requireUnlocked,
  requireVoice,
} from './find';

export const chatControls = {
  sendMessage: control(speaking, ({ world }, input) => {
    const user = findPerson(world, input.author);
    const channel = findPlace(world, user, input);
    requireChat(channel);
    requireVoice(world, channel, user, input.strict);
    return say(world, channel, user, input);
  }),

  /** One message for each part, in a row. */
  sendSplit: control(
    {
      ...inGuild,
      author: ref,
      channel: ref.default('general'),
      parts: z.array(text(1, 4000)).min(1).max(50),
      strict,
    },
    ({ world }, input) => {
      const user = findPerson(world, input.author);
      const { channel } = findChannel(world, input);
      requireChat(channel);
      requireVoice(world, channel, user, input.strict);
      return { ids: input.parts.map((part) => say(world, channel, user, { content: part }).id) };
    },
  ),

  /** `leftOut` names fields that the event lacks, as some of Discord's do. */
  editMessage: control(
    { messageId: ref, content, strict, leftOut: z.array(z.string()).optional() },
    ({ world }, input): { id: string; blocked?: string } => {
      const message = findMessage(world, input.messageId);
      const { id, channel, author } = message;
      if (!message.extra.webhook_id) admit(world, channel, findPerson(world, author.id), input.strict);
      const blocked = runAutoMod(world, channel, author, input.content, id);
      if (!blocked) messages.editMessage(world, message, { content: input.content }, input.leftOut);
      return { id, blocked };
    },
  ),

  deleteMessage: control({ messageId: ref }, ({ world }, { messageId }) => {
    const message = findMessage(world, messageId);
    messages.deleteMessages(world, message.channel, [message]);
  }),

  /** Discord unfurls a link: an update that the author did not make. */
  addLinkPreview: control(
    { messageId: ref, title: z.string().optional(), description: z.string().optional() },
    ({ world }, { messageId, ...preview }) => {
      const message = findMessage(world, messageId);
      const url = /https?:\/\/\S+/.exec(message.content)?.[0];
      message.embeds = [...message.embeds, { type: EmbedType.Article, url, ...preview }];
      messages.announce(world, 'MESSAGE_UPDATE', message);
    },
  ),

  /** In a forum this is a post, whose first message shares the thread's id. */
  createThread: control(
    {
      ...inGuild,
      author: ref,
      channel: ref.default('general'),
      name: text(1, 100),
      content: content.optional(),
      private: z.boolean().default(false),
      strict,
    },
    ({ world }, input) => {
      const user = findPerson(world, input.author);
      const { guild, channel: parent } = findChannel(world, input);
      const isPost = parent.type === ChannelType.GuildForum;
      const isNews = parent.type === ChannelType.GuildAnnouncement;
      if (!isPost && !isNews && parent.type !== ChannelType.GuildText) {
        throw new ControlError(400, `#${parent.name} cannot hold threads.`);
      }
      requireVoice(world, parent, user, input.strict);
      const publicType = isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
      const thread = addChannel(world, guild, {
        name: input.name,
        type: input.private ? ChannelType.PrivateThread : publicType,
        parentId: parent.id,
        thread: { ownerId: user.id, archived: false, locked: false },
      });
      const first = input.content || (isPost ? 'First post' : undefined);
      const message = first
        ? say(world, thread, user, { content: first }, isPost ? thread.id : newId())
        : undefined;
      return { id: thread.id, messageId: message?.id };
    },
  ),

  /** A rename also posts Discord's notice of it, by `author` or else the thread's owner. */
  editThread: control(
    {
      ...inGuild,
      thread: ref,
      author: ref.optional(),
      name: text(1, 100).optional(),
      archived: z.boolean().optional(),
      locked: z.boolean().optional(),
    },
    ({ world }, input) => {
      const { guild, channel } = findChannel(world, { guild: input.guild, channel: input.thread });
      const { thread } = channel;
      if (!thread) throw new ControlError(400, `#${channel.name} is not a thread.`);
      const author = findPerson(world, input.author ?? thread.ownerId);
      if (input.author && !canView(guild, author.id, channel)) {
        throw new ControlError(403, `${author.name} cannot see that thread.`);
      }
      if (input.name) requireUnlocked(guild, channel, author);
      channel.name = input.name ?? channel.name;
      setArchived(thread, input.archived);
      thread.locked = input.locked ?? thread.locked;
      channelChanged(world, guild, channel, 'UPDATE');
      if (input.name) {
        messages.postMessage(world, channel, author, {
          type: MessageType.ChannelNameChange,
          content: input.name,
        });
      }
    },
  ),
};
