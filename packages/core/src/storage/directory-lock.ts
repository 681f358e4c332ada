import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/*
 * Node has no flock, and a file holding a process id goes stale (ids are reused, in containers at once).
 * So the lock is a listening socket, which the system closes however its process ends. Each claimant
 * listens under a name of its own and then calls all the others, so two can never both find themselves alone.
 */

export class DirectoryLockedError extends Error {}

type Holder = 'gone' | 'staying' | 'undecided';

/** A longer path of a socket is refused, or cut short without a word. */
const MAX_PATH_BYTES = 100;
const ANSWER_TIMEOUT_MS = 1_000;
const STAYING = 'staying';

function ask(path: string): Promise<Holder> {
  return new Promise((resolve) => {
    const socket = connect(path);
    socket.setTimeout(ANSWER_TIMEOUT_MS, () => socket.destroy());
    socket.on('data', () => resolve('staying'));
    socket.on('close', () => resolve('undecided'));
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code === 'ECONNREFUSED' || code === 'ENOENT' || code === 'ENOTSOCK' ? 'gone' : 'undecided'),
    );
  });
}

const listen = (server: Server, path: string) => once(server.listen(path), 'listening');
const close = (server: Server) => new Promise<void>((resolve) => server.close(() => resolve()));
const idOf = (directory: string) =>
  createHash('sha256').update(resolve(directory)).digest('hex').slice(0, 24);

function shortest(directory: string): string {
  const fromHere = relative('.', directory);
  return fromHere.startsWith('..') ? resolve(directory) : fromHere;
}

/** A Windows pipe name has one owner and leaves no file, so it needs no election. */
async function claimPipe(server: Server, directory: string): Promise<Holder> {
  const pipe = `\\\\.\\pipe\\bleep-lock-${idOf(directory)}`;
  try {
    await listen(server, pipe);
    return 'gone';
  } catch {
    return (await ask(pipe)) === 'staying' ? 'staying' : 'undecided';
  }
}

async function listenIn(server: Server, folder: string, name: string): Promise<string> {
  if (Buffer.byteLength(join(folder, name)) > MAX_PATH_BYTES) throw new Error('The path is too long.');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await listen(server, join(folder, name));
  return folder;
}

async function claimSocket(server: Server, directory: string): Promise<Holder> {
  const name = randomBytes(8).toString('hex');
  // Some file systems (FAT, folders shared with a virtual machine) cannot hold sockets at all.
  const folder = await listenIn(server, join(shortest(directory), 'lock'), name).catch(() =>
    listenIn(server, `/tmp/bleep-lock-${idOf(directory)}`, name),
  );
  const others = (await readdir(folder))
    .filter((other) => other !== name)
    .map((other) => join(folder, other));
  const holders = await Promise.all(others.map(ask));
  if (holders.every((holder) => holder === 'gone')) {
    await Promise.all(others.map((path) => rm(path, { force: true })));
    return 'gone';
  }
  await close(server);
  return holders.includes('staying') ? 'staying' : 'undecided';
}

interface LockOptions {
  /** How long to wait for a holder that is closing, or too busy to answer. */
  waitMs: number;
  /** While it is false, a rival waits for its turn instead of being refused. */
  isStaying?(): boolean;
}

/** Locks a directory until the returned function is called or the process ends. */
export async function lockDirectory(
  directory: string,
  { waitMs, isStaying = () => true }: LockOptions,
): Promise<() => Promise<void>> {
  let held = false;
  const server = createServer((socket) => {
    socket.on('error', () => {});
    socket.end(held && isStaying() ? STAYING : '');
  });
  const claim = process.platform === 'win32' ? claimPipe : claimSocket;
  const deadline = Date.now() + waitMs;
  for (;;) {
    const holder = await claim(server, directory);
    if (holder === 'gone') break;
    if (holder === 'staying' || Date.now() > deadline) throw new DirectoryLockedError();
    await sleep(50 + Math.random() * 200);
  }
  held = true;
  return () => close(server);
}
