import { PostgresError, type Sql, type TransactionSql } from 'postgres';
import { SetupError } from '../support/setup-error';
import { migrations, SCHEMA_VERSION } from './migrations/index';
import { markOwned } from './owned';

export { SCHEMA_VERSION };

type Migrations = readonly { version: number; name: string; sql: string }[];

/** The advisory lock that migrating processes queue on: "bleep" in ASCII. */
const LOCK_KEY = 0x62_6c_65_65_70;
/** SQLSTATEs: no privilege, and no schema that the user may use. */
const NOT_ALLOWED = ['42501', '3F000'];

const newest = (steps: Migrations) => Math.max(0, ...steps.map((step) => step.version));

/** The version of the stored schema, or 0 in a new database. */
export async function readSchemaVersion(sql: Sql | TransactionSql): Promise<number> {
  const [table] = await sql`select to_regclass('schema_migrations') is not null as present`;
  if (!table?.present) return 0;
  const [row] = await sql<
    { version: number | null }[]
  >`select max(version) as version from schema_migrations`;
  return row?.version ?? 0;
}

export function refuseNewerSchema(stored: number, known = SCHEMA_VERSION): void {
  if (stored <= known) return;
  throw new SetupError(
    `The database was last used by a newer Bleep (schema ${stored}, this one knows ${known}), so upgrade Bleep or go back with "bleep restore --replace" and a backup from before the upgrade.`,
  );
}

/** A bot of a schema before this can store nothing in it, and would delete messages with no record. */
const FIRST_WITH_STEPS = 11;
const FIRST_WITH_SHARDS = 3;

async function refuseRunningBots(tx: TransactionSql): Promise<void> {
  const stored = await readSchemaVersion(tx);
  if (stored < FIRST_WITH_SHARDS || stored >= FIRST_WITH_STEPS) return;
  if (!(await tx`select from shards where seen_at > now() - interval '45 seconds'`).count) return;
  throw new SetupError(
    'An older Bleep is running on this database, and could not write to it after this upgrade, so stop all its processes first. One that was killed counts for 45 seconds.',
    { temporary: true },
  );
}

/** Applies the steps that the database lacks, inside `changeSchema`. */
export async function applyMigrations(tx: TransactionSql, steps: Migrations = migrations): Promise<void> {
  const stored = await readSchemaVersion(tx);
  refuseNewerSchema(stored, newest(steps));
  if (stored === 0) {
    await tx`
      create table if not exists schema_migrations (
        version integer primary key,
        name text not null,
        applied_at timestamptz not null default now()
      )`;
  }
  const pending = steps.filter((step) => step.version > stored).sort((a, b) => a.version - b.version);
  for (const { version, name, sql } of pending) {
    await tx.unsafe(sql).simple();
    await markOwned(tx, sql);
    await tx`insert into schema_migrations (version, name) values (${version}, ${name})`;
  }
}

/** Runs `work` in a transaction that holds off every other change of the schema. */
export async function changeSchema<T>(
  sql: Sql,
  schema: string | undefined,
  work: (tx: TransactionSql) => Promise<T>,
): Promise<T> {
  try {
    const { result } = await sql.begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(${LOCK_KEY}::bigint)`;
      if (schema) await tx`create schema if not exists ${tx(schema)}`;
      return { result: await work(tx) };
    });
    return result;
  } catch (error) {
    if (!(error instanceof PostgresError && NOT_ALLOWED.includes(error.code))) throw error;
    throw new SetupError(
      'The user in DATABASE_URL may not create tables, so make it the owner of its database.',
    );
  }
}

/** Brings the schema up to date, all or nothing. Any number of processes may call it at once, if it `isShared`. */
export function migrate(
  sql: Sql,
  { schema, steps, isShared }: { schema?: string | undefined; steps?: Migrations; isShared?: boolean } = {},
): Promise<void> {
  return changeSchema(sql, schema, async (tx) => {
    if (isShared) await refuseRunningBots(tx);
    await applyMigrations(tx, steps);
  });
}
