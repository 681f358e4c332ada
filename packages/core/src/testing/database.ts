import { randomBytes } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { type Database, openDatabase } from '../storage/database';
import { migrate } from '../storage/migrate';
import { hasPostgres } from './postgres-server';

/** Every kind of database, so that a suite can run on each and be named as skipped where one is missing. */
export const TEST_DATABASES = [
  { kind: 'embedded', installed: true },
  { kind: 'postgres', installed: hasPostgres },
] as const;

/** Starting one takes far longer than emptying one. They end with the worker, and their files with the run. */
const idle: Database[] = [];

async function borrowEmbedded(): Promise<Database> {
  let database = idle.pop();
  if (database) {
    await database.sql`drop schema public cascade; create schema public`.simple();
    await migrate(database.sql);
  } else database = await openDatabase({ directory: await mkdtemp(join(tmpdir(), 'bleep-database-')) });
  const borrowed = [database];
  return { ...database, close: async () => void idle.push(...borrowed.splice(0)) };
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
