import { existsSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  connectDatabase,
  connectRedis,
  explainRedisError,
  readSchemaVersion,
  refuseNewerSchema,
  SCHEMA_VERSION,
  SetupError,
  tryWrite,
  within,
} from '@bleep/core';
import type { Config } from '../config/config';
import { checkSecretKey } from '../config/secret-key';
import { offerBackup } from '../data/recovery';
import { describeDatabase } from '../data/run-task';
import { askRunningProcess } from '../data/running-process';
import { type Finding, findings, TIMEOUT_MS } from './finding';

async function canCreate(path: string): Promise<boolean> {
  if (!existsSync(path)) return dirname(path) !== path && canCreate(dirname(path));
  const writable = await access(path, constants.W_OK).then(
    () => true,
    () => false,
  );
  return writable && (await stat(path)).isDirectory();
}

async function inspect(config: Config): Promise<{ version: number; keyWarning?: string }> {
  const database = await connectDatabase(config.database).catch(offerBackup(config));
  try {
    const version = await readSchemaVersion(database.sql);
    if (version === SCHEMA_VERSION) await tryWrite(database.sql);
    const isKnown = version > 0 && version <= SCHEMA_VERSION;
    return { version, keyWarning: isKnown ? await checkSecretKey(config, database) : undefined };
  } finally {
    await database.close();
  }
}

/** Looks without creating, migrating or changing anything. */
export async function checkDatabase(config: Config): Promise<Finding> {
  const { ok, warning, failed } = findings('Database');
  const { url, directory } = config.database;
  const name = describeDatabase(config);
  if (!url && !existsSync(directory)) {
    return (await canCreate(directory))
      ? ok(`The first start will create ${name}.`)
      : failed(`Bleep cannot write to ${directory}, so set DATA_DIR to a folder that it can.`);
  }
  const running = await askRunningProcess(config, 'writes');
  if (running) {
    const silent = `Bleep is running on ${name}, which does not answer, so check that its disk has room.`;
    const fault = await within(
      TIMEOUT_MS,
      text(running).catch(() => silent),
      silent,
    );
    running.destroy();
    return fault ? failed(fault) : ok(`Bleep is running on ${name}.`);
  }
  try {
    const { version, keyWarning } = await inspect(config);
    refuseNewerSchema(version);
    if (keyWarning) return warning(keyWarning);
    const state =
      version < SCHEMA_VERSION ? 'the next start will bring its tables up to date' : 'it is up to date';
    return ok(`Opened ${name}; ${state}.`);
  } catch (error) {
    if (error instanceof SetupError) return failed(error.message);
    throw error;
  }
}

export async function checkRedis({ env }: Config): Promise<Finding> {
  const { ok, skipped, failed } = findings('Redis');
  if (!env.REDIS_URL) return skipped('REDIS_URL is not set, and one process needs none.');
  const redis = connectRedis(env.REDIS_URL, { retryStrategy: () => null, commandTimeout: TIMEOUT_MS });
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  try {
    await redis.publish('bleep:doctor', '');
    return ok('It answers, and Bleep may publish to it.');
  } catch (error) {
    return failed(explainRedisError(cause ?? error));
  } finally {
    redis.disconnect();
  }
}
