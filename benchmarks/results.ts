import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const KEYS = [
  'accuracy',
  'languages',
  'names',
  'lite',
  'speed',
  'load',
  'raid',
  'dashboard',
  'estimate',
  'lists',
  'isolation',
  'footprint',
] as const;
const PAGES = [
  'docs/benchmarks.md',
  'packages/filter-engine/README.md',
  'packages/filter-engine/BENCHMARKS.md',
  'packages/filter-engine/DESIGN.md',
  'README.md',
];

export function markdownTable(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const line = (cells: readonly (string | number)[]) =>
    `| ${header.map((_, column) => cells[column] ?? '').join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

/** Three significant digits, which is more than a repeated run agrees on. */
export const round = (value: number): number => Number(value.toPrecision(3));

export const percentile = (sorted: number[], share: number) =>
  round(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);

/** Replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->`. */
export function fillBlock(page: string, name: string, content: string): string {
  const block = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- /${name} -->)`, 'g');
  return page.replace(block, (_, open, close) => `${open}\n${content}\n${close}`);
}

/**
 * Replaces one key of results.json, and each named block of Markdown wherever a page has
 * `<!-- results:NAME -->` and `<!-- /results:NAME -->`. The block `KEY-machine` is filled with the date and hardware.
 */
export function saveResults(
  key: (typeof KEYS)[number],
  figures: object,
  blocks: Record<string, string>,
  root = ROOT,
): void {
  const measured = {
    date: new Date().toISOString().slice(0, 10),
    node: process.versions.node,
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
  };
  const file = join(root, 'benchmarks/results.json');
  const results = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  results[key] = { measured, ...figures };
  writeFileSync(
    file,
    `${JSON.stringify(Object.fromEntries(KEYS.map((name) => [name, results[name]])), null, 2)}\n`,
  );

  const machine = `Measured on ${measured.date} with Node ${measured.node} on ${measured.cores} cores of ${measured.cpu}.`;
  const contents = Object.entries({ ...blocks, [`${key}-machine`]: machine });
  for (const page of PAGES.map((path) => join(root, path)).filter((path) => existsSync(path))) {
    const text = readFileSync(page, 'utf8');
    writeFileSync(
      page,
      contents.reduce((filled, [name, content]) => fillBlock(filled, `results:${name}`, content), text),
    );
  }
}
