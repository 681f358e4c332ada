import { existsSync, readFileSync } from 'node:fs';
import { npm } from './run.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean, peer?: boolean }>} LockedPackages */

/** @param {string} path @returns {LockedPackages} */
const readPackages = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

/** npm writes this last, so an interrupted install lacks it. */
const INSTALLED = 'node_modules/.package-lock.json';

function matchesLockFile() {
  const installed = readPackages(INSTALLED);
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) =>
      !path.includes('node_modules/') ||
      optional ||
      (existsSync(path) && installed[path]?.version === version),
  );
}

/** Installs the locked dependencies unless they are there already. */
export async function install() {
  const present = existsSync(INSTALLED);
  if (present && matchesLockFile()) return;
  console.error('Installing dependencies…');
  // No dependency needs its install script, and our own would start the build twice.
  const flags = ['--include=dev', '--ignore-scripts', '--loglevel=error'];
  await npm(present ? ['install', '--no-save', ...flags] : ['ci', ...flags]);
}
