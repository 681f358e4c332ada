import type { ReadableStream } from 'node:stream/web';
import { checkFileSize, Refusal } from '@bleep/core';
import { type Attachment, DefaultRestOptions } from 'discord.js';
import type { Bot } from '../context';

const DOWNLOAD_MS = 30_000;

/** Discord's own CDN, or that of the Discord that the bot was pointed at. */
function isOnCdn({ cdnUrl, api }: Bot['options'], url: string): boolean {
  const { origin } = new URL(url);
  return [DefaultRestOptions.cdn, cdnUrl, api.discordUrl].some(
    (base) => base && new URL(base).origin === origin,
  );
}

/** The first `limit` bytes. Undefined when they do not arrive, or the address is not on Discord's CDN. */
export async function fetchBytes(
  { options }: Bot,
  url: string,
  limit: number,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  try {
    if (!isOnCdn(options, url)) return undefined;
    const { ok, body } = await fetch(url, { signal, redirect: 'error' });
    if (!ok || !body) return undefined;
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of body as ReadableStream<Uint8Array>) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= limit) break;
    }
    return Buffer.concat(chunks, Math.min(length, limit));
  } catch {
    return undefined;
  }
}

export async function download(bot: Bot, { url, size }: Attachment): Promise<Uint8Array> {
  checkFileSize(size);
  const bytes = await fetchBytes(bot, url, size, AbortSignal.timeout(DOWNLOAD_MS));
  if (!bytes)
    throw new Refusal('unavailable', 'That file could not be fetched from Discord. Attach it again.');
  return bytes;
}
