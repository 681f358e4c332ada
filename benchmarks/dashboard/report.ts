import { formatCount } from '@bleep/core';
import { markdownTable, saveResults } from '../results';
import type { measureExport, measurePage } from './measure';

const TARGET_MS = 200;

interface Figures {
  rows: number;
  postgres: string;
  pages: Awaited<ReturnType<typeof measurePage>>[];
  export: Awaited<ReturnType<typeof measureExport>>;
}

/** Prints the figures. `save` also writes them to the results file and the docs. */
export function report(figures: Figures, save: boolean): void {
  const { rows, pages, postgres, export: download } = figures;
  const worstP95Ms = Math.max(...pages.map(({ p95Ms }) => p95Ms));
  const pagesWithinTarget = pages.filter(({ p95Ms }) => p95Ms < TARGET_MS).length;
  const shares = [0, 1, 3, 5, 7, 9, 10];
  const at = (samples: number[]) => shares.map((tenth) => samples[tenth] ?? '');

  const dashboard = [
    `With ${formatCount(rows)} violations on PostgreSQL ${postgres}, ${pagesWithinTarget} of ${pages.length} pages load in under ${TARGET_MS} ms at the 95th percentile. The slowest takes ${worstP95Ms} ms.`,
    markdownTable(
      ['Page', 'Median, ms', '95th percentile, ms', 'Baseline queries, ms', 'Baseline ÷ median'],
      pages.map(({ page, p50Ms, p95Ms, baselineMs, ratio }) => [page, p50Ms, p95Ms, baselineMs, ratio]),
    ),
    `The detailed CSV of every row is ${download.fileMegabytes} MB and takes ${download.seconds} s. The web server's memory as it goes by:`,
    markdownTable(
      ['Exported', ...shares.map((tenth) => `${tenth * 10}%`)],
      [
        ['Held after a collection, MB', ...at(download.heldMegabytes)],
        ['Resident, MB', ...at(download.residentMegabytes)],
      ],
    ),
  ].join('\n\n');

  console.log(dashboard);
  const summary = { targetMs: TARGET_MS, worstP95Ms, pagesWithinTarget };
  if (save) saveResults('dashboard', { summary, ...figures }, { dashboard });
}
