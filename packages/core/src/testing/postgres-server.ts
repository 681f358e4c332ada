import { execFile, execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { PROGRAMS } from './installed';
import { controlProgram, freePort, type TestServer } from './programs';

const initdb = PROGRAMS.PostgreSQL.find();
const pgbouncer = PROGRAMS.PgBouncer.find();

export const hasPostgres = initdb !== undefined;
export const hasPgBouncer = hasPostgres && pgbouncer !== undefined;

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function serve(
  { start, stop }: ReturnType<typeof controlProgram>,
  port: number,
  directory: string,
): Promise<TestServer> {
  await start();
  return {
    url: `postgres://bleep@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async close() {
      await stop();
      await rm(directory, { recursive: true, force: true });
    },
  };
}

/** Starts an empty PostgreSQL on a free loopback port. `settings` override those in postgresql.conf. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<TestServer> {
  if (!initdb) throw new Error('PostgreSQL is not installed.');
  const directory = await mkdtemp(join(tmpdir(), 'bleep-postgres-'));
  const user = unprivilegedUser();
  if (user) await chown(directory, user.uid, user.gid);
  const options = { ...user, cwd: directory, env: { ...process.env, LC_ALL: 'C' } };
  const setup = ['-D', directory, '-U', 'bleep', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(initdb, setup, options);

  const port = await freePort();
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', fsync: 'off', ...settings };
  const program = controlProgram({
    file: join(dirname(realpathSync(initdb)), 'postgres'),
    args: ['-D', directory, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    options,
    ready: /ready to accept connections/,
    stopSignal: 'SIGINT',
  });
  return serve(program, port, directory);
}

/** Starts PgBouncer in transaction mode, with so few connections that its clients must share them. */
export async function startPgBouncer(postgresUrl: string): Promise<TestServer> {
  if (!pgbouncer) throw new Error('PgBouncer is not installed.');
  const directory = await mkdtemp(join(tmpdir(), 'bleep-pgbouncer-'));
  const user = unprivilegedUser();
  if (user) await chown(directory, user.uid, user.gid);
  const port = await freePort();
  const lines = [
    ...['[databases]', `* = host=127.0.0.1 port=${new URL(postgresUrl).port} user=bleep`, '[pgbouncer]'],
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
    ...['pool_mode = transaction', 'default_pool_size = 4', 'server_round_robin = 1'],
  ];
  await writeFile(join(directory, 'pgbouncer.ini'), lines.join('\n'));
  const program = controlProgram({
    file: pgbouncer,
    args: ['pgbouncer.ini'],
    options: { ...user, cwd: directory },
    ready: /process up/,
    stopSignal: 'SIGKILL',
  });
  return serve(program, port, directory);
}
