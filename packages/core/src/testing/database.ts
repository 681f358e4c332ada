import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Database, openDatabase } from '../storage/database';
import { hasPostgres, startPostgres } from './postgres-server';

/** Every kind of database, so that a suite can run on each and be named as skipped where one is missing. */
export const TEST_DATABASES = [
  { kind: 'embedded', installed: true },
  { kind: 'postgres', installed: hasPostgres },
] as const;

const remove = (directory: string) => rm(directory, { recursive: true, force: true });

/** A new, migrated database whose files and server go when it is closed. */
export async function openTestDatabase(kind: Database['kind'] = 'embedded'): Promise<Database> {
  const server = kind === 'postgres' ? await startPostgres() : undefined;
  const directory = await mkdtemp(join(tmpdir(), 'bleep-database-'));
  const cleanUp = () => Promise.all([server?.close(), remove(directory)]);
  try {
    const database = await openDatabase({ url: server?.url, directory });
    return {
      ...database,
      async close() {
        await database.close();
        await cleanUp();
      },
    };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
