import { counted, PRODUCT_NAME, REPOST } from '@bleep/core';
import {
  type APIAttachment,
  type APIMessage,
  AttachmentFlags,
  calculateUserDefaultAvatarIndex,
  MessageType,
  messageLink,
} from 'discord.js';
import type { Bot } from '../context';
import { fetchBytes } from '../discord/download';
import { isTextFile, partsOfFile } from '../events/text-files';
import type { Offence } from './offence';

const CONTENT_LENGTH = 2_000;
/** What Discord refuses as a webhook's name. */
const REFUSED_NAME = /clyde|discord|```|^(?:everyone|here)$/i;

export const STAND_IN_AUTHOR = 'A member';

export interface FetchedFile {
  attachment: APIAttachment;
  data: Uint8Array;
}

/** The attachments that are clean, fit the limit together, and arrive in time. */
export async function fetchAttachments(bot: Bot, { rules, level }: Offence, attachments: APIAttachment[]) {
  const { core } = bot;
  const signal = AbortSignal.timeout(REPOST.attachmentSeconds * 1_000);
  const fetching: Promise<FetchedFile[]>[] = [];
  let room: number = REPOST.attachmentBytes;
  for (const attachment of attachments) {
    const { filename, title = '', description = '', size, url } = attachment;
    const verdicts = [filename, title, description].map((text) =>
      core.rules.offends(rules, text, level.severity),
    );
    if ((await Promise.all(verdicts)).includes(true) || size > room) continue;
    room -= size;
    const isClean = async (data: Uint8Array) =>
      !isTextFile(attachment) || !(await core.rules.mayOffend(rules, partsOfFile(data), level.severity));
    fetching.push(
      fetchBytes(bot, url, size, signal).then(async (data) =>
        data && (await isClean(data)) ? [{ attachment, data }] : [],
      ),
    );
  }
  return (await Promise.all(fetching)).flat();
}

/** The member's picture, and the first of their names that both Discord and the filter accept. */
export async function authorOf({ core, client }: Bot, { guild, user, member, rules, level }: Offence) {
  const { cdn } = client.rest;
  const avatar_url = member?.avatar
    ? cdn.guildMemberAvatar(guild.id, user.id, member.avatar)
    : user.avatar
      ? cdn.avatar(user.id, user.avatar)
      : cdn.defaultAvatar(calculateUserDefaultAvatarIndex(user.id));
  for (const username of [member?.nick, user.global_name, user.username]) {
    if (
      username &&
      !REFUSED_NAME.test(username) &&
      !(await core.rules.nameOffends(rules, username, level.severity))
    )
      return { username, avatar_url };
  }
  return { username: STAND_IN_AUTHOR, avatar_url };
}

/** Always one message. A webhook cannot reply, and its content is half as long as a member's can be. */
export function repostBody(guildId: string, original: APIMessage, masked: string, files: FetchedFile[]) {
  const { type, message_reference: reference, attachments, sticker_items = [] } = original;
  const repliedTo = type === MessageType.Reply && reference?.message_id;
  const leftOut = attachments.length - files.length + sticker_items.length;
  const notes = [
    `Censored by ${PRODUCT_NAME}`,
    leftOut > 0 && `${counted(leftOut, 'attachment')} left out`,
    repliedTo && `In reply to ${messageLink(reference.channel_id, repliedTo, guildId)}`,
  ];
  const mark = `-# ${notes.filter(Boolean).join(' · ')}`;
  const content = `${masked}\n${mark}`.trimStart();
  return {
    ...(content.length <= CONTENT_LENGTH
      ? { content }
      : { content: mark, embeds: [{ description: masked }] }),
    attachments: files.map(({ attachment: { filename, description, flags = 0 } }, id) => ({
      id: String(id),
      filename,
      description,
      is_spoiler: Boolean(flags & AttachmentFlags.IsSpoiler),
    })),
  };
}
