import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { npm } from './run.mjs';

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} workspace
 * @property {string[]} inputs
 * @property {string} output
 * @property {string} [copyTo] Where the command looks for the output.
 */

const ENGINE = 'packages/filter-engine';

/** @type {Target} */
const engine = { name: 'engine', workspace: ENGINE, inputs: [ENGINE], output: `${ENGINE}/dist` };

/** @type {Target} */
const database = {
  name: 'database',
  workspace: 'packages/core',
  inputs: ['packages/core/src/storage/embedded/template.ts'],
  output: 'dist/database',
};

/** @type {Target} */
const sandboxPage = {
  name: 'sandbox',
  workspace: 'packages/sandbox',
  inputs: ['packages/sandbox'],
  output: 'packages/sandbox/dist',
  copyTo: 'dist/sandbox',
};

/** @type {Target[]} */
const product = [
  {
    name: 'site',
    workspace: 'packages/web',
    inputs: ['packages/web', ENGINE, 'packages/core/src/shared', 'benchmarks/results.json'],
    output: 'packages/web/build',
    copyTo: 'dist/web',
  },
  sandboxPage,
  { name: 'command', workspace: 'cli', inputs: ['cli', 'packages'], output: 'dist/cli' },
];

const STAMPS = '.cache/built';
const NOT_SOURCE = /^(node_modules|dist|build|\..*|.*\.test\.tsx?|.*\.md|.*\.timestamp-.*|.*\.bundled_.*)$/;

/** @param {string} path @returns {string[]} */
function listSources(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => listSources(join(path, name)));
}

/** By content, not by date, so that switching branches and back rebuilds nothing. @param {Target} target */
function fingerprint({ inputs }) {
  const hash = createHash('sha256');
  for (const file of [...inputs, 'package-lock.json', 'scripts/notices.ts', 'tsconfig.json'].flatMap(
    listSources,
  )) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @param {Target} target */
async function buildIfStale(target) {
  const { name, workspace, output, copyTo = output } = target;
  const stamp = join(STAMPS, name);
  const wanted = fingerprint(target);
  if ([output, copyTo, stamp].every(existsSync) && readFileSync(stamp, 'utf8') === wanted) return;
  // On standard error, because `npm pack --json` runs this too.
  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  await npm(['run', 'build', '-w', workspace], { NODE_ENV: 'production' });
  if (copyTo !== output) {
    rmSync(copyTo, { recursive: true, force: true });
    cpSync(output, copyTo, { recursive: true });
  }
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, wanted);
}

/** @param {Target[]} targets */
async function buildAll(targets) {
  const results = await Promise.allSettled(targets.map(buildIfStale));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** A build without Git's history, as in Docker, is told its commit in BLEEP_COMMIT. */
function describeCommit() {
  if (process.env.BLEEP_COMMIT) return process.env.BLEEP_COMMIT.slice(0, 7);
  // Git would otherwise answer for some repository that this folder happens to lie in.
  if (!existsSync('.git')) return 'unknown';
  try {
    const describe = ['describe', '--always', '--abbrev=7', '--exclude=*', '--dirty=-modified'];
    return execFileSync('git', describe, { encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch {
    return 'unknown';
  }
}

/** What the source needs to run: the engine as it is published, and the empty database. */
export const buildPrerequisites = () => buildAll([engine, database]);

/** The parts that `npm run dev` does not run from source. */
export const buildForDevelopment = () => buildAll([engine, database, sandboxPage]);

/** Builds whatever has changed since it was last built. The whole product ends up in dist/. */
export async function build() {
  await buildPrerequisites();
  await buildAll(product);
  writeFileSync('dist/commit.txt', `${describeCommit()}\n`);
}
