import { PostgresError, type Sql } from 'postgres';
import { SetupError } from '../setup-error';

const ROLL_BACK = new Error('Only a trial');

/** Writes a row and takes it back. Rejects with a `SetupError` if the database only reads. */
export async function tryWrite(sql: Sql): Promise<void> {
  try {
    await sql.begin(async (tx) => {
      await tx`insert into guilds (id) values ('0') on conflict do nothing`;
      throw ROLL_BACK;
    });
  } catch (error) {
    if (error === ROLL_BACK) return;
    if (!(error instanceof PostgresError)) throw error;
    throw new SetupError(
      `The database refuses writes (${error.message}), so check that its disk has room, that it is no read-only replica, and that its user owns the tables.`,
    );
  }
}
