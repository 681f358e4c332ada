import type { TransactionSql } from 'postgres';
import type { Cipher } from '../support/cipher';
import { readColumns } from './catalogue';
import { damaged, type Row, type TableHeading } from './format';
import { sealer } from './sealed-rows';

const BATCH_LENGTH = 1024 * 1024;

/** Fills one empty table, in batches. Every name in its SQL comes from the database, none from the file. */
export async function beginTable(tx: TransactionSql, heading: TableHeading, cipher: Cipher) {
  const table = tx(heading.table);
  const known = await readColumns(tx, heading.table);
  const columns = heading.columns.flatMap((name) => known.filter((column) => column.name === name));
  if (columns.length !== heading.columns.length) throw damaged();
  const insert = `
    insert into "${heading.table}" (${columns.map(({ name }) => `"${name}"`)}) overriding system value
    select ${columns.map(({ type }, index) => `(cells->>${index})::${type}`)}
    from jsonb_array_elements($1::text::jsonb) cells`;

  // The backup holds the statistics too, which outlive their violations: the triggers would count them again.
  await tx`alter table ${table} disable trigger user`;
  const seal = sealer(heading, cipher);
  let batch: string[] = [];
  let length = 0;
  let rows = 0;

  async function flush(): Promise<void> {
    if (batch.length > 0) await tx.unsafe(insert, [`[${batch}]`]);
    batch = [];
    length = 0;
  }

  return {
    name: heading.table,

    async add(row: Row): Promise<void> {
      if (row.length !== columns.length || row.some((cell) => cell !== null && typeof cell !== 'string')) {
        throw damaged();
      }
      const json = JSON.stringify(seal(row));
      batch.push(json);
      length += json.length;
      rows++;
      if (length >= BATCH_LENGTH) await flush();
    },

    /** Returns how many rows it took. */
    async finish(): Promise<number> {
      await flush();
      await tx`alter table ${table} enable trigger user`;
      for (const { name, sequence } of columns) {
        const last = heading.counters[name];
        if (sequence && last) await tx`select setval(${sequence}::text::regclass, ${last}::bigint)`;
      }
      await tx`analyze ${table}`;
      return rows;
    },
  };
}
