// Bleep's own tables and functions, in a database that may hold another program's as well.
import type { TransactionSql } from 'postgres';

const KINDS = ['table', 'function'] as const;
export type OwnedKind = (typeof KINDS)[number];

/** The comment by which a release knows what a later one has added. */
const MARK = 'Made by Bleep';

/** What these migrations make and do not drop again, in the order of its making. */
export function namesMadeBy(kind: OwnedKind, migrations: readonly string[]): string[] {
  const statement = new RegExp(`\\b(create|drop) ${kind} (\\w+)`, 'g');
  const names = new Set<string>();
  for (const [, verb, name = ''] of migrations.join('\n').matchAll(statement)) {
    if (verb === 'create') names.add(name);
    else names.delete(name);
  }
  return [...names];
}

export async function markOwned(tx: TransactionSql, migration: string): Promise<void> {
  for (const kind of KINDS)
    for (const name of namesMadeBy(kind, [migration]))
      await tx.unsafe(`comment on ${kind} ${name} is '${MARK}'`);
}

export async function readMarked(tx: TransactionSql, kind: OwnedKind): Promise<string[]> {
  const rows = await tx<{ name: string }[]>`
    select name from (
      select 'table' as kind, relname::text as name, relnamespace as place, obj_description(oid, 'pg_class') as mark
      from pg_class where relkind = 'r'
      union all
      select 'function', proname::text, pronamespace, obj_description(oid, 'pg_proc') from pg_proc
    ) objects
    where place = (select oid from pg_namespace where nspname = current_schema()) and kind = ${kind} and mark = ${MARK}`;
  return rows.map(({ name }) => name);
}
