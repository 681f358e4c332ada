import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncFolder, syncTree } from '../disk';

/** The part of Emscripten's file layer that PGlite does not describe. This is why its version is pinned. */
interface FileLayer {
  stream_ops: { fsync?(stream: { nfd: number; node: { isFolder: boolean } }): number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

/** PostgreSQL's `fsync` calls a hook that PGlite leaves out, so as it comes it never waits for the disk. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const layer = (module as unknown as { NODEFS: FileLayer }).NODEFS;
      layer.stream_ops.fsync = ({ nfd, node }) => {
        layer.tryFSOperation(() => (node.isFolder ? syncFolder(layer.realPath(node)) : fsyncSync(nfd)));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** Start parameters, so that they hold for a database of an earlier release too. */
const START_PARAMS = [
  // -F turns syncing off.
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  '--fsync=on',
  // The default is fdatasync, which in PGlite does nothing.
  '--wal_sync_method=fsync',
  // The system caches the files.
  '--shared_buffers=8MB',
];

/** The files get their name only once all are on the disk, so an interrupted first start begins afresh. */
async function unpack(directory: string, files: string): Promise<void> {
  const draft = `${files}.partial`;
  rmSync(draft, { recursive: true, force: true });
  await (await import('./template')).unpackTemplate(draft);
  syncTree(draft);
  renameSync(draft, files);
  syncFolder(directory);
}

/** Opens the database in `directory`, or makes one. The caller must hold the directory's lock. */
export async function openFiles(directory: string): Promise<PGlite> {
  const files = join(directory, 'pgdata');
  // PostgreSQL takes it that files which were closed cleanly are on the disk. A copy just made of them is not.
  if (existsSync(files)) syncTree(files);
  else await unpack(directory, files);
  // Our own lock does its job. A power cut can leave it empty, and PostgreSQL then refuses to start.
  rmSync(join(files, 'postmaster.pid'), { force: true });
  const db = await PGlite.create({ fs: new SyncingFS(files), startParams: START_PARAMS });
  await db.exec("set time zone 'UTC'");
  return db;
}
