import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { SetupError } from '@bleep/core';
import { loadConfig } from '../config/config';
import { describeDatabase, runTask } from '../data/run-task';

function choosePath(given = '.'): string {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const path = resolve(isFolder ? join(given, `bleep-${time}Z.jsonl.gz`) : given);
  if (existsSync(path)) throw new SetupError(`${path} already exists, so choose another name or delete it.`);
  return path;
}

function explain(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ECONNRESET') {
    return new SetupError('The database stopped during the backup, so try again.', { temporary: true });
  }
  return syscall
    ? new SetupError(`${path} cannot be written (${code}), so check its folder and the disk.`)
    : error;
}

export async function backup(file?: string): Promise<void> {
  const config = loadConfig('data');
  const path = choosePath(file);
  // Under another name until it is whole, so that half a backup is never taken for one.
  const partial = `${path}.${process.pid}.partial`;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      rmSync(partial, { force: true });
      process.kill(process.pid, signal);
    });
  }
  const output = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
  try {
    await once(output, 'open');
    await runTask(config, 'backup', output);
    await rename(partial, path);
  } catch (error) {
    output.destroy();
    await rm(partial, { force: true }).catch(() => {});
    throw explain(error, path);
  }
  console.log(
    `Backed up ${describeDatabase(config)} to ${path} (${Math.ceil(output.bytesWritten / 1024)} KB).`,
  );
}
