import { MessageFlags, MessageType } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { embedSchema } from '../schemas/messages';
import { runAutoMod } from '../world/automod';
import { ControlError } from '../world/errors';
import { newId } from '../world/ids';
import * as messages from '../world/messages';
import type { Channel, Message, User } from '../world/model';
import { messagePayload, snapshotPayload } from '../world/payloads';
import { newUser } from '../world/seed';
import type { World } from '../world/world';
import { fileSchema, inGuild, ref } from './control';
import { findMessage } from './find';

export const content = text(0, 4000);
export const strict = z.boolean().default(false);

export const body = z.strictObject({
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

/** A message, with who sends it and where. */
export const speaking = { ...inGuild, ...body.shape, author: ref, channel: ref.default('general'), strict };

export function storeUpload(world: World, channel: Channel, file: z.output<typeof fileSchema>) {
  return messages.storeFile(world, channel, { ...file, data: Buffer.from(file.content, file.encoding) });
}

export function compose(world: World, channel: Channel, input: Body): Partial<Message> {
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

/** `blocked` is AutoMod's notice; the message was then never posted. */
export function say(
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

export function requireChat(channel: Channel): void {
  if (!messages.hasChat(channel))
    throw new ControlError(400, `#${channel.name} holds no messages of its own.`);
}
