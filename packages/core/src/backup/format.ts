import { createHash } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from '../support/setup-error';

/*
 * A backup is gzipped JSON Lines: a heading; for each table a description and then its rows; and a checksum.
 * A row is an array of its columns in PostgreSQL's own text form, which loses nothing of any type.
 */

export const FORMAT = 'bleep-backup';
export const FORMAT_VERSION = 1;

const heading = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  /** The version of the database schema that the rows fit. */
  schema: z.int().min(1),
  product: z.string(),
  createdAt: z.string(),
  sandbox: z.boolean(),
});

const table = z.object({
  table: z.string(),
  columns: z.array(z.string()).min(1),
  /** The last value of each generated id. The rows cannot tell it, as the newest may have been deleted. */
  counters: z.record(z.string(), z.string()),
});

export type Heading = z.infer<typeof heading>;
export type TableHeading = z.infer<typeof table>;
export type Row = (string | null)[];
export type Entry = TableHeading | Row;

export interface BackupSummary {
  createdAt: string;
  schema: number;
  rows: Record<string, number>;
}

export const notABackup = () =>
  new SetupError('That file is not a Bleep backup, so choose one that "bleep backup" wrote.');

export const damaged = () =>
  new SetupError(
    'That backup is damaged, edited or incomplete and nothing was restored, so use another copy.',
  );

export const tooNew = () => new SetupError('That backup was made by a newer Bleep, so upgrade Bleep first.');

/** The lines of a backup, a batch at a time, closed by their checksum. */
export async function* encode(batches: AsyncIterable<(Heading | Entry)[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const batch of batches) {
    const text = batch.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

function parseJson(line: string | undefined): unknown {
  try {
    return JSON.parse(line ?? '');
  } catch {
    return undefined;
  }
}

function parseHeading(line: string | undefined): Heading {
  const given = z
    .object({ format: z.literal(FORMAT), version: z.int() })
    .loose()
    .safeParse(parseJson(line));
  if (!given.success) throw notABackup();
  if (given.data.version > FORMAT_VERSION) throw tooNew();
  const { data } = heading.safeParse(given.data);
  if (!data) throw damaged();
  return data;
}

/** `entries` throws at its end unless everything arrived unchanged, so commit nothing before then. */
export async function decode(lines: AsyncGenerator<string>) {
  const first: string | undefined = (await lines.next()).value;
  const hash = createHash('sha256').update(`${first}\n`);

  async function* entries(): AsyncGenerator<Entry> {
    let checked = false;
    for await (const line of lines) {
      const value = parseJson(line);
      if (checked || typeof value !== 'object' || value === null) throw damaged();
      if ('sha256' in value) {
        if (value.sha256 !== hash.digest('hex')) throw damaged();
        checked = true;
        continue;
      }
      hash.update(`${line}\n`);
      const entry = Array.isArray(value) ? (value as Row) : table.safeParse(value).data;
      if (!entry) throw damaged();
      yield entry;
    }
    if (!checked) throw damaged();
  }

  return { heading: parseHeading(first), entries: entries() };
}
