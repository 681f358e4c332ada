import { MessageFlags, MessageType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, snowflake } from '../schemas/common';
import { type MessageBody, messageSchema } from '../schemas/messages';
import { DiscordError, invalidField, parseBody } from '../world/errors';
import { reopenIfArchived } from '../world/guilds';
import { createdAt } from '../world/ids';
import {
  ALL_MENTIONS,
  deleteMessages,
  editMessage,
  hasChat,
  messagesIn,
  postMessage,
} from '../world/messages';
import type { Channel, Guild, Message } from '../world/model';
import { messagePayload } from '../world/payloads';
import { can, hasVoice } from '../world/permissions';
import { BOT } from '../world/seed';
import { messageFields } from './message-fields';
import { type Call, type Route, requireChannel, requireGuildChannel, requirePermission } from './route';

const TWO_WEEKS_MS = 14 * 24 * 3_600_000;
const UNDELETABLE = [MessageType.ChannelNameChange, MessageType.ThreadStarterMessage];

function findMessage({ world }: Call, channel: Channel, id = ''): Message | undefined {
  const message = world.messages.get(id);
  return message?.channel === channel && !message.deleted && !message.visibleTo ? message : undefined;
}

/** A voice or stage channel's chat is closed to a bot that lacks Connect there. */
function requireChat(call: Call) {
  const { channel, guild } = requireChannel(call);
  if (guild && hasVoice(channel) && !can(guild, BOT.id, 'Connect', channel))
    throw new DiscordError('missingAccess');
  return { channel, guild };
}

export function requireMessage(call: Call): { message: Message; channel: Channel; guild?: Guild } {
  const place = requireChat(call);
  const message = findMessage(call, place.channel, call.params.message);
  if (!message) throw new DiscordError('unknownMessage');
  return { ...place, message };
}

function checkMaySend(call: Call, channel: Channel, guild: Guild | undefined, body: MessageBody): void {
  const { world } = call;
  if (!guild) {
    const recipient = world.user(channel.recipientId ?? '');
    if (!world.guildsOf(recipient.id).some((it) => BOT.id in it.members))
      throw new DiscordError('noMutualGuild');
    if (recipient.closedDms) throw new DiscordError('dmRefused');
    return;
  }
  if (!hasChat(channel)) throw new DiscordError('notTextChannel');
  requirePermission(call, guild, channel.thread ? 'SendMessagesInThreads' : 'SendMessages', channel);
  if (body.embeds?.length) requirePermission(call, guild, 'EmbedLinks', channel);
  if (call.files.length) requirePermission(call, guild, 'AttachFiles', channel);
  if (channel.thread?.locked && !can(guild, BOT.id, 'ManageThreads', channel)) {
    throw new DiscordError('threadLocked');
  }
  const reference = body.message_reference;
  if (!reference) return;
  requirePermission(call, guild, 'ReadMessageHistory', channel);
  if (reference.fail_if_not_exists !== false && !findMessage(call, channel, reference.message_id)) {
    throw invalidField(['message_reference'], 'Unknown message');
  }
}

function send(call: Call) {
  const { world } = call;
  const { channel, guild } = requireChat(call);
  const body = parseBody(messageSchema, call.body);
  checkMaySend(call, channel, guild, body);
  // With `enforce_nonce`, a retry gets the first message back instead of making a second.
  const nonce = body.nonce ?? undefined;
  const earlier = body.enforce_nonce && nonce !== undefined && world.nonces.get(String(nonce));
  if (earlier) return messagePayload(world, earlier);
  const fields = messageFields(call, channel, body, ALL_MENTIONS);
  if (guild) reopenIfArchived(world, guild, channel);
  const flags = (body.flags ?? 0) & ~MessageFlags.Ephemeral;
  const message = postMessage(world, channel, BOT, { ...fields, flags, extra: { nonce } });
  if (nonce !== undefined) world.rememberNonce(String(nonce), message);
  const { content, embeds, pings } = message;
  const where = { guildId: guild?.id, channelId: channel.id, userId: channel.recipientId };
  world.record({ type: 'send', ...where, messageId: message.id, content, embeds, pings });
  return messagePayload(world, message);
}

function remove({ world, reason }: Call, channel: Channel, messages: Message[], bulk?: true): void {
  deleteMessages(world, channel, messages);
  for (const { id, author } of messages) {
    const where = { guildId: channel.guildId, channelId: channel.id, messageId: id };
    world.record({
      type: 'delete',
      ...where,
      userId: author.id,
      own: author.id === BOT.id || undefined,
      bulk,
      reason,
    });
  }
}

const historyPage = z
  .object({
    limit: z.coerce.number().min(1).max(100).default(50),
    before: snowflake.optional(),
    after: snowflake.optional(),
  })
  .refine(({ before, after }) => !(before && after), 'Only one of before and after may be given.');

/** Newest first, whichever way it pages. */
function history(call: Call) {
  const { channel, guild } = requireChat(call);
  const { limit, before, after } = parseBody(historyPage, call.query);
  if (guild && !can(guild, BOT.id, 'ReadMessageHistory', channel)) return [];
  const found = messagesIn(call.world, channel).filter(
    ({ id }) =>
      findMessage(call, channel, id) &&
      (!before || BigInt(id) < BigInt(before)) &&
      (!after || BigInt(id) > BigInt(after)),
  );
  const page = after ? found.slice(0, limit) : found.slice(-limit);
  return page.reverse().map((message) => messagePayload(call.world, message));
}

const MESSAGES = '/channels/:channel/messages';

export const messageRoutes: Route[] = [
  {
    method: 'delete',
    path: `${MESSAGES}/:message`,
    limit: [5, 1],
    handle(call) {
      const { message, channel, guild } = requireMessage(call);
      if (message.author.id !== BOT.id) {
        if (!guild) throw new DiscordError('dmChannel');
        requirePermission(call, guild, 'ManageMessages', channel);
      }
      if (UNDELETABLE.includes(message.type)) throw new DiscordError('systemMessage');
      remove(call, channel, [message]);
    },
  },
  { method: 'post', path: MESSAGES, limit: [5, 5], handle: send },
  {
    method: 'post',
    path: `${MESSAGES}/bulk-delete`,
    limit: [1, 1],
    handle(call) {
      const { channel, guild } = requireGuildChannel(call);
      requirePermission(call, guild, 'ManageMessages', channel);
      const { messages: ids } = parseBody(z.object({ messages: z.array(snowflake) }), call.body);
      if (ids.length < 2 || ids.length > 100) throw new DiscordError('bulkCount');
      if (!allDifferent(ids)) throw invalidField(['messages'], 'The set already contains this value');
      if (ids.some((id) => Date.now() - createdAt(id) > TWO_WEEKS_MS)) throw new DiscordError('bulkTooOld');
      const found = ids.flatMap((id) => findMessage(call, channel, id) ?? []);
      remove(
        call,
        channel,
        found.filter(({ type }) => !UNDELETABLE.includes(type)),
        true,
      );
    },
  },
  {
    method: 'patch',
    path: `${MESSAGES}/:message`,
    limit: [5, 5],
    handle(call) {
      const { message, channel } = requireMessage(call);
      if (message.author.id !== BOT.id) throw new DiscordError('notAuthor');
      if (channel.thread?.archived) throw new DiscordError('threadArchived');
      const fields = messageFields(call, channel, parseBody(messageSchema, call.body), ALL_MENTIONS, message);
      const { id, content, embeds } = editMessage(call.world, message, fields);
      call.world.record({
        type: 'edit',
        guildId: channel.guildId,
        channelId: channel.id,
        messageId: id,
        content,
        embeds,
      });
      return messagePayload(call.world, message);
    },
  },
  {
    method: 'get',
    path: `${MESSAGES}/:message`,
    handle(call) {
      const { message, channel, guild } = requireMessage(call);
      if (guild && !can(guild, BOT.id, 'ReadMessageHistory', channel))
        throw new DiscordError('missingAccess');
      return messagePayload(call.world, message);
    },
  },
  {
    method: 'get',
    path: MESSAGES,
    limit: [5, 1],
    handle: history,
  },
];
