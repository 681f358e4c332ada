import { existsSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileTime, partialPath, SetupError, writeAtomically } from '@bleep/core';
import { loadConfig } from '../config/config';
import { describeDatabase, runTask } from '../data/run-task';

function choosePath(given = '.'): string {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const path = resolve(isFolder ? join(given, `bleep-${fileTime(new Date())}.jsonl.gz`) : given);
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
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      rmSync(partialPath(path), { force: true });
      process.kill(process.pid, signal);
    });
  }
  const bytes = await writeAtomically(path, (output) => runTask(config, 'backup', output)).catch((error) => {
    throw explain(error, path);
  });
  console.log(`Backed up ${describeDatabase(config)} to ${path} (${Math.ceil(bytes / 1024)} KB).`);
}
