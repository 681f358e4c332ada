#!/usr/bin/env node
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { createFilter } from '../index';
import type { Category, Confidence, Filter, LanguagePack, Severity } from '../types';
import { readEntries, readFile, STANDARD_INPUT } from './files';
import type { Line } from './lines';

const USAGE = `Usage: filter-engine [options] [file...]

Prints the lines that hold profanity, each after its number. With no file, or for -, it reads standard input.

  --censor              print all of the input, with the matches masked
  --mask <text>         censor with this in place of *
  --json                print each match as a line of JSON
  --explain             print what matched and what was spared, with the reason for each
  -q, --quiet           print nothing, and stop at the first match
  --word <entry>        also match this entry (repeatable)
  --allow <entry>       never match this entry (repeatable)
  --words-file <file>   also match the entries of a file, one a line (repeatable)
  --allow-file <file>   never match those of a file (repeatable)
  --min-severity <s>    mild, strong (the default) or severe
  --min-confidence <c>  doubtful (the default) or certain
  --category <c>        only swearing, sexual, insult, slur or harm (repeatable)
  --language <code>     also read es, pt, fr, de, ru, it, pl or tr (repeatable)
  --no-built-in         match only your own entries
  -h, --help            print this

Exits as grep does: 0 if something matched, 1 if nothing did, 2 on an error.
After censoring it exits with 0, whether or not something matched.
`;

function readArguments() {
  const flag = { type: 'boolean' } as const;
  const list = { type: 'string', multiple: true } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      censor: flag,
      mask: { type: 'string' },
      json: flag,
      explain: flag,
      quiet: { ...flag, short: 'q' },
      word: list,
      allow: list,
      'words-file': list,
      'allow-file': list,
      'min-severity': { type: 'string' },
      'min-confidence': { type: 'string' },
      category: list,
      language: list,
      'no-built-in': flag,
      help: { ...flag, short: 'h' },
    },
  });
  const censor = values.censor || values.mask !== undefined;
  if (censor && values.json) throw new Error('Choose one of --censor and --json.');
  if (censor && values.explain) throw new Error('Choose one of --censor and --explain.');
  return { ...values, censor, files: positionals.length > 0 ? positionals : [STANDARD_INPUT] };
}

type Arguments = ReturnType<typeof readArguments>;

async function loadPack(code: string): Promise<LanguagePack> {
  const specifier = `@profanity/filter-engine/languages/${code}`;
  const module = await import(specifier).catch(() => undefined);
  if (!module?.[code]) throw new Error(`There is no language pack "${code}". See --help.`);
  return module[code];
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function buildFilter(options: Arguments): Promise<Filter> {
  return createFilter({
    words: [...(options.word ?? []), ...(await readEntries(options['words-file']))],
    allow: [...(options.allow ?? []), ...(await readEntries(options['allow-file']))],
    minSeverity: options['min-severity'] as Severity | undefined,
    minConfidence: options['min-confidence'] as Confidence | undefined,
    categories: options.category as Category[] | undefined,
    languages: await Promise.all((options.language ?? []).map(loadPack)),
    builtIn: !options['no-built-in'],
  });
}

/** What to print for a line. `file` is given when there are several. */
function report(filter: Filter, options: Arguments, { number, text, ending }: Line, file?: string): string {
  if (options.censor) return filter.censor(text, { mask: options.mask }) + ending;
  const place = file ? `${file}:${number}` : number;
  if (!options.json && !options.explain) return filter.test(text) ? `${place}:${text}\n` : '';
  const lines = (options.explain ? filter.explain(text) : filter.scan(text)).map((found) => {
    const typed = text.slice(found.start, found.end);
    if (options.json || !('rule' in found)) return JSON.stringify({ file, line: number, typed, ...found });
    return `${place}:${typed}: ${found.verdict} "${found.word}" (${found.rule}). ${found.reason}`;
  });
  return lines.map((line) => `${line}\n`).join('');
}

async function main(): Promise<void> {
  const options = readArguments();
  if (options.help) return print(USAGE);
  const filter = await buildFilter(options);

  process.exitCode = options.censor && !options.quiet ? 0 : 1;
  for (const file of options.files) {
    for await (const line of readFile(file)) {
      if (process.exitCode === 1 && filter.test(line.text)) process.exitCode = 0;
      if (options.quiet && process.exitCode === 0) return;
      const output = options.quiet
        ? ''
        : report(filter, options, line, options.files.length > 1 ? file : undefined);
      if (output) await print(output);
    }
  }
}

function fail(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe once it has enough.
  if (error.code === 'EPIPE') process.exit();
  console.error(`filter-engine: ${error.message}`);
  process.exit(2);
}

process.stdout.on('error', fail);
main().catch(fail);
