import { AttachmentFlags, ChannelType, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { newId } from './ids';
import type { Attachment, Channel, Message, User } from './model';
import { messagePayload, partialMemberPayload } from './payloads';
import { canView } from './permissions';
import { BOT } from './seed';
import { trim, type World } from './world';

const WITHOUT_CONTENT = {
  content: '',
  embeds: [],
  attachments: [],
  components: [],
  poll: undefined,
  message_snapshots: undefined,
};

const WITHOUT_CHAT = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];
export const hasChat = (channel: Channel): boolean => !WITHOUT_CHAT.includes(channel.type);

export interface Upload {
  filename: string;
  data: Buffer;
  contentType?: string;
  title?: string;
  description?: string;
  spoiler?: boolean;
  /** How long the CDN takes to answer for it. */
  delayMs?: number;
  /** Another address than the CDN's, which Discord itself never gives. */
  url?: string;
}

const CONTENT_TYPES: Record<string, string> = {
  json: 'application/json; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  txt: 'text/plain; charset=utf-8',
  png: 'image/png',
};

export function storeFile(world: World, channel: Channel, upload: Upload): Attachment {
  const { filename, data, title, description, spoiler, delayMs } = upload;
  const id = newId();
  const extension = filename.slice(filename.lastIndexOf('.') + 1).toLowerCase();
  const known = Object.hasOwn(CONTENT_TYPES, extension) ? CONTENT_TYPES[extension] : undefined;
  const contentType = upload.contentType ?? known ?? 'application/octet-stream';
  world.files.set(id, { data, contentType, delayMs });
  trim(world.files, 200);
  const url =
    upload.url ?? `${world.url}/cdn/attachments/${channel.id}/${id}/${filename.replace(/[^\w.-]/g, '_')}`;
  return {
    id,
    filename,
    title,
    description,
    flags: spoiler ? AttachmentFlags.IsSpoiler : undefined,
    size: data.length,
    url,
    proxy_url: url,
    content_type: contentType,
  };
}

function dispatchInChannel(
  world: World,
  channel: Channel,
  name: string,
  data: Record<string, unknown>,
  withoutContent?: Record<string, unknown>,
): void {
  const guild = world.guildOf(channel);
  world.revision++;
  if (guild && !canView(guild, BOT.id, channel)) return;
  data.guild_id = guild?.id;
  const intent = guild ? Intent.GuildMessages : Intent.DirectMessages;
  world.dispatch(guild, { name, data, intent, withoutContent });
}

export function announce(
  world: World,
  name: 'MESSAGE_CREATE' | 'MESSAGE_UPDATE',
  message: Message,
  leftOut: string[] = [],
): void {
  if (message.visibleTo) {
    world.revision++;
    return;
  }
  const { channel, author } = message;
  const member = world.guildOf(channel)?.members[author.id];
  const data: Record<string, unknown> = messagePayload(world, message);
  for (const field of leftOut) delete data[field];
  data.channel_type = channel.type;
  if (member) data.member = partialMemberPayload(member);
  // A bot may always read DMs, its own messages and those that mention it.
  const isOpen = !channel.guildId || author.id === BOT.id || message.pings.includes(BOT.id);
  dispatchInChannel(world, channel, name, data, isOpen ? undefined : WITHOUT_CONTENT);
}

export function draft(channel: Channel, author: User, fields: Partial<Message>): Message {
  return {
    id: newId(),
    type: 0,
    channel,
    author,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    timestamp: new Date().toISOString(),
    editedAt: null,
    extra: {},
    pings: [],
    ...fields,
  };
}

export function postMessage(world: World, channel: Channel, author: User, fields: Partial<Message>): Message {
  const message = draft(channel, author, fields);
  world.messages.set(message.id, message);
  trim(world.messages, world.settings.historyLimit);
  if (!message.visibleTo) channel.lastMessageId = message.id;
  announce(world, 'MESSAGE_CREATE', message);
  return message;
}

export function editMessage(
  world: World,
  message: Message,
  fields: Partial<Message>,
  leftOut?: string[],
): Message {
  // Two edits within a millisecond still get different timestamps.
  const at = Math.max(Date.now(), Date.parse(message.editedAt ?? message.timestamp) + 1);
  Object.assign(message, fields, { editedAt: new Date(at).toISOString() });
  announce(world, 'MESSAGE_UPDATE', message, leftOut);
  return message;
}

export function deleteMessages(world: World, channel: Channel, messages: Message[]): void {
  for (const message of messages) {
    message.deleted = true;
    for (const { id } of message.attachments) world.files.delete(id);
  }
  const ids = messages.filter((message) => !message.visibleTo).map((message) => message.id);
  world.revision++;
  if (ids.length > 1)
    dispatchInChannel(world, channel, 'MESSAGE_DELETE_BULK', { ids, channel_id: channel.id });
  else if (ids[0])
    dispatchInChannel(world, channel, 'MESSAGE_DELETE', { id: ids[0], channel_id: channel.id });
}

export const messagesIn = (world: World, channel: Channel): Message[] =>
  [...world.messages.values()].filter((message) => message.channel === channel);

export interface AllowedMentions {
  parse?: string[] | null;
  users?: string[] | null;
  roles?: string[] | null;
}

/** Whom a text would notify. Permissions are ignored, since on some server the author has them. */
export function pingsIn(content: string, allowed: AllowedMentions): string[] {
  if (!content.includes('@')) return [];
  const pings = new Set<string>();
  for (const [, mark, id = ''] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pings.add(id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pings.add('everyone');
  return [...pings];
}

export const ALL_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
