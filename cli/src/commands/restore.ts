import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import {
  connectDatabase,
  DamagedDatabaseError,
  type Database,
  isCorruption,
  replaceDamagedDatabase,
  restoreBackup,
  SetupError,
} from '@bleep/core';
import { formatCount, RETENTION } from '@bleep/core/shared';
import { type Config, loadConfig } from '../config/config';
import { loadSecretKey } from '../config/secret-key';
import { describeDatabase } from '../data/run-task';
import { askRunningProcess } from '../data/running-process';

async function openFile(path: string): Promise<{ createReadStream(): Readable }> {
  if (path === '-') return { createReadStream: () => process.stdin };
  const file = await open(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new SetupError(`${path} cannot be read (${code}), so check its name and permissions.`);
  });
  if (!(await file.stat()).isDirectory()) return file;
  await file.close();
  throw new SetupError(`${path} is a folder, so name the backup file in it.`);
}

/** Runs `fill` on the database or, if its files are damaged, on a new one that then takes its place. */
async function withUsableDatabase<T>(config: Config, fill: (database: Database) => Promise<T>): Promise<T> {
  // The lock alone would not tell: a process whose database has died holds none.
  if ((await askRunningProcess(config, 'ping'))?.resume()) {
    throw new SetupError(`Bleep is running on ${describeDatabase(config)}, so stop it first.`);
  }
  try {
    const database = await connectDatabase(config.database);
    return await fill(database).finally(() => database.close());
  } catch (error) {
    if (config.database.url || !(error instanceof DamagedDatabaseError || isCorruption(error))) throw error;
  }
  const { result, movedTo } = await replaceDamagedDatabase(config.database.directory, fill);
  console.log(
    `The damaged database is now in ${movedTo}, for ${RETENTION.setAsideDays} days or until the next erasure.`,
  );
  return result;
}

export async function restore(
  path: string,
  { replace, migrate }: { replace?: boolean; migrate: boolean },
): Promise<void> {
  const config = loadConfig('data');
  // Opened before the database, so that a wrong name creates none; and once for each attempt.
  const opened = [await openFile(path)];
  const { createdAt, schema, rows } = await withUsableDatabase(config, async (database) => {
    const file = opened.pop() ?? (await openFile(path));
    return restoreBackup(database, file.createReadStream(), {
      secretKey: loadSecretKey(config),
      sandbox: config.sandbox,
      schema: config.database.schema,
      replace,
      migrate,
    });
  });
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  console.log(`Restored the backup of ${createdAt} to ${describeDatabase(config)}.`);
  console.log(
    `Servers: ${formatCount(rows.guilds ?? 0)}. Violations: ${formatCount(rows.violations ?? 0)}. Rows in all: ${formatCount(total)}.`,
  );
  if (!migrate)
    console.log(`It is left at schema ${schema}. Install the earlier release before you start Bleep.`);
}
