import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { type BleepProcess, createInstallation, REPOSITORY, spawnBleep } from '../support/product';
import { freePort } from '../support/services';
import { newcomer } from './newcomer';

// One story, told in order: each test goes on from where the last left the product.
describe('the first run, with nothing configured', () => {
  let installation: Awaited<ReturnType<typeof createInstallation>>;
  let bleep: BleepProcess;
  let person: ReturnType<typeof newcomer>;
  const deleted = async () => (await person.actions('delete')).map((action) => action.messageId);

  async function swear(strike: number) {
    const id = await person.say('you f.u.c.k');
    await expect.poll(deleted).toContain(id);
    await expect
      .poll(async () => (await person.api('logs')).logs[0])
      .toMatchObject({ strike_count: strike, action_taken: expect.not.stringMatching('pending') });
  }

  beforeAll(async () => {
    installation = await createInstallation({ PUBLIC_URL: undefined });
    person = newcomer(installation);
    bleep = await installation.start();
  });
  afterAll(() => installation.close());

  it('prints two addresses, and serves both', async () => {
    const { webUrl, sandboxUrl } = installation;
    await expect.poll(() => bleep.output().match(/http:\S+/g)).toEqual([webUrl, sandboxUrl]);
    for (const url of [webUrl, `${webUrl}/healthz`, `${webUrl}/readyz`])
      expect((await fetch(url)).status).toBe(200);
    expect(await (await fetch(sandboxUrl)).text()).toContain('<script');
    expect((await fetch(`${webUrl}/metrics`)).status).toBe(404);
    expect(readdirSync(join(installation.directory, '.data'))).toEqual(['sandbox']);
  });

  it('deletes a disguised word, shows it in the dashboard, and leaves Scunthorpe alone', async () => {
    expect(await person.signIn()).toBe('/servers');
    const innocent = await person.say('a classic from Scunthorpe');
    await swear(1);
    expect((await person.api('logs')).logs).toMatchObject([
      { blocked_words: ['fuck'], action_taken: 'delete' },
    ]);
    expect(await deleted()).not.toContain(innocent);
  });

  it('times out at the third strike', async () => {
    expect(await person.api('settings', 'PUT', { action_type: 'delete_timeout_kick' })).toMatchObject({
      success: true,
    });
    await swear(2);
    expect(await person.actions('timeout')).toHaveLength(0);
    await swear(3);
    expect(await person.actions('timeout')).toHaveLength(1);
  });

  it('refuses a second process on the same data', async () => {
    const ports = { PORT: `${await freePort()}`, SANDBOX_PORT: `${await freePort()}` };
    expect(await installation.run(['start'], ports)).toMatchObject({
      code: 78,
      stderr: expect.stringMatching(/^Another Bleep process is using the database in .*\.\n$/),
    });
  });

  it('leaves no process behind after Ctrl-C', async () => {
    const { code, stdout, stderr } = await bleep.stopGroup('SIGINT');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).not.toMatch(/ERROR|f\.u\.c\.k|Scunthorpe/);
    await expect.poll(bleep.anyLeft).toBe(false);
    expect(existsSync(join(installation.dataDirectory, 'running.json'))).toBe(false);
  });

  it('keeps the strikes and the sign-in through a restart, and kicks at the fifth', async () => {
    bleep = await installation.start();
    await swear(4);
    expect(await person.actions('kick')).toHaveLength(0);
    await swear(5);
    expect(await person.actions('kick')).toHaveLength(1);
  });

  it('starts again at once after kill -9, with nothing lost', async () => {
    await bleep.stop('SIGKILL');
    bleep = await installation.start();
    expect((await person.api('logs')).logs).toHaveLength(5);
    expect((await bleep.stop()).code).toBe(0);
  });

  it('leaves no process behind after Ctrl-C in the middle of starting', async () => {
    const fresh = await createInstallation();
    onTestFinished(() => fresh.close());
    const starting = fresh.launch(['start']);
    const locked = () => existsSync(join(fresh.dataDirectory, 'database', 'lock'));
    await expect.poll(locked, { timeout: 45_000 }).toBe(true);
    expect(await starting.stopGroup('SIGINT')).toMatchObject({ code: 0, stderr: '' });
    await expect.poll(starting.anyLeft).toBe(false);
  });

  // npm runs in the checkout, where a developer's .env would point it at their real bot.
  const hasOwnSettings = ['.env', '.env.txt'].some((name) => existsSync(join(REPOSITORY, name)));
  it.skipIf(hasOwnSettings).each([
    ['Ctrl-C', (npm: BleepProcess) => npm.stopGroup('SIGINT')],
    ['a signal to npm alone', (npm: BleepProcess) => npm.stop('SIGTERM')],
  ])('drains under npm start on %s', async (_, interrupt) => {
    const env = { ...installation.settings, DATA_DIR: join(installation.directory, '.data') };
    // Without its prestart, which would rebuild under the other tests if a file were edited meanwhile.
    const npm = spawnBleep(['start', '--ignore-scripts'], { cwd: REPOSITORY, env, command: ['npm'] });
    await npm.running();
    expect((await interrupt(npm)).stdout).toMatch(/Stopped\s*$/);
    await expect.poll(npm.anyLeft).toBe(false);
  });
});
