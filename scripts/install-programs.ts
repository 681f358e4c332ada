// Installs the programs that tests need, where that takes no sudo. Otherwise it says how, and their suites are skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { LOCAL_PREFIX, PROGRAMS } from '../packages/core/src/testing/installed';

const missing = () =>
  Object.entries(PROGRAMS).flatMap(([name, program]) => (program.find() ? [] : [{ name, ...program }]));
const names = () =>
  missing()
    .map(({ name }) => name)
    .join(', ');
const debianPackages = () => missing().map(({ debian }) => debian);

/** Whether it ran and succeeded. */
function run(file: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(file, args, { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

function installFromDebian(): void {
  if (process.getuid?.() !== 0 || !run('apt-get', '--version')) return;
  console.error(`Installing ${debianPackages().join(', ')} with apt-get…`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...debianPackages());
}

function installFromConda(): void {
  const packages = missing().flatMap(({ conda }) => conda ?? []);
  if (!packages.length || !run('micromamba', '--version')) return;
  console.error(`Installing ${packages.join(', ')} from conda-forge, into ${LOCAL_PREFIX}…`);
  const command = existsSync(LOCAL_PREFIX) ? 'install' : 'create';
  run(
    'micromamba',
    command,
    '-y',
    '-p',
    LOCAL_PREFIX,
    '--override-channels',
    '-c',
    'conda-forge',
    ...packages,
  );
}

if (missing().length) {
  console.error(`The tests need programs that are missing: ${names()}.`);
  installFromDebian();
  installFromConda();
}
if (missing().length) {
  console.error(`Suites that need ${names()} will be skipped. On Debian, this installs what they need:`);
  console.error(`  sudo apt-get install ${debianPackages().join(' ')}`);
}
