/*
 * The embedded database's own process: PGlite runs queries synchronously, and a heavy one would stall the
 * bot. Its working directory is the database's, and its argument is the socket to serve on.
 */
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { DirectoryLockedError, lockDirectory } from '../directory-lock';
import type { StartReport } from './messages';
import { openFiles } from './open-files';

// Ctrl-C and service managers signal the whole process group, but the parent needs its database to drain.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => {});

// The channel closes when the parent asks us to stop, and also when it dies.
const parentGone = new Promise((done) => (process.connected ? process.once('disconnect', done) : done(null)));

const report = (message: StartReport) =>
  new Promise((done) => (process.connected ? process.send?.(message, done) : done(null)));

async function serve(socketPath: string): Promise<void> {
  const unlock = await lockDirectory('.', { waitMs: 15_000, isStaying: () => process.connected });
  const db = await openFiles(process.cwd());
  const folder = process.platform === 'win32' ? undefined : dirname(socketPath);
  if (folder) {
    // The socket has no password, so the folder keeps other users out. mkdir fails if someone got there first.
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { mode: 0o700 });
  }
  const server = new PGLiteSocketServer({ db, path: socketPath });
  await server.start();
  await report({ ready: true });
  process.on('message', () => report({ ready: true }));

  await parentGone;
  await server.stop();
  if (folder) rmSync(folder, { recursive: true, force: true });
  await db.close();
  await unlock();
}

try {
  await serve(process.argv[2] ?? '');
  process.exit(0);
} catch (error) {
  const reason = error instanceof Error ? error.message : 'its files could not be read';
  await report({ ready: false, locked: error instanceof DirectoryLockedError, reason });
  process.exit(1);
}
