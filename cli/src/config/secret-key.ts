import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, SetupError, syncFolder } from '@bleep/core';
import type { Config } from './config';

export const secretKeyFile = (config: Config) => join(config.dataDirectory, 'secret.key');

function generate(config: Config, path: string): void {
  createFolder(config.dataDirectory);
  // Renamed into place, so that a crash cannot leave half a key.
  writeFileSync(`${path}.new`, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
  syncFolder(config.dataDirectory);
}

/** SECRET_KEY, or else a key that is generated once and kept in the data folder. */
export function loadSecretKey(config: Config): string {
  if (config.env.SECRET_KEY) return config.env.SECRET_KEY;
  const path = secretKeyFile(config);
  let key: string;
  try {
    if (!existsSync(path)) generate(config, path);
    key = readFileSync(path, 'utf8').trim();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Bleep cannot keep its key in ${path} (${code}), so set SECRET_KEY or another DATA_DIR.`,
    );
  }
  if (key.length >= 32) return key;
  throw new SetupError(`${path} is damaged, so put back a copy of it, or delete it to make a new key.`);
}
