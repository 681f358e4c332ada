import { isCorruption } from '../../storage/corruption';
import { openDatabase } from '../../storage/database';
import { describeError } from '../../support/logger';
import { SetupError } from '../../support/setup-error';
import type { BackupFolder } from './folder';

/**
 * Opens the embedded database, and backs it up before any migration. If it is new although there are backups,
 * they are set aside, so that backups of an empty database never replace them, and `onLost` gets the newest.
 */
export function openWithBackups(directory: string, folder: BackupFolder, onLost: (backup: string) => void) {
  return openDatabase({ directory }, async (database, version) => {
    if (version === 0) {
      const newest = await folder.setAsideAll(new Date());
      if (newest) onLost(newest);
      return;
    }
    await folder.save(database, `schema-${version}`, new Date()).catch((error) => {
      if (isCorruption(error)) throw error;
      throw new SetupError(
        `The database was not migrated, because it could not be backed up first (${describeError(error).message}), so check that ${folder.directory} can be written and has room.`,
      );
    });
  });
}
