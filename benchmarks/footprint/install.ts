import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { REPOSITORY } from '../../tests/support/product';
import { peakMb } from '../memory';

const run = (cwd: string, file: string, ...args: string[]) => promisify(execFile)(file, args, { cwd });

const diskMb = async (folder: string) => Number.parseInt((await run(folder, 'du', '-sm')).stdout, 10);

/** Installs the file that `npm pack` makes into a new project under `scratch`. */
export async function installProduct(scratch: string) {
  await run(REPOSITORY, 'npm', 'pack', '--pack-destination', scratch);
  const [tarball = ''] = await readdir(scratch);
  const project = join(scratch, 'project');
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', '--prefer-offline', join(scratch, tarball));
  return { bin: join(project, 'node_modules/.bin/bleep'), diskMb: await diskMb(project) };
}

/** Installs the tools and builds, in a new clone of the last commit. */
export async function measureBuild(scratch: string) {
  const clone = join(scratch, 'clone');
  await run(scratch, 'git', 'clone', REPOSITORY, clone);
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  const build = spawn('npm', ['run', 'build'], { cwd: clone, env, stdio: 'ignore' });
  const peak = await peakMb(build.pid ?? 0, once(build, 'exit'));
  if (build.exitCode !== 0) throw new Error('The build failed in a new clone.');
  return { peakMb: peak, diskMb: await diskMb(clone) };
}
