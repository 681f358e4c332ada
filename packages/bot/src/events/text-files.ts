import { createKeyedQueue, createQuota, type Rules, TEXT_FILE, type TextPart, type Where } from '@bleep/core';
import type { APIAttachment, APIMessage } from 'discord.js';
import type { Bot } from '../context';
import { fetchBytes } from '../discord/download';
import type { Intake, Source } from './intake';

const MINUTE_MS = 60_000;

/** Discord shows these in the chat, without a download. */
export const isTextFile = ({ content_type = '', filename }: APIAttachment) =>
  /^text\/|^application\/(?:json|xml|javascript)/.test(content_type) ||
  /\.(?:txt|md|log|csv)$/i.test(filename);

export function textFilesOf({ attachments, message_snapshots }: APIMessage): APIAttachment[] {
  // A forward has one snapshot, and no files of its own.
  return (message_snapshots?.[0]?.message.attachments ?? attachments).filter(isTextFile);
}

interface Reading {
  source: Source;
  files: APIAttachment[];
  rules: Rules;
  /** Default: from anyone, anywhere. */
  where?: Where;
}

/** One message's files at a time in each guild, so that a flood takes little memory. Members take turns. */
const guildsTurn = createKeyedQueue();
const membersTurn = createKeyedQueue();

/** What may offend in the start of each file, and how many files did not arrive or get their turn in time. */
export function readTextFiles(bot: Bot, { source: { guildId, user }, files, rules, where }: Reading) {
  const deadline = Date.now() + TEXT_FILE.waitSeconds * 1_000;
  async function read(): Promise<{ parts: TextPart[]; late: number }> {
    if (Date.now() > deadline) return { parts: [], late: files.length };
    const signal = AbortSignal.timeout(TEXT_FILE.seconds * 1_000);
    // One byte more shows that the file goes on.
    const fetched = await Promise.all(
      files.map(({ url }) => fetchBytes(bot, url, TEXT_FILE.bytes + 1, signal)),
    );
    const arrived = fetched.filter((bytes) => bytes !== undefined);
    return {
      parts: await bot.core.rules.worstPieces(rules, arrived, where),
      late: files.length - arrived.length,
    };
  }
  return files.length ? membersTurn(`${guildId}/${user.id}`, () => guildsTurn(guildId, read)) : read();
}

/** Reads the files that members post, up to so much a minute, and notes those that it leaves. */
export function createFileReader(bot: Bot, intake: Intake) {
  const memberQuota = createQuota(TEXT_FILE.bytesPerMinute.member, 2 * MINUTE_MS);
  const serverQuota = createQuota(TEXT_FILE.bytesPerMinute.server, 2 * MINUTE_MS);

  return async function read(reading: Reading, postedAt: Date, isDeleted = () => false): Promise<TextPart[]> {
    const { source, files } = reading;
    // By Discord's clock, so that a downtime's files are read as they would have been.
    const minute = Math.floor(postedAt.getTime() / MINUTE_MS);
    const allowed = files.filter(({ size }) => {
      const bytes = Math.min(Math.max(size, TEXT_FILE.leastBytes), TEXT_FILE.bytes);
      // A member has one quota for all servers, since anyone can make more of those.
      return (
        memberQuota(`${source.user.id}/${minute}`, bytes) && serverQuota(`${source.guildId}/${minute}`, bytes)
      );
    });
    if (allowed.length < files.length)
      intake.noteUnread(source, 'too_many_files', files.length - allowed.length);
    if (!allowed.length) return [];
    const { parts, late } = await readTextFiles(bot, { ...reading, files: allowed });
    // A file's address dies with its message, which then needs no reading.
    if (late && !isDeleted()) intake.noteUnread(source, 'file_late', late);
    return parts;
  };
}

export type FileReader = ReturnType<typeof createFileReader>;
