import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { TransactionSql } from 'postgres';
import { PRODUCT_VERSION } from '../shared';
import type { Database } from '../storage/database';
import { readSchemaVersion, refuseNewerSchema } from '../storage/migrate';
import { createCipher } from '../support/cipher';
import { ownedNames, readColumns, useExactText } from './catalogue';
import {
  type Entry,
  encode,
  FORMAT,
  FORMAT_VERSION,
  type Heading,
  type Row,
  type TableHeading,
} from './format';
import { opener } from './sealed-rows';

export interface BackupOptions {
  /** Without it, configuration backups stay encrypted, and open only under the key that they have now. */
  secretKey?: string;
  /** Whether the database is the sandbox's. */
  sandbox: boolean;
}

/** A configuration backup or a history entry can be megabytes; every other row is small. */
const batchRows = (table: string) => (table.startsWith('config_') ? 20 : 2_000);

async function describeTable(tx: TransactionSql, table: string): Promise<TableHeading> {
  const columns = await readColumns(tx, table);
  const counters: TableHeading['counters'] = {};
  for (const { name, sequence } of columns) {
    if (!sequence) continue;
    const [counter] = await tx.unsafe(`select last_value::text from ${sequence} where is_called`);
    if (counter) counters[name] = counter.last_value;
  }
  return { table, columns: columns.map(({ name }) => name), counters };
}

async function* readAll(tx: TransactionSql, heading: Heading, secretKey: string | undefined) {
  const cipher = secretKey && createCipher(secretKey);
  yield [heading];
  for (const table of ownedNames('table', heading.schema)) {
    const described = await describeTable(tx, table);
    const open = cipher ? opener(described, cipher) : (row: Row) => row;
    yield [described];
    const query = tx.unsafe(`select ${described.columns.map((name) => `"${name}"::text`)} from "${table}"`);
    for await (const rows of query.values().cursor(batchRows(table))) {
      yield rows.map((row): Entry => open(row as Row));
    }
  }
}

/** Streams the whole database, as it is at one instant, to `output`. Other processes may go on writing. */
export async function writeBackup(
  { sql }: Database,
  output: Writable,
  options: BackupOptions,
): Promise<void> {
  await sql.begin('isolation level repeatable read, read only', async (tx) => {
    const schema = await readSchemaVersion(tx);
    refuseNewerSchema(schema);
    await useExactText(tx);
    const heading: Heading = {
      format: FORMAT,
      version: FORMAT_VERSION,
      schema,
      product: PRODUCT_VERSION,
      createdAt: new Date().toISOString(),
      sandbox: options.sandbox,
    };
    await pipeline(encode(readAll(tx, heading, options.secretKey)), createGzip(), output);
  });
}
