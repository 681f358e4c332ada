import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Sandbox, startSandbox } from '@bleep/sandbox';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createInstallation, discordEnv } from '../support/product';
import { freePort, hasPostgres, hasRedis, startPostgres, startRedis } from '../support/services';

let discord: Sandbox;
let installation: Awaited<ReturnType<typeof createInstallation>>;

beforeAll(async () => {
  discord = await startSandbox();
  installation = await createInstallation(discordEnv(discord));
});
afterAll(async () => {
  await installation.close();
  await discord.close();
});
afterEach(() => discord.configure({ privilegedIntents: ['MessageContent'] }));

describe('a fault at start gets one sentence, and the process ends', () => {
  async function expectRefusal(args: string[], env: object, sentence: RegExp, code = 78) {
    const bleep = installation.launch(args, env);
    const result = await bleep.exited;
    expect(result.stderr).toMatch(sentence);
    expect(result.stderr).toMatch(/^[^\n]+\.\n$/);
    expect(result.code).toBe(code);
    expect(bleep.output()).not.toContain(discord.botToken);
    await expect.poll(bleep.anyLeft).toBe(false);
  }

  it('a half-filled configuration', () =>
    expectRefusal(['start'], { DISCORD_CLIENT_SECRET: '' }, /^DISCORD_CLIENT_SECRET is not set, so copy it/));

  it('a wrong value in a .env file from Windows', async () => {
    const file = join(installation.directory, '.env');
    writeFileSync(file, '\ufeffTRUST_PROXY="yes"\r\n', 'utf16le');
    onTestFinished(() => rmSync(file));
    await expectRefusal(['start'], {}, /^TRUST_PROXY must be the number of proxies/);
  });

  it('a port in use', () =>
    expectRefusal(['start'], { PORT: new URL(discord.url).port }, /^Port \d+ is in use, .* set PORT/));

  it("the sandbox's port in use", () => {
    const noDiscord = { DISCORD_TOKEN: '', DISCORD_CLIENT_ID: '', DISCORD_CLIENT_SECRET: '' };
    return expectRefusal(
      ['start'],
      { ...noDiscord, SANDBOX_PORT: new URL(discord.url).port },
      /set SANDBOX_PORT/,
    );
  });

  it('a refused token', () => expectRefusal(['start'], { DISCORD_TOKEN: 'not.the.token' }, /DISCORD_TOKEN/));

  it('a missing Message Content intent', () => {
    discord.configure({ privilegedIntents: [] });
    return expectRefusal(['start'], {}, /Message Content/);
  });

  it('an intent that is withdrawn while the bot runs', async () => {
    const bleep = await installation.start();
    discord.configure({ privilegedIntents: [] });
    discord.dropGateway({ resumable: false });
    expect(await bleep.exited).toMatchObject({
      code: 78,
      stderr: expect.stringContaining('Message Content'),
    });
  });

  it('shards that do not exist', () => expectRefusal(['bot', '--shards', '4/4'], {}, /choose from 0-3/));

  it('a database that is down, which a restart may cure', async () => {
    const DATABASE_URL = `postgres://bleep@127.0.0.1:${await freePort()}/bleep`;
    await expectRefusal(['start'], { DATABASE_URL }, /^PostgreSQL could not be reached/, 75);
  });

  it('a Discord that is down, which a restart may cure', async () => {
    await expectRefusal(['start'], { DISCORD_URL: `http://127.0.0.1:${await freePort()}` }, /reach/, 75);
  });
});

it('waits out a spent session limit, unready, and can be stopped meanwhile', async () => {
  discord.configure({ sessions: { remaining: 0, resetAfterMs: 3_600_000 } });
  onTestFinished(() => discord.configure({ sessions: { remaining: 1_000, resetAfterMs: 3_600_000 } }));
  const bleep = await installation.start();
  expect(bleep.output()).toContain('session limit');
  expect((await fetch(`${installation.webUrl}/healthz`)).status).toBe(503);
  expect(await bleep.stop()).toMatchObject({ code: 0, stderr: '' });
});

describe('bleep doctor', () => {
  async function doctor(env = {}) {
    const { code, stdout } = await installation.run(['doctor'], env);
    const lines = stdout.trim().split('\n');
    return { code, stdout, ...Object.fromEntries(lines.map((line) => line.split(/ +/, 2).reverse())) };
  }

  it('passes a sound installation', async () => {
    discord.configure({ webUrl: installation.webUrl });
    expect(await doctor()).toMatchObject({
      code: 0,
      Configuration: 'ok',
      Database: 'ok',
      Redis: 'skipped',
      Token: 'ok',
      Intents: 'ok',
      Commands: 'ok',
      Sessions: 'ok',
      'Sign-in': 'ok',
    });
  });

  it('reports every fault at once, without a secret', async () => {
    discord.configure({ privilegedIntents: [] });
    const nowhere = `bleep:hunter2@127.0.0.1:${await freePort()}`;
    const report = await doctor({
      DATABASE_URL: `postgres://${nowhere}/bleep`,
      REDIS_URL: `redis://${nowhere}`,
      SECRET_KEY: 'k'.repeat(32),
      DISCORD_CLIENT_SECRET: 'hunter2',
    });
    expect(report).toMatchObject({
      code: 1,
      Database: 'failed',
      Redis: 'failed',
      Intents: 'failed',
      'Sign-in': 'failed',
    });
    expect(report.stdout).not.toContain('hunter2');
  });

  it('names a refused token, a mismatched client id and a gap in the configuration', async () => {
    expect(await doctor({ DISCORD_TOKEN: 'not.the.token' })).toMatchObject({ code: 1, Token: 'failed' });
    expect((await doctor({ DISCORD_CLIENT_ID: '1'.repeat(18) })).stdout).toContain(`to ${discord.clientId}`);
    expect(await doctor({ PUBLIC_URL: '' })).toMatchObject({ code: 1, Configuration: 'failed' });
  });

  it('names an Interactions Endpoint URL and a spent session limit', async () => {
    const limit = (remaining) => ({ remaining, resetAfterMs: 3_600_000 });
    discord.configure({ interactionsEndpointUrl: 'https://example.com/commands', sessions: limit(0) });
    onTestFinished(() => discord.configure({ interactionsEndpointUrl: null, sessions: limit(1_000) }));
    const report = await doctor();
    expect(report).toMatchObject({ code: 1, Commands: 'failed', Sessions: 'failed' });
    expect(report.stdout).toMatch(/Interactions Endpoint URL[\s\S]*session limit/);
  });

  it.skipIf(!hasPostgres || !hasRedis)('passes PostgreSQL and Redis', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(() => Promise.all([postgres.close(), redis.close()]).then(() => {}));
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, SECRET_KEY: 'k'.repeat(32) };
    expect(await doctor(env)).toMatchObject({ code: 0, Database: 'ok', Redis: 'ok' });
  });
});

describe('when Discord says to wait', () => {
  afterEach(() => discord.clearFailures());

  it.for([
    [
      '23 hours at the start',
      { path: '/gateway/bot', retryAfter: 82_800 },
      'connecting',
      'route_limit',
      'wait 23 hours',
    ],
    [
      'without saying how long',
      { retryAfter: null },
      'rate_limited',
      'blocked',
      "blocking this machine's address",
    ],
  ])(
    '%s, the log, /readyz and the doctor say so, and a stop is clean',
    async ([, fault, status, cause, diagnosis]) => {
      discord.failRequests({ status: 429, times: 1_000, ...fault });
      const bleep = await installation.start();
      const readiness = async () => {
        const response = await fetch(`${installation.webUrl}/readyz`);
        return { code: response.status, ...(await response.json()) };
      };
      await expect.poll(readiness).toMatchObject({ code: 503, status, waits: [{ cause }] });
      expect(bleep.output()).toContain(cause);
      expect((await installation.run(['doctor'])).stdout).toContain(diagnosis);
      expect((await bleep.stop()).code).toBe(0);
    },
  );
});
