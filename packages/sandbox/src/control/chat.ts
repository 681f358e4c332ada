import { ChannelType, EmbedType, MessageFlags, MessageType } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { embedSchema } from '../schemas/messages';
import { runAutoMod } from '../world/automod';
import { ControlError } from '../world/errors';
import { addChannel, channelChanged, setArchived } from '../world/guilds';
import { newId } from '../world/ids';
import * as messages from '../world/messages';
import type { Channel, Message, User } from '../world/model';
import { messagePayload, snapshotPayload } from '../world/payloads';
import { can, canView } from '../world/permissions';
import { newUser } from '../world/seed';
import type { World } from '../world/world';
import { control, fileSchema, inGuild, ref } from './control';
import { admit, findChannel, findMessage, findPerson, findPlace } from './find';

const content = text(0, 4000);
const strict = z.boolean().default(false);

const body = z.strictObject({
  content: content.default(''),
  attachments: z.array(fileSchema).max(10).optional(),
  stickers: z.array(text(2, 30)).max(3).optional(),
  poll: z.strictObject({ question: text(1, 300), answers: z.array(text(1, 55)).min(1).max(10) }).optional(),
  /** The id of a message, or the text of one from elsewhere. */
  forward: z.union([z.strictObject({ messageId: ref }), z.strictObject({ content })]).optional(),
  replyTo: ref.optional(),
  embeds: z.array(embedSchema).max(10).optional(),
});
type Body = z.output<typeof body>;

export function storeUpload(world: World, channel: Channel, file: z.output<typeof fileSchema>) {
  return messages.storeFile(world, channel, { ...file, data: Buffer.from(file.content, file.encoding) });
}

function compose(world: World, channel: Channel, input: Body): Partial<Message> {
  const { stickers, poll, forward, replyTo, embeds = [] } = input;
  const attachments = (input.attachments ?? []).map((file) => storeUpload(world, channel, file));
  if (
    !input.content.trim() &&
    !poll &&
    !forward &&
    !attachments.length &&
    !stickers?.length &&
    !embeds.length
  ) {
    throw new ControlError(400, 'A message needs content, a file, a sticker, a poll or a forward.');
  }
  const extra: Message['extra'] = {};
  const pings = messages.pingsIn(input.content, messages.ALL_MENTIONS);
  const fields: Partial<Message> = { content: input.content, attachments, embeds, extra, pings };
  const reference = { channel_id: channel.id, guild_id: channel.guildId };
  if (stickers) extra.sticker_items = stickers.map((name) => ({ id: newId(), name, format_type: 1 }));
  if (poll) {
    extra.poll = {
      question: { text: poll.question },
      answers: poll.answers.map((answer, index) => ({ answer_id: index + 1, poll_media: { text: answer } })),
      expiry: new Date(Date.now() + 86_400_000).toISOString(),
      allow_multiselect: false,
      layout_type: 1,
      results: { answer_counts: [], is_finalized: false },
    };
  }
  if (replyTo) {
    fields.type = MessageType.Reply;
    extra.referenced_message = messagePayload(world, findMessage(world, replyTo));
    extra.message_reference = { ...reference, type: 0, message_id: replyTo };
  }
  if (forward) {
    const source =
      'messageId' in forward
        ? findMessage(world, forward.messageId)
        : messages.draft(channel, newUser('0', ''), forward);
    fields.flags = MessageFlags.HasSnapshot;
    extra.message_snapshots = [
      { message: { ...snapshotPayload(source), sticker_items: source.extra.sticker_items } },
    ];
    extra.message_reference = { ...reference, type: 1, message_id: source.id };
  }
  return fields;
}

function requireVoice(world: World, channel: Channel, user: User, isStrict: boolean): void {
  admit(world, channel, user, isStrict);
  const guild = world.guildOf(channel);
  if (!guild) return;
  const permission = channel.thread ? 'SendMessagesInThreads' : 'SendMessages';
  if (!can(guild, user.id, 'ViewChannel', channel) || !can(guild, user.id, permission, channel)) {
    throw new ControlError(403, `${user.name} may not write in #${channel.name}.`);
  }
}

/** `blocked` is AutoMod's notice; the message was then never posted. */
function say(
  world: World,
  channel: Channel,
  user: User,
  input: Body,
  id = newId(),
): { id: string; blocked?: string } {
  const fields = compose(world, channel, input);
  const blocked = runAutoMod(world, channel, user, input.content, id);
  if (blocked) return { id, blocked };
  fields.id = id;
  messages.postMessage(world, channel, user, fields);
  return { id };
}

function requireChat(channel: Channel): void {
  if (!messages.hasChat(channel))
    throw new ControlError(400, `#${channel.name} holds no messages of its own.`);
}

const WEBHOOK_ID = newId();

export const chatControls = {
  sendMessage: control(
    { ...inGuild, ...body.shape, author: ref, channel: ref.default('general'), strict },
    ({ world }, input) => {
      const user = findPerson(world, input.author);
      const channel = findPlace(world, user, input);
      requireChat(channel);
      requireVoice(world, channel, user, input.strict);
      return say(world, channel, user, input);
    },
  ),

  sendWebhookMessage: control(
    { ...inGuild, ...body.shape, name: text(1, 80).default('Webhook'), channel: ref.default('general') },
    ({ world }, input) => {
      const { channel } = findChannel(world, input);
      requireChat(channel);
      const fields = compose(world, channel, input);
      const author = { id: WEBHOOK_ID, name: input.name, displayName: input.name, bot: true };
      const extra = { ...fields.extra, webhook_id: WEBHOOK_ID };
      return { id: messages.postMessage(world, channel, author, { ...fields, extra }).id };
    },
  ),

  editMessage: control(
    { messageId: ref, content, strict },
    ({ world }, input): { id: string; blocked?: string } => {
      const message = findMessage(world, input.messageId);
      const { id, channel, author } = message;
      if (!message.extra.webhook_id) admit(world, channel, findPerson(world, author.id), input.strict);
      const blocked = runAutoMod(world, channel, author, input.content, id);
      if (!blocked) messages.editMessage(world, message, { content: input.content });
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
