import { TZDate } from '@date-fns/tz';
import { stringify } from 'csv-stringify/sync';
import { format as formatDate } from 'date-fns';
import { type LogFilter, Refusal, type Violation } from '../shared';
import type { Log } from './logs';
import { checkTimeZone } from './time';

export const EXPORT_FORMATS = ['csv', 'detailed-csv', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface LogExport {
  name: string;
  contentType: string;
  /** Produced as it is read. */
  body: AsyncGenerator<string>;
}

type Columns = Record<string, (entry: Violation) => string | number>;

/** A spreadsheet keeps 15 digits of a number. The apostrophe makes the id text. */
const asText = (id: string | null) => (id ? `'${id}` : '');

const COLUMNS: Columns = {
  Timestamp: (entry) => entry.timestamp,
  Username: (entry) => entry.username,
  'User ID': (entry) => asText(entry.user_id),
  Channel: (entry) => entry.channel_name,
  'Blocked Words': (entry) => entry.blocked_words.join('; '),
  'Action Taken': (entry) => entry.action_taken,
};

const DETAILED_COLUMNS: Columns = {
  ...COLUMNS,
  'Channel ID': (entry) => asText(entry.channel_id),
  'User Violation Count': (entry) => entry.strike_count,
  Severity: (entry) => entry.severity,
  Context: (entry) => entry.context,
  'Pardoned At': (entry) => entry.pardoned_at ?? '',
};

/** Where the list separator is a semicolon, an unquoted "a; =1+1" would split and leave a formula. */
const CSV = { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t\r\n]/ } as const;

async function* csv(columns: Columns, batches: AsyncIterable<Violation[]>): AsyncGenerator<string> {
  const cells = Object.values(columns);
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  yield stringify([Object.keys(columns)], { ...CSV, bom: true });
  for await (const batch of batches)
    yield stringify(
      batch.map((entry) => cells.map((cell) => cell(entry))),
      CSV,
    );
}

function toRecord(entry: Violation) {
  return {
    id: entry.id,
    timestamp: entry.timestamp,
    user_id: entry.user_id,
    username: entry.username,
    channel_id: entry.channel_id,
    channel_name: entry.channel_name,
    blocked_words: entry.blocked_words,
    action_taken: entry.action_taken,
    user_violation_count: entry.strike_count,
    severity: entry.severity,
    context: entry.context,
    pardoned_at: entry.pardoned_at,
    strikes_added: entry.strikes_added,
    appealed_at: entry.appealed_at,
    pardoned_by: entry.pardoned_by,
    declined_at: entry.declined_at,
    declined_by: entry.declined_by,
    typed: entry.typed,
    confidence: entry.confidence,
    confirmed_at: entry.confirmed_at,
    confirmed_by: entry.confirmed_by,
    lists: entry.lists,
  };
}

async function* json(batches: AsyncIterable<Violation[]>): AsyncGenerator<string> {
  yield '[';
  let separator = '\n';
  for await (const batch of batches) {
    yield separator + batch.map((entry) => JSON.stringify(toRecord(entry))).join(',\n');
    separator = ',\n';
  }
  yield '\n]\n';
}

/** Refuses a bad filter before the first byte. */
export async function exportLog(
  log: Log,
  now: Date,
  format: ExportFormat,
  filter: LogFilter = {},
): Promise<LogExport> {
  if (!EXPORT_FORMATS.includes(format))
    throw new Refusal('invalid', `format: must be one of ${EXPORT_FORMATS.join(', ')}`);
  const today = formatDate(new TZDate(now, checkTimeZone(filter.timeZone)), 'yyyy-MM-dd');
  const name = `violation-logs-${today}`;
  const batches = await log.batches(filter);
  if (format === 'json')
    return { name: `${name}.json`, contentType: 'application/json', body: json(batches) };
  const body = csv(format === 'csv' ? COLUMNS : DETAILED_COLUMNS, batches);
  return {
    name: `${name}${format === 'csv' ? '' : '-detailed'}.csv`,
    contentType: 'text/csv; charset=utf-8',
    body,
  };
}
