import { dirname } from 'node:path';
import { backupFolder, DamagedDatabaseError, SetupError } from '@bleep/core';
import type { Config } from '../config/config';

const WINDOWS = process.platform === 'win32';

function quote(word: string): string {
  if (/^[\w./:=@+-]+$/.test(word)) return word;
  return WINDOWS ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/**
 * How to restore `file`, ending in a line that can be pasted into any folder's shell. It spells out this very
 * program, since `bleep` is on the PATH of few installations.
 */
export function howToRestore(config: Config, file: string, ...flags: string[]): string {
  const root = config.sandbox ? dirname(config.dataDirectory) : config.dataDirectory;
  const program = [WINDOWS ? 'node' : process.execPath, ...process.execArgv, process.argv[1] ?? ''];
  // The folder gives the command its .env file. What came from the environment has to be given again.
  const command = [
    `cd ${quote(process.cwd())} &&`,
    ...(process.env.DATA_DIR && !WINDOWS ? [`DATA_DIR=${quote(root)}`] : []),
    ...[...program, 'restore', file, ...flags].map(quote),
  ];
  const token = process.env.DISCORD_TOKEN ? ' and with its DISCORD_TOKEN set' : '';
  return `run "bleep restore" as Bleep's user${token}:\n  ${command.join(' ')}`;
}

/** For a `catch`: has a database that will not open name its newest backup, and the command that restores it. */
export const offerBackup =
  (config: Config) =>
  async (error: unknown): Promise<never> => {
    if (!(error instanceof DamagedDatabaseError)) throw error;
    const [newest] = await backupFolder(config)
      .list()
      .catch(() => []);
    if (!newest) throw error;
    throw new SetupError(
      `${error.fault}.\nIts newest backup is ${newest.path}.\nTo go back to it, which keeps the damaged files, ${howToRestore(config, newest.path)}`,
    );
  };
