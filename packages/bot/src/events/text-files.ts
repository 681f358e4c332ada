import { createKeyedQueue, readPieces, TEXT_FILE, type TextPart } from '@bleep/core';
import type { APIAttachment, APIMessage } from 'discord.js';
import type { Bot } from '../context';
import { fetchBytes } from '../discord/download';

/** Discord shows these in the chat, without a download. */
export const isTextFile = ({ content_type = '', filename }: APIAttachment) =>
  /^text\/|^application\/(?:json|xml|javascript)/.test(content_type) ||
  /\.(?:txt|md|log|csv)$/i.test(filename);

export const partsOfFile = (bytes: Uint8Array): TextPart[] =>
  readPieces(bytes).map((text) => ({ context: 'file', text }));

export function textFilesOf({ attachments, message_snapshots }: APIMessage): APIAttachment[] {
  // A forward has one snapshot, and no files of its own.
  return (message_snapshots?.[0]?.message.attachments ?? attachments).filter(isTextFile);
}

/** One message's files at a time in each guild, so that a flood of them takes little memory. */
const inTurn = createKeyedQueue();

/** The start of each file that arrives in time. */
export async function readTextFiles(bot: Bot, guildId: string, files: APIAttachment[]): Promise<TextPart[]> {
  if (!files.length) return [];
  return inTurn(guildId, async () => {
    const signal = AbortSignal.timeout(TEXT_FILE.seconds * 1_000);
    // One byte more shows that the file goes on.
    const read = await Promise.all(files.map(({ url }) => fetchBytes(bot, url, TEXT_FILE.bytes + 1, signal)));
    if (read.includes(undefined)) bot.core.logger.debug({ guildId }, 'A text file could not be read');
    return read.flatMap((bytes) => (bytes ? partsOfFile(bytes) : []));
  });
}
