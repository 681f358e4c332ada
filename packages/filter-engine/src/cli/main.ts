#!/usr/bin/env node
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { createFilter } from '@profanity/filter-engine';
import type { Category, Confidence, LanguagePack, Severity } from '../types';
import { readLines } from './lines';

const USAGE = `Usage: filter-engine [options] < file

Prints the lines of standard input that hold profanity, each after its number.

  --censor              print all of the input, with the matches masked
  --json                print each match as a line of JSON
  --explain             print what matched and what was spared, with the reason for each
  -q, --quiet           print nothing, and stop at the first match
  --word <entry>        also match this entry (repeatable)
  --allow <entry>       never match this entry (repeatable)
  --min-severity <s>    mild, strong (the default) or severe
  --min-confidence <c>  doubtful (the default) or certain
  --category <c>        only swearing, sexual, insult, slur or harm (repeatable)
  --language <code>     also read es, pt, fr, de or ru (repeatable)
  --no-built-in         match only the --word entries
  -h, --help            print this

Exits as grep does: 0 if something matched, 1 if nothing did, 2 on an error.
`;

function readArguments() {
  const flag = { type: 'boolean' } as const;
  const list = { type: 'string', multiple: true } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      censor: flag,
      json: flag,
      explain: flag,
      quiet: { ...flag, short: 'q' },
      word: list,
      allow: list,
      'min-severity': { type: 'string' },
      'min-confidence': { type: 'string' },
      category: list,
      language: list,
      'no-built-in': flag,
      help: { ...flag, short: 'h' },
    },
  });
  if (positionals.length > 0)
    throw new Error(`It reads standard input. Try: filter-engine < ${positionals[0]}`);
  if (values.censor && values.json) throw new Error('Choose one of --censor and --json.');
  if (values.censor && values.explain) throw new Error('Choose one of --censor and --explain.');
  return values;
}

async function loadPack(code: string): Promise<LanguagePack> {
  const specifier = `@profanity/filter-engine/languages/${code}`;
  const module = await import(specifier).catch(() => undefined);
  if (!module?.[code]) throw new Error(`There is no language pack "${code}". See --help.`);
  return module[code];
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function main(): Promise<void> {
  const options = readArguments();
  if (options.help) return print(USAGE);
  const filter = createFilter({
    words: options.word,
    allow: options.allow,
    minSeverity: options['min-severity'] as Severity | undefined,
    minConfidence: options['min-confidence'] as Confidence | undefined,
    categories: options.category as Category[] | undefined,
    languages: await Promise.all((options.language ?? []).map(loadPack)),
    builtIn: !options['no-built-in'],
  });

  process.exitCode = 1;
  for await (const { number, text, ending } of readLines(process.stdin)) {
    const matches = filter.scan(text);
    if (matches.length > 0) process.exitCode = 0;
    if (options.quiet) {
      if (matches.length > 0) return;
    } else if (options.censor) {
      await print((matches.length > 0 ? filter.censor(text) : text) + ending);
    } else if (options.json || options.explain) {
      for (const found of options.explain ? filter.explain(text) : matches) {
        const typed = text.slice(found.start, found.end);
        if (options.json) await print(`${JSON.stringify({ line: number, typed, ...found })}\n`);
        else if ('rule' in found)
          await print(
            `${number}:${typed}: ${found.verdict} "${found.word}" (${found.rule}). ${found.reason}\n`,
          );
      }
    } else if (matches.length > 0) {
      await print(`${number}:${text}\n`);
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
