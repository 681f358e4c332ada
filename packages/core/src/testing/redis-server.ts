import { tmpdir } from 'node:os';
import { PROGRAMS } from './installed';
import { controlProgram, freePort, type TestServer } from './programs';

const file = PROGRAMS.Redis.find();

export const hasRedis = file !== undefined;

/** Starts a Redis that keeps nothing on disk, on a free loopback port. */
export async function startRedis(): Promise<TestServer> {
  if (!file) throw new Error('Redis is not installed.');
  const port = await freePort();
  const { start, stop } = controlProgram({
    file,
    args: ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dbfilename', `bleep-${port}.rdb`],
    options: { cwd: tmpdir() },
    ready: /Ready to accept connections/,
    stopSignal: 'SIGTERM',
  });
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop, close: stop };
}
