import { CsvError, parse } from 'csv-parse/sync';
import { quoted } from '../../shared';
import { type Collector, unknownLayout } from './collector';
import type { Line } from './lines';

const DELIMITERS = ['\t', ',', ';', '|'];
/** The rows that decide whether it is a table. */
const SAMPLE_ROWS = 200;
/** How many lines a quoted cell may run over. */
const CELL_LINES = 10;
/** How far down a header row may be, under titles that look like entries. */
const HEADER_ROWS = 6;
const TOTAL = /^(?:(?:grand|sub) ?)?totals?:?$/i;
const LONGEST_ROW = 20_000;

/** Names of the column, or of the JSON field, that holds the entries. The likeliest first. */
const ENTRY_NAMES = [
  /^(?:(?:bad|banned|blocked|swear|curse|filtered|allowed|offensive) ?)?(?:word|term|keyword|phrase)s?(?: or phrase)?$/,
  /^(?:text|entry|lemma|ngram|profanity|swear|slur|expression|pattern|regex|wort|mot|palabra|palavra)$/,
];
const OTHER_NAME =
  /\b(?:id|index|no|category|type|kind|tags?|severity|level|rating|score|weight|rank|count|frequency|lang|language|locale|notes?|comments?|description|meaning|definition|reason|action|replacement|source|date|added)\b/;
/** A value that says something about an entry. */
const ATTRIBUTE = /^(?:[-+]?\d[\d.,:/-]*%?|true|false|yes|no|mild|moderate|medium|strong|severe|low|high)$/i;

const toName = (cell: string) =>
  cell
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

/** Which of these column or field names is that of the entries, or -1. */
export function findEntryName(names: string[]): number {
  const places = ENTRY_NAMES.map((known) => names.findIndex((name) => known.test(toName(name))));
  return places.find((place) => place >= 0) ?? -1;
}

function parseRow(text: string, delimiter: string, isLenient = true): string[] | undefined {
  if (text.length > LONGEST_ROW) return undefined;
  // A Markdown table has bars at both ends.
  const row = delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  if (!row.includes('"')) return row.split(delimiter).map((cell) => cell.trim());
  try {
    const rows = parse(row, { delimiter, relax_quotes: isLenient, trim: true });
    return rows.length === 1 ? rows[0] : undefined;
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Row by row, so that a stray quote costs one row and not all that follow. */
function* readRows(lines: Line[], delimiter: string): Generator<{ line: Line; cells?: string[] }> {
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    let cells = parseRow(line.text, delimiter);
    for (let more = 1; !cells && more < CELL_LINES && index + more < lines.length; more++) {
      const joined = lines.slice(index, index + more + 1).map(({ text }) => text);
      const whole = parseRow(joined.join('\n'), delimiter, false);
      if (!whole) continue;
      cells = whole;
      index += more;
    }
    yield { line, cells };
  }
}

/** Numbers, grades, or a few labels that come again and again. */
function describesEntries(values: string[]): boolean {
  const filled = values.filter(Boolean);
  if (filled.filter((value) => ATTRIBUTE.test(value)).length >= filled.length * 0.9) return true;
  return filled.length >= 3 && new Set(filled).size <= Math.ceil(filled.length / 3);
}

export interface Table {
  delimiter: string;
  /** -1 when it is a table, but no column can be told to hold the entries. */
  column: number;
  /** The place of the header row among the lines, or -1 without one. */
  header: number;
}

const otherNames = (cells: string[]) => cells.filter((cell) => OTHER_NAME.test(toName(cell)));

/** A row that names the entries' column, and of which enough else is names: a long list has "slur" and "date" too. */
function findByNames(lines: Line[], delimiter: string): Table | undefined {
  for (const [header, { text }] of lines.slice(0, HEADER_ROWS).entries()) {
    const cells = parseRow(text, delimiter) ?? [];
    const column = findEntryName(cells);
    const others = cells.filter(Boolean).length - 1;
    const needed = header === lines.length - 1 ? others : others / 3;
    if (column >= 0 && others > 0 && otherNames(cells).length >= needed) return { delimiter, column, header };
  }
  return undefined;
}

/** Rows of one length, with a header or with a column that describes the entries. */
function findByShape(lines: Line[], delimiter: string): Table | undefined {
  if (!lines[0]?.text.includes(delimiter)) return undefined;
  const rows = [...readRows(lines.slice(0, SAMPLE_ROWS), delimiter)].map(({ cells }) => cells ?? []);
  const [first = [], ...rest] = rows;
  if (first.length < 2) return undefined;
  const named = findEntryName(first);
  const isRegular =
    rest.length > 0 && rest.filter((row) => row.length === first.length).length >= rest.length * 0.8;
  if (!isRegular) return undefined;
  if (named >= 0) return { delimiter, column: named, header: 0 };
  const columns = first.map((_, index) => rest.map((row) => row[index] ?? ''));
  const isAttribute = (value: string) => ATTRIBUTE.test(value);
  const hasHeader =
    otherNames(first).length * 2 >= first.length ||
    columns.some((values, index) => values.every(isAttribute) && !isAttribute(first[index] ?? ''));
  const filled = [...columns.keys()].filter((index) => first[index] || columns[index]?.some(Boolean));
  const candidates = filled.filter((index) => {
    const [name = '', values = []] = [first[index], columns[index]];
    if (!hasHeader) return !describesEntries([name, ...values]);
    return !OTHER_NAME.test(toName(name)) && !describesEntries(values);
  });
  // Without a header, or a column that describes the entries, it is entries between commas.
  if (!hasHeader && (candidates.length === filled.length || !candidates.length)) return undefined;
  return { delimiter, column: candidates[0] ?? -1, header: hasHeader ? 0 : -1 };
}

/** Whether the lines are a table with the entries in one column, and not entries between commas. */
export function findTable(lines: Line[]): Table | undefined {
  return [findByNames, findByShape]
    .flatMap((find) => DELIMITERS.map((delimiter) => find(lines, delimiter)))
    .find(Boolean);
}

export function readTable(lines: Line[], { delimiter, column, header }: Table, found: Collector): void {
  if (column < 0) throw unknownLayout('No column of that table holds the entries. Name one "word".');
  for (const { number, text } of lines.slice(0, Math.max(0, header))) found.passOver(number, 'A title', text);
  for (const { line, cells } of readRows(lines.slice(Math.max(0, header)), delimiter)) {
    const entry = cells?.[column];
    if (line.text === lines[header]?.text) found.passOver(line.number, 'The header row', line.text);
    else if (line === lines.at(-1) && cells?.some((cell) => TOTAL.test(cell)))
      found.passOver(line.number, 'A total', line.text);
    else if (entry !== undefined) found.add(entry, line.number);
    else {
      const cause = cells ? 'has too few columns' : 'has a quote that is never closed, or is far too long';
      found.skip(line.number, `The row ${quoted(line.text)} ${cause}.`);
    }
  }
}
