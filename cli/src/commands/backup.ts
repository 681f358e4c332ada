import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { createFolder, fileTime, partialPath, SetupError, writeAtomically } from '@bleep/core';
import { type Config, findConfig } from '../config/config';
import { describeDatabase, runTask } from '../data/run-task';

function choosePath(given: string): string {
  const isFolder = /[\\/]$/.test(given) || statSync(given, { throwIfNoEntry: false })?.isDirectory();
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
    ? new SetupError(`${path} cannot be written (${code}), so check where it leads, and the disk.`)
    : error;
}

async function toFile(config: Config, given: string): Promise<void> {
  const path = choosePath(given);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      rmSync(partialPath(path), { force: true });
      process.kill(process.pid, signal);
    });
  }
  createFolder(dirname(path));
  const bytes = await writeAtomically(path, (output) => runTask(config, 'backup', output));
  console.log(`Backed up ${describeDatabase(config)} to ${path} (${Math.ceil(bytes / 1024)} KB).`);
}

async function toStandardOutput(config: Config): Promise<void> {
  if (process.stdout.isTTY) throw new SetupError('A backup is not text, so pipe it to a program or a file.');
  // A task ends its output, and standard output must stay open. A write that fails must fail the backup.
  const output = new Writable({ write: (chunk, _encoding, done) => process.stdout.write(chunk, done) });
  await runTask(config, 'backup', output);
}

export async function backup(target = '.'): Promise<void> {
  const config = findConfig();
  await (target === '-' ? toStandardOutput(config) : toFile(config, target)).catch((error) => {
    throw explain(error, target === '-' ? 'Standard output' : resolve(target));
  });
}
