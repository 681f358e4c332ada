import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { skippedReporter } from './scripts/skipped-reporter';

/** docs/contributing.md says what each is for. Every other test is a unit test. */
const PROJECTS = {
  faults: ['tests/faults', 'packages/core/src/{storage,backup,events}'],
  browser: ['tests/browser'],
  product: ['tests/{product,releases}', 'packages/filter-engine/test'],
  bot: ['tests/bot', 'packages/sandbox'],
  api: ['tests/api'],
};

const testsIn = (folders: string[]) => folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`);
const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { ...shared, name, include, exclude: [...shared.exclude, ...exclude] },
});

export const shared = {
  exclude: ['**/node_modules/**', '**/dist/**', '**/build/**'],
  reporters: ['default', skippedReporter],
  // A worker keeps its modules, and its embedded database, from one file to the next.
  isolate: false,
  // Most files wait for a database or a browser beside their worker, each of several hundred megabytes.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 }, requireAssertions: true },
};

export default defineConfig({
  test: {
    ...shared,
    globalSetup: 'tests/support/global-setup.ts',
    projects: [
      ...Object.entries(PROJECTS).map(([name, folders]) => project(name, testsIn(folders))),
      project('unit', testsIn(['**']), testsIn(Object.values(PROJECTS).flat())),
    ],
  },
});
