import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isRefusal, readText, SetupError } from '@bleep/core';

/** Notepad and TextEdit add the second name's ending without showing it. */
const FILE_NAMES = ['.env', '.env.txt'];
const MAX_BYTES = 1024 * 1024;

/** A line may begin as it would in a shell: `export`, cmd's `set` or PowerShell's `$env:`. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*(?:=|:\s)\s*(.*)$/i;
const OPENING_QUOTE = /^["'`“”„‘’«]/;
/** Word processors curl the quotes. */
const QUOTED = /^(?:"(.*?)"|'(.*?)'|`(.*?)`|[“”„‘’«](.*?)[“”‘’»])\s*(?:#.*)?$/;
const LINE_BREAK = /\r\n|[\r\n\x85\u2028\u2029]/;
const INVISIBLE = /[\u200b-\u200f\u2060]/g;

/** Not dotenv's rules, which cut a password short at "#" and turn "C:\new" into two lines. */
function readValue(text: string, where: string): string {
  if (!OPENING_QUOTE.test(text)) return text.replace(/(^|\s)#.*$/, '');
  const quoted = QUOTED.exec(text);
  if (quoted) return quoted.slice(1).join('');
  throw new SetupError(`${where} opens a quote and does not close it, so put the whole value on that line.`);
}

/** Reads NAME=value lines. A line that is none is refused, because skipping it would hide a setting. */
export function parseEnvFile(text: string, fileName = '.env'): Record<string, string> {
  const values = new Map<string, string>();
  for (const [index, raw] of text.split(LINE_BREAK).entries()) {
    const line = raw.replace(INVISIBLE, '').trim();
    if (!line || line.startsWith('#')) continue;
    const where = `Line ${index + 1} of ${fileName}`;
    const [, name, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name)
      throw new SetupError(`${where} is not NAME=value, so correct it or begin it with # to skip it.`);
    const value = readValue(rest, where).trim();
    if (value) values.set(name.toUpperCase(), value);
  }
  return Object.fromEntries(values);
}

export function readEnvText(path: string): string {
  if (statSync(path).size > MAX_BYTES)
    throw new SetupError(`${path} is larger than 1 MB, so check that it is the right file.`);
  try {
    return readText(readFileSync(path));
  } catch (error) {
    if (isRefusal(error)) throw new SetupError(error.message.replace('That file', () => path));
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(`${path} cannot be read (${code}), so check its owner and permissions.`);
  }
}

/** A Python environment is often a folder of this name, which is passed over. */
export const findEnvFile = (folder: string): string | undefined =>
  FILE_NAMES.map((name) => join(folder, name)).find(
    (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === false,
  );

/** The settings in the folder's `.env` file, or none if it has no such file. */
export function readEnvFile(folder: string): Record<string, string> {
  const path = findEnvFile(folder);
  return path ? parseEnvFile(readEnvText(path), basename(path)) : {};
}

/** The text of a `.env` file with these settings in place of their lines, or else at its end. Every other line stays. */
export function withSettings(text: string, settings: Record<string, string>): string {
  const missing = new Set(Object.keys(settings));
  const lineFor = (name: string) => `${name}=${settings[name]}`;
  const lines = text
    .trimEnd()
    .split(LINE_BREAK)
    .map((line) => {
      const name = ASSIGNMENT.exec(line.replace(INVISIBLE, '').trim())?.[1]?.toUpperCase() ?? '';
      missing.delete(name);
      return Object.hasOwn(settings, name) ? lineFor(name) : line;
    });
  return `${[...lines, ...Array.from(missing, lineFor)].join('\n')}\n`;
}
