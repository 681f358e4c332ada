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
 * @property {string[]} uses Inputs outside the workspace.
 * @property {string} output
 * @property {string} [copyTo] Where the command looks for the output.
 */

const ENGINE = 'packages/filter-engine';

/** @type {Target} */
const engine = { name: 'engine', workspace: ENGINE, uses: [], output: `${ENGINE}/dist` };

/** @type {Target[]} */
const product = [
  {
    name: 'site',
    workspace: 'packages/web',
    uses: [ENGINE, 'packages/core/src/shared', 'benchmarks/results.json'],
    output: 'packages/web/build',
    copyTo: 'dist/web',
  },
  {
    name: 'sandbox',
    workspace: 'packages/sandbox',
    uses: [],
    output: 'packages/sandbox/dist',
    copyTo: 'dist/sandbox',
  },
  { name: 'command', workspace: 'cli', uses: ['packages'], output: 'dist/cli' },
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
function fingerprint({ workspace, uses }) {
  const hash = createHash('sha256');
  for (const file of [workspace, ...uses, 'package-lock.json', 'tsconfig.json'].flatMap(listSources)) {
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

/** Changes whenever something needs building. */
export const sourceFingerprint = () => product.map(fingerprint).join();

/** The other workspaces import the engine as it is published, so even checking their types needs this. */
export const buildEngine = () => buildIfStale(engine);

/** Builds whatever has changed since it was last built. The whole product ends up in dist/. */
export async function build() {
  await buildEngine();
  const results = await Promise.allSettled(product.map(buildIfStale));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
