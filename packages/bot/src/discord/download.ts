import { checkFileSize, Refusal } from '@bleep/core';
import type { Attachment } from 'discord.js';

const DOWNLOAD_MS = 30_000;

/** Undefined when the file does not arrive. */
export function fetchBytes(url: string, signal: AbortSignal): Promise<Uint8Array | undefined> {
  return fetch(url, { signal })
    .then(async (response) => (response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined))
    .catch(() => undefined);
}

export async function download({ url, size }: Attachment): Promise<Uint8Array> {
  checkFileSize(size);
  const bytes = await fetchBytes(url, AbortSignal.timeout(DOWNLOAD_MS));
  if (!bytes)
    throw new Refusal('unavailable', 'That file could not be fetched from Discord. Attach it again.');
  return bytes;
}
