import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connectDatabase, type Database, openDatabase } from '../storage/database';
import { hasPostgres, startPostgres } from './postgres-server';

/** Every kind of database, so that a suite can run on each and be named as skipped where one is missing. */
export const TEST_DATABASES = [
  { kind: 'embedded', installed: true },
  { kind: 'postgres', installed: hasPostgres },
] as const;

const CACHE = fileURLToPath(new URL('../../../../.cache', import.meta.url));

const remove = (directory: string) => rm(directory, { recursive: true, force: true });

/** Creating PGlite's files takes several times as long as copying them, so one empty set is kept. */
async function emptyTemplate(): Promise<string> {
  const installed = await stat(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  const template = join(CACHE, `embedded-${installed.size}-${Math.floor(installed.mtimeMs)}`);
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${template}-draft-`);
  await (await connectDatabase({ directory: draft })).close();
  // Losing the race to another test process is fine: its template is the same.
  await rename(draft, template).catch(() => remove(draft));
  return template;
}

/** Fills `directory` with an empty embedded database, which then opens quickly. */
export async function seedEmbeddedDatabase(directory: string): Promise<void> {
  await cp(await emptyTemplate(), directory, { recursive: true });
}

/** A new, migrated database whose files and server go when it is closed. */
export async function openTestDatabase(kind: Database['kind'] = 'embedded'): Promise<Database> {
  const server = kind === 'postgres' ? await startPostgres() : undefined;
  const directory = await mkdtemp(join(tmpdir(), 'bleep-database-'));
  const cleanUp = () => Promise.all([server?.close(), remove(directory)]);
  try {
    if (!server) await seedEmbeddedDatabase(directory);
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
