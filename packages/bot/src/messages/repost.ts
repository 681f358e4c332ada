import { type Decision, hasPermission, PRODUCT_NAME, REPOST } from '@bleep/core';
import {
  type APIAttachment,
  type APIMessage,
  AttachmentFlags,
  calculateUserDefaultAvatarIndex,
  MessageFlags,
  MessageType,
  messageLink,
} from 'discord.js';
import type { Bot } from '../context';
import { fetchBytes } from '../discord/download';
import { permissionsIn } from '../discord/layout';
import { textsOfAttachment } from '../events/collect-text';
import { isTextFile } from '../events/text-files';
import type { DiscordText } from '../text';
import type { Translation } from '../translations';

const CONTENT_LENGTH = 2_000;
/** What Discord refuses as a webhook's name. */
const REFUSED_NAME = /clyde|discord|```|^(?:everyone|here)$/i;

export interface FetchedFile {
  attachment: APIAttachment;
  data: Uint8Array;
}

/** The attachments that are clean, fit the limit together, and arrive in time. */
export async function fetchAttachments(bot: Bot, { rules, where }: Decision, attachments: APIAttachment[]) {
  const { core } = bot;
  const signal = AbortSignal.timeout(REPOST.attachmentSeconds * 1_000);
  const fetching: Promise<FetchedFile[]>[] = [];
  let room: number = REPOST.attachmentBytes;
  for (const attachment of attachments) {
    const { size, url } = attachment;
    const verdicts = textsOfAttachment(attachment).map((text) => core.rules.offends(rules, text, where));
    if ((await Promise.all(verdicts)).includes(true) || size > room) continue;
    room -= size;
    const isClean = async (data: Uint8Array) =>
      !isTextFile(attachment) || !(await core.rules.worstPieces(rules, [data], where)).length;
    fetching.push(
      fetchBytes(bot, url, size, signal).then(async (data) =>
        data && (await isClean(data)) ? [{ attachment, data }] : [],
      ),
    );
  }
  return (await Promise.all(fetching)).flat();
}

/** The member's picture, and the first of their names that both Discord and the filter accept. */
export async function authorOf(
  { core, client }: Bot,
  { guild, user, member }: DiscordText,
  { rules, where }: Decision,
  t: Translation,
) {
  const { cdn } = client.rest;
  const avatar_url = member?.avatar
    ? cdn.guildMemberAvatar(guild.id, user.id, member.avatar)
    : user.avatar
      ? cdn.avatar(user.id, user.avatar)
      : cdn.defaultAvatar(calculateUserDefaultAvatarIndex(user.id));
  for (const username of [member?.nick, user.global_name, user.username]) {
    if (username && !REFUSED_NAME.test(username) && !(await core.rules.nameOffends(rules, username, where)))
      return { username, avatar_url };
  }
  return { username: t.repost.author, avatar_url };
}

/** A webhook is not held to the member's permissions, so the repost must be. */
function showsPreviews({ channel, user, member }: DiscordText, { flags }: APIMessage): boolean {
  if (!channel || (flags ?? 0) & MessageFlags.SuppressEmbeds) return false;
  return hasPermission(permissionsIn(channel, user.id, member?.roles ?? []), 'EmbedLinks');
}

/** Always one message. A webhook cannot reply, and its content is half as long as a member's can be. */
export function repostBody(
  { repost }: Translation,
  text: DiscordText,
  original: APIMessage,
  masked: string,
  files: FetchedFile[],
) {
  const { type, message_reference: reference, attachments, sticker_items = [] } = original;
  const repliedTo = type === MessageType.Reply && reference?.message_id;
  const leftOut = attachments.length - files.length + sticker_items.length;
  const notes = [
    repost.censoredBy(PRODUCT_NAME),
    leftOut > 0 && repost.leftOut(leftOut),
    repliedTo && repost.inReplyTo(messageLink(reference.channel_id, repliedTo, text.guild.id)),
  ];
  const mark = `-# ${notes.filter(Boolean).join(' · ')}`;
  const content = `${masked}\n${mark}`.trimStart();
  return {
    ...(content.length <= CONTENT_LENGTH
      ? { content, flags: showsPreviews(text, original) ? undefined : MessageFlags.SuppressEmbeds }
      : { content: mark, embeds: [{ description: masked }] }),
    attachments: files.map(({ attachment: { filename, description, flags = 0 } }, id) => ({
      id: String(id),
      filename,
      description,
      is_spoiler: Boolean(flags & AttachmentFlags.IsSpoiler),
    })),
  };
}
