// Checks the source of every workspace. Tests are linted but need no annotations, so each tsconfig leaves them out.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const packages = readdirSync('packages', { withFileTypes: true }).filter((entry) => entry.isDirectory());
const projects = [
  ...packages.map(({ name }) => `packages/${name}`),
  'cli',
  'benchmarks',
  'benchmarks/rules',
  'scripts',
  'data',
];

for (const project of projects) {
  const { status } = spawnSync(process.execPath, [tsc, '-p', project], { stdio: 'inherit' });
  console.log(`${project}: ${status === 0 ? 'ok' : 'failed'}`);
  if (status !== 0) process.exitCode = 1;
}
