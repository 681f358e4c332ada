import { rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { connectDatabase, type Database } from '../../storage/database';
import { syncFolder } from '../../storage/disk';
import { createSetAsideFolder } from './folder';

/**
 * Puts a new embedded database, filled by `fill`, in the place of one that will not open. The damaged files are
 * moved to `movedTo`, and only once the new database is complete.
 */
export async function replaceDamagedDatabase<T>(directory: string, fill: (database: Database) => Promise<T>) {
  const folder = createSetAsideFolder(dirname(directory), new Date());
  const [draft, movedTo] = [join(folder, 'draft'), join(folder, basename(directory))];
  let result: T;
  try {
    const database = await connectDatabase({ directory: draft });
    result = await fill(database).finally(() => database.close());
    await rename(directory, movedTo);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    await rmdir(folder).catch(() => {});
    throw error;
  }
  await rename(draft, directory);
  syncFolder(folder);
  syncFolder(dirname(directory));
  return { result, movedTo };
}
