import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { skippedReporter } from './scripts/skipped-reporter';

const testsIn = (...folders: string[]) => folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`);

/** docs/contributing.md says what each is for. Every other test is a unit test. */
const PROJECTS = {
  faults: testsIn('tests/faults', 'packages/core/src/{storage,backup,events}'),
  browser: testsIn('tests/browser'),
  product: testsIn('tests/{product,releases}', 'packages/filter-engine/test'),
  bot: testsIn('tests/bot', 'packages/sandbox'),
  api: [...testsIn('tests/api'), 'packages/core/**/*.db.test.ts'],
};

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { ...shared, name, include, exclude: [...shared.exclude, ...exclude] },
});

export const shared = {
  exclude: ['**/node_modules/**', '**/dist/**', '**/build/**'],
  reporters: ['default', skippedReporter],
  // A worker keeps its modules, and its embedded database, from one file to the next.
  isolate: false,
  // Most files wait for a database or a browser beside their worker, each of several hundred megabytes.
  maxWorkers: Math.min(4, availableParallelism() + 2),
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 }, requireAssertions: true },
};

export default defineConfig({
  test: {
    ...shared,
    globalSetup: 'tests/support/global-setup.ts',
    projects: [
      ...Object.entries(PROJECTS).map(([name, files]) => project(name, files)),
      project('unit', testsIn('**'), Object.values(PROJECTS).flat()),
    ],
  },
});
