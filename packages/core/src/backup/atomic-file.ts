import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { syncFolder } from '../storage/disk';

/** The file's name until it is complete. */
export const partialPath = (path: string) => `${path}.${process.pid}.partial`;

/**
 * Streams to a private file, which gets its name only once all of it is on the disk. `write` must end the
 * stream. Returns the size in bytes.
 */
export async function writeAtomically(
  path: string,
  write: (output: Writable) => Promise<void>,
  signal?: AbortSignal,
): Promise<number> {
  const partial = partialPath(path);
  const output = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true, signal });
  // An abort can come before `write` listens, which then finds the stream destroyed.
  output.on('error', () => {});
  try {
    await once(output, 'open');
    await write(output);
    await rename(partial, path);
  } catch (error) {
    output.destroy();
    await rm(partial, { force: true }).catch(() => {});
    throw error;
  }
  syncFolder(dirname(path));
  return output.bytesWritten;
}
