// Not part of `npm test`, because it takes minutes and needs the npm registry: `npm run test:install` runs it.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createInstallation, isolatedEnv, REPOSITORY, spawnBleep } from '../support/product';
import { newcomer } from './newcomer';
import { followOperatorPath } from './operator-path';

let scratch = '';
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'bleep-installed-'));
});
afterAll(() => rm(scratch, { recursive: true, force: true }));

const run = (cwd: string, file: string, ...args: string[]) =>
  promisify(execFile)(file, args, { cwd, env: isolatedEnv({ npm_config_prefer_offline: 'true' }) });

async function expectWorkingProduct(addresses: { webUrl: string; sandboxUrl: string }) {
  const person = newcomer(addresses);
  for (const path of ['/', '/docs', '/healthz'])
    expect((await fetch(addresses.webUrl + path)).status).toBe(200);
  for (const base of [addresses.webUrl, addresses.sandboxUrl]) {
    const [, script] = /"\.?(\/assets\/[^"]+\.js)"/.exec(await (await fetch(base)).text());
    expect((await fetch(base + script)).status).toBe(200);
  }
  await person.signIn();
  expect((await person.browse(`${addresses.webUrl}/servers`)).status).toBe(200);
  await person.say('you f.u.c.k');
  await expect.poll(async () => (await person.api('logs')).logs).toMatchObject([{ action_taken: 'delete' }]);
}

async function installAndStart(name: string, source: string) {
  const project = join(scratch, name);
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', source);
  const installation = await createInstallation({}, { command: [join(project, 'node_modules/.bin/bleep')] });
  onTestFinished(() => installation.close());
  const bleep = await installation.start();
  await expectWorkingProduct(installation);
  expect((await bleep.stop()).code).toBe(0);
  expect((await installation.run(['--version'])).stdout).toMatch(/^2\.1\.0 \(commit [\da-f]{7}/);
}

it('runs from the file that npm pack makes, as the operator’s manual says', async () => {
  await run(REPOSITORY, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = (await readdir(scratch)).find((name) => name.endsWith('.tgz'));
  await installAndStart('packed', join(scratch, tarball));
  await followOperatorPath(join(scratch, 'packed'), await mkdtemp(join(scratch, 'cron-')));
});

it('runs when installed from a git address', () =>
  installAndStart('git', `git+${pathToFileURL(REPOSITORY)}`));

it('runs from a fresh clone with npm start alone', async () => {
  await run(scratch, 'git', 'clone', REPOSITORY, 'clone');
  const installation = await createInstallation({ npm_config_prefer_offline: 'true' });
  const npm = spawnBleep(['start'], {
    cwd: join(scratch, 'clone'),
    env: installation.settings,
    command: ['npm'],
  });
  onTestFinished(() => npm.stopGroup('SIGINT').then(installation.close));
  await npm.running();
  await expectWorkingProduct(installation);
  expect((await run(join(scratch, 'clone'), 'git', 'status', '--porcelain')).stdout).toBe('');
});
