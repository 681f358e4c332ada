import { checkFileSize, Refusal } from '@bleep/core';
import type { Attachment } from 'discord.js';

const DOWNLOAD_MS = 30_000;

export async function download({ url, size }: Attachment): Promise<Uint8Array> {
  checkFileSize(size);
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes)
    throw new Refusal('unavailable', 'That file could not be fetched from Discord. Attach it again.');
  return new Uint8Array(bytes);
}
