import { PostgresError } from 'postgres';
import { SetupError } from '../support/setup-error';

/** SQLSTATEs: internal errors, damaged data and indexes, and files that are missing or cannot be read. */
const CORRUPTION = /^(XX...|58P01|58030)$/;

export const isCorruption = (error: unknown): error is PostgresError =>
  error instanceof PostgresError && CORRUPTION.test(error.code);

/** The embedded database's files cannot be used. */
export class DamagedDatabaseError extends SetupError {
  /** The message without its advice, for a caller that has better. */
  readonly fault: string;

  constructor(directory: string, reason: string) {
    const fault = `The database in ${directory} could not be opened (${reason})`;
    super(`${fault}, so check the disk, or restore a backup.`);
    this.fault = fault;
  }
}
