import { randomBytes } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { connectToSocket, type Database, openDatabase } from '../storage/database';
import { type EmbeddedServer, startEmbeddedServer } from '../storage/embedded/server';
import { migrate } from '../storage/migrate';
import { hasPostgres } from './postgres-server';

/** Every kind of database, so that a suite can run on each and be named as skipped where one is missing. */
export const TEST_DATABASES = [
  { kind: 'embedded', installed: true },
  { kind: 'postgres', installed: hasPostgres },
] as const;

/** Starting one takes far longer than emptying one. They end with the worker, and their files with the run. */
const idle: EmbeddedServer[] = [];

async function borrowEmbedded(): Promise<Database> {
  const server = idle.pop() ?? (await startEmbeddedServer(await mkdtemp(join(tmpdir(), 'bleep-database-'))));
  const sql = connectToSocket(server.socketPath);
  await sql`drop schema public cascade; create schema public`.simple();
  await migrate(sql);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= sql.end({ timeout: 5 }).then(() => void idle.push(server)));
  return { sql, kind: 'embedded', close };
}

/** On the server that tests/support/global-setup.ts starts for the whole run. */
async function createOnPostgres(): Promise<Database> {
  const url = new URL(process.env.TEST_POSTGRES_URL ?? '');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const admin = postgres(url.href);
  await admin`create database ${admin(name)}`.finally(() => admin.end());
  url.pathname = name;
  return openDatabase({ url: url.href, directory: '' });
}

/** An empty, migrated database. */
export const openTestDatabase = (kind: Database['kind'] = 'embedded') =>
  kind === 'embedded' ? borrowEmbedded() : createOnPostgres();
