// A file survives a power cut only once it is synced, and its name only once its folder is.
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Windows and some file systems cannot sync a folder, and one above ours may be closed to us. */
const CANNOT_SYNC = new Set<string | undefined>([
  'EACCES',
  'EBADF',
  'EINVAL',
  'EISDIR',
  'ENOTSUP',
  'EPERM',
  'EROFS',
]);

function syncPath(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Call it after creating, renaming or deleting something in the folder. */
export function syncFolder(path: string): void {
  try {
    syncPath(path, 'r');
  } catch (error) {
    if (!CANNOT_SYNC.has((error as NodeJS.ErrnoException).code)) throw error;
  }
}

/** The folder and all that is in it. */
export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) syncTree(path);
    // Windows syncs only what is open for writing.
    else if (entry.isFile()) syncPath(path, 'r+');
  }
  syncFolder(folder);
}

/** A private folder, with any that lead to it. They are synced even if they exist: a crash may have come between. */
export function createFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  for (let folder = resolve(path); folder !== dirname(folder); folder = dirname(folder))
    syncFolder(dirname(folder));
}
