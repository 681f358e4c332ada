import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where scripts/install-programs.ts puts programs when it is not run by root. */
export const LOCAL_PREFIX = fileURLToPath(new URL('../../../../.cache/programs', import.meta.url));

/** Debian keeps PostgreSQL's programs off the PATH, in a folder for each version. */
const POSTGRES_ROOT = '/usr/lib/postgresql';

/** The first of `names` that is installed. */
function find(...names: string[]): string | undefined {
  const versions = existsSync(POSTGRES_ROOT) ? readdirSync(POSTGRES_ROOT) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(POSTGRES_ROOT, version, 'bin')),
    '/usr/sbin',
    join(LOCAL_PREFIX, 'bin'),
  ];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The headless shell comes first, because it takes far less processor time than the whole browser. */
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The programs that tests need, and their packages in Debian and conda-forge. */
export const PROGRAMS = {
  Chromium: {
    find: () => process.env.CHROMIUM_PATH || find(...BROWSERS),
    debian: 'chromium-headless-shell',
    conda: undefined,
  },
  PostgreSQL: { find: () => find('initdb'), debian: 'postgresql', conda: 'postgresql' },
  PgBouncer: { find: () => find('pgbouncer'), debian: 'pgbouncer', conda: undefined },
  Redis: { find: () => find('redis-server'), debian: 'redis-server', conda: 'redis-server' },
  OpenSSL: { find: () => find('openssl', 'openssl.exe'), debian: 'openssl', conda: 'openssl' },
  Git: { find: () => find('git', 'git.exe'), debian: 'git', conda: 'git' },
};
