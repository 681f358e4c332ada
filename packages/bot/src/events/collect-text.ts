import { type Settings, type TextPart, type ViolationContext, withoutMachineNames } from '@bleep/core';
import {
  type APIAttachment,
  type APIEmbed,
  type APIMessage,
  type Client,
  EmbedType,
  MessageType,
} from 'discord.js';
import { isFromWebhook } from './authors';

type Body = Partial<Pick<APIMessage, 'content' | 'attachments' | 'sticker_items' | 'embeds' | 'components'>>;
type Add = (context: ViolationContext, text: string | null | undefined) => void;

/** The other types are Discord's own notices. */
const JUDGED_TYPES = new Set([
  MessageType.Default,
  MessageType.Reply,
  MessageType.ChatInputCommand,
  MessageType.ContextMenuCommand,
  MessageType.ThreadCreated,
]);

/** The bot's own ids. */
export type Identity = Record<'user' | 'application', { id: string }>;

/** Whether a message is one that the filter reads. Without the settings, as far as that can be told. */
export function isJudged({ user, application }: Identity, message: APIMessage, settings?: Settings): boolean {
  const { author, type, channel_id, webhook_id, application_id } = message;
  // A repost's author is our webhook, and only the application's id shows that it is ours.
  if (author.id === user.id || application_id === application.id || !JUDGED_TYPES.has(type)) return false;
  // Another bot's moderation log quotes what it removed.
  return !((author.bot || webhook_id) && channel_id === settings?.log_channel_id);
}

/** The filter does not read its own reposts, but what is left in one is still a member's text. */
export const isReportable = (client: Client<true>, message: APIMessage) =>
  isJudged(client, message) || isFromWebhook(message);

/** Previews of some sites are "rich" too, but a preview always has an address, and the message a link. */
function isAuthored(embed: APIEmbed, content = ''): boolean {
  return (embed.type ?? EmbedType.Rich) === EmbedType.Rich && !(embed.url && /https?:\/\//i.test(content));
}

/** PluralKit marks so the name of the person whom it quotes in a reply. It cuts their text, even inside a word. */
const QUOTED_AUTHOR = /\u2004\u21a9\ufe0f$/;

function withoutQuotation(embed: APIEmbed): APIEmbed {
  return QUOTED_AUTHOR.test(embed.author?.name ?? '')
    ? { ...embed, author: undefined, description: undefined }
    : embed;
}

const SHOWN_KEYS = new Set(['content', 'label', 'description']);

function addComponentText(node: unknown, add: Add): void {
  if (!node || typeof node !== 'object') return;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'string') addComponentText(value, add);
    // A menu shows its placeholder. A picture's is a hash of its thumbnail.
    else if (SHOWN_KEYS.has(key) || (key === 'placeholder' && 'custom_id' in node)) add('embed', value);
  }
}

/** Its names, as far as a person chose them, and its description. */
export const textsOfAttachment = ({ filename, title, description }: APIAttachment) => [
  withoutMachineNames(filename),
  withoutMachineNames(title ?? ''),
  description ?? '',
];

/** A forward does not say who wrote the original. */
type Writer = 'member' | 'app' | 'webhook' | 'unknown';

function writerOf(message: APIMessage): Writer {
  if (isFromWebhook(message)) return 'webhook';
  return message.author.bot || message.webhook_id ? 'app' : 'member';
}

function addBody(body: Body, writer: Writer, add: Add): void {
  add('message', body.content);
  for (const text of (body.attachments ?? []).flatMap(textsOfAttachment)) add('attachment', text);
  for (const { name } of body.sticker_items ?? []) add('sticker', name);
  if (writer === 'member') return;
  const embeds = body.embeds ?? [];
  for (const embed of writer === 'app' ? embeds : embeds.map(withoutQuotation)) {
    if (!isAuthored(embed, body.content)) continue;
    const fields = (embed.fields ?? []).flatMap(({ name, value }) => [name, value]);
    for (const text of [embed.title, embed.description, embed.author?.name, embed.footer?.text, ...fields]) {
      add('embed', text);
    }
  }
  addComponentText(body.components, add);
}

/**
 * The texts that a message's author chose, apart, so that no word forms across two of them.
 * Not link previews or the message replied to: those are someone else's words.
 */
export function collectText(message: APIMessage, edited: boolean): TextPart[] {
  const parts: TextPart[] = [];
  const add: Add = (context, text) => {
    if (text) parts.push({ context: edited && context === 'message' ? 'edit' : context, text });
  };
  addBody(message, writerOf(message), add);
  if (isFromWebhook(message)) add('webhook_name', message.author.username);
  for (const snapshot of message.message_snapshots ?? []) {
    addBody(snapshot.message, 'unknown', (_, text) => add('forward', text));
  }
  if (message.poll) {
    add('poll', message.poll.question.text);
    for (const { poll_media } of message.poll.answers) {
      add('poll', poll_media.text);
      if (poll_media.emoji?.id) add('emoji', poll_media.emoji.name);
    }
  }
  return parts;
}
