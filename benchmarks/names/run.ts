import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFilter } from '@profanity/filter-engine';
import { createFilter as createLite } from '@profanity/filter-engine/lite';
import { isHeldOut } from '../accuracy/corpus';
import { FILTERS, type Test } from '../filters';
import { markdownTable, round, saveResults } from '../results';
import { nameSet, nameSets } from './sets';

/** 27 MB, so it is fetched for each run and is no dependency. */
const PACKAGE_NAMES = 'all-the-package-names@2.0.2578';

/** The users and organisations that have published under a scope on npm. */
function npmHandles(): string[] {
  const cwd = mkdtempSync(join(tmpdir(), 'handles-'));
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 29 }).trim();
  try {
    const archive = run('npm', 'pack', '--silent', PACKAGE_NAMES);
    return run('tar', 'xzOf', archive, 'package/names.json').match(/(?<="@)[^/"]+/g) ?? [];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const [full, lite] = [createFilter(), createLite()];
const tests: Record<string, Test> = {
  '`scanName`': (name) => full.scanName(name).length > 0,
  'In `/lite`': (name) => lite.scanName(name).length > 0,
  '`scan`': full.test,
  obscenity: (await FILTERS.obscenity?.())?.() as Test,
};

const sets = nameSets()
  .toSpliced(1, 0, nameSet('npm handles', 'allow', npmHandles()))
  .map(({ name, goal, samples }) => {
    const names = samples.map(({ text }) => text).filter(isHeldOut);
    const percents = Object.values(tests).map((test) =>
      round((100 * names.filter(test).length) / names.length),
    );
    return { name, goal, names: names.length, percents };
  });

const table = markdownTable(
  ['Set', 'Names', 'Percent', ...Object.keys(tests)],
  sets.map(({ name, goal, names, percents }) => [
    name,
    names.toLocaleString('en'),
    goal === 'block' ? 'flagged ↑' : 'flagged ↓',
    ...percents.map((percent) => percent.toFixed(goal === 'block' ? 1 : 2)),
  ]),
);
saveResults('names', { filters: Object.keys(tests), sets }, { names: table });
console.log(table);
