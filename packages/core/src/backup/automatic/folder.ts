import { readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { RETENTION } from '../../shared';
import type { Database } from '../../storage/database';
import { createFolder, syncFolder } from '../../storage/disk';
import { writeAtomically } from '../atomic-file';
import { writeBackup } from '../write';

export interface BackupFolderOptions {
  dataDirectory: string;
  /** Whether the database is the sandbox's. */
  sandbox: boolean;
}

type Reason = 'daily' | 'erasure' | `schema-${number}`;

/* Only names of these forms are ever deleted, so the operator's own files are safe beside them. */
const TIME = /(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z/;
const BACKUP = new RegExp(`^auto-${TIME.source}-[a-z\\d-]+\\.jsonl\\.gz$`);
const PARTIAL = new RegExp(`^auto-${TIME.source}-.+\\.partial$`);
const SET_ASIDE = new RegExp(`^set-aside-${TIME.source}$`);

/** A time as part of a file's name, which on Windows cannot hold a colon. */
export const fileTime = (time: Date) => `${time.toISOString().slice(0, 19).replaceAll(':', '')}Z`;

/** Newest first. */
async function list(directory: string, pattern: RegExp): Promise<{ path: string; time: Date }[]> {
  const names = await readdir(directory).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second] = pattern.exec(name) ?? [];
      return hour ? [{ path: join(directory, name), time: new Date(`${hour}:${minute}:${second}Z`) }] : [];
    });
}

async function remove(files: { path: string }[]): Promise<void> {
  for (const { path } of files) {
    await rm(path, { recursive: true, force: true });
    // What was erased must not come back with the power.
    syncFolder(dirname(path));
  }
}

/** A private folder for what is out of use but may still be wanted. It is deleted as old backups are. */
export function createSetAsideFolder(parent: string, now: Date): string {
  const folder = join(parent, `set-aside-${fileTime(now)}`);
  createFolder(folder);
  return folder;
}

/** The automatic backups' files. Only the process that has the database open may change them. */
export function backupFolder({ dataDirectory, sandbox }: BackupFolderOptions) {
  const directory = join(dataDirectory, 'backups');
  const backups = () => list(directory, BACKUP);
  const others = async (kept?: string) => (await backups()).filter(({ path }) => path !== kept);
  // In two places, because backups/ may be on another disk, to which nothing can be renamed.
  const setAside = async () => [
    ...(await list(dataDirectory, SET_ASIDE)),
    ...(await list(directory, SET_ASIDE)),
  ];

  return {
    directory,
    list: backups,

    /** Returns the new file's path. Older backups are deleted only once it is on the disk. */
    async save(database: Database, reason: Reason, now: Date, signal?: AbortSignal): Promise<string> {
      const ending = `-${reason}.jsonl.gz`;
      const path = join(directory, `auto-${fileTime(now)}${ending}`);
      createFolder(directory);
      await remove(await list(directory, PARTIAL));
      await writeAtomically(path, (output) => writeBackup(database, output, { sandbox }), signal);
      // A migration that fails at every start must not fill the folder with copies of one state.
      if (reason !== 'daily') await remove((await others(path)).filter((one) => one.path.endsWith(ending)));
      await remove((await others(path)).slice(RETENTION.databaseBackups - 1));
      return path;
    },

    /** Deletes every copy of the data but the backup at `kept`. */
    async purge(kept?: string): Promise<void> {
      await remove([...(await others(kept)), ...(await list(directory, PARTIAL)), ...(await setAside())]);
    },

    async deleteSetAsideBefore(cutoff: Date): Promise<void> {
      await remove((await setAside()).filter(({ time }) => time < cutoff));
    },

    /** Takes all backups out of the rotation. Returns the new path of the newest, if there are any. */
    async setAsideAll(now: Date): Promise<string | undefined> {
      const all = await backups();
      if (!all[0]) return undefined;
      const folder = createSetAsideFolder(directory, now);
      for (const { path } of all) await rename(path, join(folder, basename(path)));
      syncFolder(folder);
      syncFolder(directory);
      return join(folder, basename(all[0].path));
    },
  };
}

export type BackupFolder = ReturnType<typeof backupFolder>;
