import { backupFolder, type Database, type Logger, openDatabase, openWithBackups } from '@bleep/core';
import type { Config } from '../config/config';
import { howToRestore, offerBackup } from './recovery';

/** Opens and migrates the database of a process that serves. */
export function openForServing(config: Config, logger: Logger): Promise<Database> {
  if (config.database.url) return openDatabase(config.database);
  const warnOfLoss = (backup: string) =>
    logger.warn(
      `The database is new and empty, but an earlier one left backups. To go back to the newest, stop Bleep and ${howToRestore(config, backup, '--replace')}\n`,
    );
  return openWithBackups(config.database.directory, backupFolder(config), warnOfLoss).catch(
    offerBackup(config),
  );
}
