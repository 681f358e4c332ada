import { PostgresError, type TransactionSql } from 'postgres';
import type { Database } from '../storage/database';
import {
  applyMigrations,
  changeSchema,
  readSchemaVersion,
  refuseNewerSchema,
  SCHEMA_VERSION,
} from '../storage/migrate';
import { type OwnedKind, readMarked } from '../storage/owned';
import { type Cipher, createCipher } from '../support/cipher';
import { SetupError } from '../support/setup-error';
import { clearErasureMark } from './automatic/pending-erasure';
import { migrationsUpTo, ownedNames, useExactText } from './catalogue';
import { type BackupSummary, damaged, decode, type Entry, type Heading, tooNew } from './format';
import { beginTable } from './load-table';
import { readLines } from './read-lines';
import type { BackupOptions } from './write';

export interface RestoreOptions extends BackupOptions {
  secretKey: string;
  /** Delete what the database holds. Without it, one that knows any server is refused. */
  replace?: boolean;
  /** `false` leaves it at the backup's schema, for the release that made the backup. Default: `true`. */
  migrate?: boolean;
  /** As in `DatabaseOptions`. */
  schema?: string | undefined;
}

/** SQLSTATE classes for a value that does not fit its column, or breaks a constraint. */
const BAD_DATA = /^2[23]/;

function requireSuitable(heading: Heading, { sandbox }: RestoreOptions): void {
  if (heading.schema > SCHEMA_VERSION) throw tooNew();
  // The bot would find itself in none of the backup's servers, and delete them all.
  if (heading.sandbox === sandbox) return;
  throw new SetupError(
    heading.sandbox
      ? 'That backup is of the sandbox, so restore it with no DISCORD_TOKEN set.'
      : 'That backup is of a real installation, so set its DISCORD_TOKEN before restoring it.',
  );
}

/** A running process would keep its cached rules, and write counts for rows that are gone. */
async function requireAlone(tx: TransactionSql): Promise<void> {
  const others = await tx`
    select from pg_stat_activity
    where datname = current_database() and application_name = current_setting('application_name')
      and pid <> pg_backend_pid()`;
  if (others.count > 0)
    throw new SetupError(
      "Bleep is running on this database, so stop every process first. PgBouncer's idle connections look the same, so restore through PostgreSQL's own address.",
    );
}

async function dropEverything(tx: TransactionSql, replace: boolean): Promise<void> {
  const version = await readSchemaVersion(tx);
  if (version === 0) return;
  if (!replace) {
    refuseNewerSchema(version);
    if ((await tx`select from guilds union all select from config_backups limit 1`).count > 0)
      throw new SetupError('This database already holds data, so add --replace to delete that and restore.');
  }
  // A newer release may have added some, and dropped others.
  const namesOf = async (kind: OwnedKind) => [
    ...new Set([...ownedNames(kind, version), ...(await readMarked(tx, kind))]),
  ];
  const functions = await namesOf('function');
  await tx`drop table if exists ${tx(['schema_migrations', ...(await namesOf('table'))])}`;
  for (const name of functions) await tx`drop function if exists ${tx(name)}`;
}

async function load(tx: TransactionSql, entries: AsyncIterable<Entry>, tables: string[], cipher: Cipher) {
  const waiting = new Set(tables);
  const rows: BackupSummary['rows'] = {};
  let current: Awaited<ReturnType<typeof beginTable>> | undefined;
  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      if (!current) throw damaged();
      await current.add(entry);
      continue;
    }
    if (current) rows[current.name] = await current.finish();
    if (!waiting.delete(entry.table)) throw damaged();
    current = await beginTable(tx, entry, cipher);
  }
  if (current) rows[current.name] = await current.finish();
  if (waiting.size > 0) throw damaged();
  return rows;
}

/**
 * Replaces the database with a backup, in one transaction. The rows go into the schema that they were written
 * for and are then migrated, so a backup of any earlier release opens.
 */
export async function restoreBackup(
  { sql, kind }: Database,
  input: AsyncIterable<Uint8Array>,
  options: RestoreOptions,
): Promise<BackupSummary> {
  const { heading, entries } = await decode(readLines(input));
  requireSuitable(heading, options);
  try {
    const rows = await changeSchema(sql, kind === 'postgres' ? options.schema : undefined, async (tx) => {
      if (kind === 'postgres') await requireAlone(tx);
      await useExactText(tx);
      await dropEverything(tx, options.replace ?? false);
      await applyMigrations(tx, migrationsUpTo(heading.schema));
      const loaded = await load(
        tx,
        entries,
        ownedNames('table', heading.schema),
        createCipher(options.secretKey),
      );
      if (options.migrate ?? true) await applyMigrations(tx);
      // A backup that was taken for an erasure holds its mark, which would have every other backup deleted.
      await clearErasureMark(tx);
      return loaded;
    });
    return { createdAt: heading.createdAt, schema: heading.schema, rows };
  } catch (error) {
    throw error instanceof PostgresError && BAD_DATA.test(error.code) ? damaged() : error;
  }
}
