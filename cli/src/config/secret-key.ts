import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, type Database, needsOtherKey, SetupError, syncFolder } from '@bleep/core';
import type { Config } from './config';
import { MAKE_A_KEY } from './variables';

export const secretKeyFile = (config: Config) => join(config.dataDirectory, 'secret.key');

function generate(config: Config, path: string): void {
  createFolder(config.dataDirectory);
  // Renamed into place, so that a crash cannot leave half a key.
  writeFileSync(`${path}.new`, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
  syncFolder(config.dataDirectory);
}

function explaining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Bleep cannot keep its key in ${path} (${code}), so set SECRET_KEY or another DATA_DIR.`,
    );
  }
}

/** SECRET_KEY, or else the key in the data folder, if there is one. */
export function readSecretKey(config: Config): string | undefined {
  const path = secretKeyFile(config);
  if (config.env.SECRET_KEY || !existsSync(path)) return config.env.SECRET_KEY;
  const key = explaining(path, () => readFileSync(path, 'utf8').trim());
  if (key.length >= 32) return key;
  throw new SetupError(`${path} is damaged, so put back a copy of it, or delete it.`);
}

/** As `readSecretKey`, but it makes a key if there is none. */
export function loadSecretKey(config: Config): string {
  const path = secretKeyFile(config);
  if (!readSecretKey(config)) explaining(path, () => generate(config, path));
  return readSecretKey(config) as string;
}

/** A warning if the key is not the one that sealed the configuration backups. Throws if that key is missing. */
export async function checkSecretKey(config: Config, { sql }: Database): Promise<string | undefined> {
  const key = readSecretKey(config);
  if (!(await needsOtherKey(sql, key))) return undefined;
  if (key)
    return "Some of the servers' configuration backups were made under another secret key, and do not open under this one.";
  throw new SetupError(
    `${secretKeyFile(config)} is missing, and the servers' configuration backups open only with it, so put back a copy of it.\nTo give those backups up, which keeps the settings and the log, set SECRET_KEY to a new key, made with: ${MAKE_A_KEY}`,
  );
}
