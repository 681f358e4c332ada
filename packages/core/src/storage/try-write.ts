import { randomBytes } from 'node:crypto';
import { PostgresError, type Sql } from 'postgres';
import { SetupError } from '../support/setup-error';

/** More than the room that is left in the pages that a table already has, so that a full disk shows. */
const TRIAL_BYTES = 256 * 1024;
const ROLL_BACK = new Error('Only a trial');

/** Writes a row and takes it back. Rejects with a `SetupError` if the database only reads. */
export async function tryWrite(sql: Sql): Promise<void> {
  try {
    await sql.begin(async (tx) => {
      const filler = randomBytes(TRIAL_BYTES / 2).toString('hex');
      await tx`insert into error_logs (source, message, created_at) values ('doctor', ${filler}, now())`;
      throw ROLL_BACK;
    });
  } catch (error) {
    if (error === ROLL_BACK) return;
    if (!(error instanceof PostgresError))
      throw new SetupError('The database does not answer, so try again in a moment.');
    throw new SetupError(
      `The database refuses writes (${error.message}), so check that its disk has room, that it is no read-only replica, and that its user owns the tables.`,
    );
  }
}
