import { open } from 'node:fs/promises';
import { connectDatabase, restoreBackup, SetupError } from '@bleep/core';
import { formatCount } from '@bleep/core/shared';
import { loadConfig } from '../config/config';
import { loadSecretKey } from '../config/secret-key';
import { describeDatabase } from '../data/run-task';

async function openFile(path: string) {
  const file = await open(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new SetupError(`${path} cannot be read (${code}), so check its name and permissions.`);
  });
  if (!(await file.stat()).isDirectory()) return file;
  await file.close();
  throw new SetupError(`${path} is a folder, so name the backup file in it.`);
}

export async function restore(path: string, { replace }: { replace?: boolean }): Promise<void> {
  const config = loadConfig('data');
  const file = await openFile(path);
  const database = await connectDatabase(config.database);
  try {
    const { createdAt, rows } = await restoreBackup(database, file.createReadStream(), {
      secretKey: loadSecretKey(config),
      sandbox: config.sandbox,
      schema: config.database.schema,
      replace,
    });
    const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
    console.log(`Restored the backup of ${createdAt} to ${describeDatabase(config)}.`);
    console.log(
      `Servers: ${formatCount(rows.guilds ?? 0)}. Violations: ${formatCount(rows.violations ?? 0)}. Rows in all: ${formatCount(total)}.`,
    );
  } finally {
    await database.close();
  }
}
