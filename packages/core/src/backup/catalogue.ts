import type { TransactionSql } from 'postgres';
import { migrations } from '../storage/migrations/index';
import { namesMadeBy, type OwnedKind } from '../storage/owned';

export const migrationsUpTo = (version: number) => migrations.filter((step) => step.version <= version);

/**
 * Bleep's own tables or functions at a schema version, in the order of their making, which is one that foreign
 * keys accept. They are read from the migrations, because the database may hold another program's as well.
 */
export const ownedNames = (kind: OwnedKind, version: number): string[] =>
  namesMadeBy(
    kind,
    migrationsUpTo(version).map(({ sql }) => sql),
  );

export interface Column {
  name: string;
  type: string;
  /** The sequence behind a generated id. */
  sequence: string | null;
}

export function readColumns(tx: TransactionSql, table: string): Promise<Column[]> {
  return tx<Column[]>`
    select attname::text as name, format_type(atttypid, atttypmod) as type,
      pg_get_serial_sequence(${table}, attname) as sequence
    from pg_attribute
    where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    order by attnum`;
}

/** Values are carried as text, so their form must not depend on how either server is configured. */
export async function useExactText(tx: TransactionSql): Promise<void> {
  await tx`
    set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres'; set local extra_float_digits = 3;
    set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`.simple();
}
