import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase, SPLIT } from '@bleep/core';
import { type Sandbox, startSandbox } from '@bleep/sandbox';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type BleepProcess, createInstallation, discordEnv } from '../support/product';
import {
  freePort,
  hasPostgres,
  hasRedis,
  startPostgres,
  startRedis,
  type TestServer,
} from '../support/services';
import { newcomer } from './newcomer';

const METRICS_TOKEN = 'a-token-for-prometheus';

let discord: Sandbox;
let installation: Awaited<ReturnType<typeof createInstallation>>;
let bleep: BleepProcess;
let person: ReturnType<typeof newcomer>;

const scrape = (base: string, token = METRICS_TOKEN) =>
  fetch(`${base}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
const status = async (url: string) => (await fetch(url)).status;
const strikes = async () => (await person.api('logs')).logs.map((entry) => entry.strike_count);

beforeAll(async () => {
  discord = await startSandbox({ rateLimits: false, interactionDeadlineMs: 30_000 });
  installation = await createInstallation({ ...discordEnv(discord), METRICS_TOKEN });
  discord.configure({ webUrl: installation.webUrl });
  person = newcomer({ webUrl: installation.webUrl, sandboxUrl: discord.url });
  bleep = await installation.start(['start'], { NODE_OPTIONS: '--heapsnapshot-signal=SIGUSR2' });
  await person.signIn();
  await person.say('you f.u.c.k');
  await vi.waitUntil(async () => (await strikes()).length > 0, { timeout: 15_000, interval: 200 });
});
afterAll(async () => {
  await installation.close();
  await discord.close();
});

describe('an installation with a token, on the embedded database', () => {
  it('starts no sandbox', async () => {
    await expect(fetch(installation.sandboxUrl)).rejects.toThrow();
  });

  it('gives metrics only for the token', async () => {
    expect(await status(`${installation.webUrl}/metrics`)).toBe(401);
    expect((await scrape(installation.webUrl, 'another')).status).toBe(401);
    await scrape(installation.webUrl);
    const lines = (await (await scrape(installation.webUrl)).text()).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'bleep_messages_flagged_total 1',
        'bleep_bot_connected 1',
        'bleep_database_up 1',
      ]),
    );
  });

  it('keeps no message in memory for more than seconds, so that chat does not make it grow', async () => {
    const texts = Array.from({ length: 20 }, (_, n) => `see you at gate ${n} then`);
    for (const text of [...texts, 'and the last one']) await person.say(text);
    await expect
      .poll(async () => (await scrape(installation.webUrl)).text())
      .toContain('bleep_messages_scanned_total 22');

    // Short messages are held so long, in case they are parts of a word.
    await sleep((SPLIT.seconds + 2) * 1_000);
    process.kill(bleep.pid, 'SIGUSR2');
    const name = await vi.waitUntil(
      () => readdirSync(installation.directory).find((file) => file.endsWith('.heapsnapshot')),
      { timeout: 30_000 },
    );
    // It answers again once the snapshot is written.
    await expect.poll(() => status(`${installation.webUrl}/healthz`), { timeout: 30_000 }).toBe(200);
    const heap = readFileSync(join(installation.directory, name));
    rmSync(join(installation.directory, name));
    expect(heap.includes(METRICS_TOKEN)).toBe(true);
    expect(texts.filter((text) => heap.includes(text))).toEqual([]);
  });

  it('is unhealthy while the gateway is down', async () => {
    discord.dropGateway({ stayDown: true });
    await expect.poll(() => status(`${installation.webUrl}/healthz`)).toBe(503);
    discord.restoreGateway();
    await expect.poll(() => status(`${installation.webUrl}/healthz`), { timeout: 45_000 }).toBe(200);
  });

  it('answers the doctor and prints feedback while it runs', async () => {
    expect((await installation.run(['doctor'])).stdout).toContain(
      'Bleep is running on the embedded database',
    );
    await discord.runCommand({ author: 'owner', name: 'quickfeedback', options: { message: 'Très bien' } });
    expect(JSON.parse((await installation.run(['feedback'])).stdout)).toMatchObject({ body: 'Très bien' });
    expect(await installation.run(['errors'])).toMatchObject({ code: 0, stdout: '' });
  });

  it('reads its database only for someone who can read the data folder', async () => {
    const notice = join(installation.dataDirectory, 'running.json');
    expect(statSync(notice).mode & 0o777).toBe(0o600);
    expect(await status(`http://127.0.0.1:${JSON.parse(readFileSync(notice, 'utf8')).port}/backup`)).toBe(
      404,
    );
  });

  it('is backed up while it runs, and never over an existing file', async () => {
    expect(await installation.run(['backup', 'live.gz'])).toMatchObject({ code: 0 });
    expect(statSync(join(installation.directory, 'live.gz')).mode & 0o777).toBe(0o600);
    expect((await installation.run(['backup', 'live.gz'])).stderr).toContain('already exists');
    expect((await installation.run(['backup', 'live.gz/in-a-file.gz'])).stderr).toContain(
      'cannot be written',
    );
    expect((await installation.run(['backup'], { DATA_DIR: 'elsewhere' })).stderr).toContain('has never run');
    expect((await installation.run(['restore', 'live.gz'])).stderr).toContain('stop it first');
    expect(readdirSync(installation.directory).sort()).toEqual(['.data', 'live.gz']);
  });

  it('logs JSON lines with no secret and no message text', async () => {
    const { code, stdout } = await bleep.stop();
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(code).toBe(0);
    expect(lines.at(-1)).toMatchObject({ level: 'info', msg: 'Stopped' });
    const key = readFileSync(join(installation.dataDirectory, 'secret.key'), 'utf8').trim();
    for (const secret of [discord.botToken, discord.clientSecret, METRICS_TOKEN, key, 'f.u.c.k']) {
      expect(bleep.output()).not.toContain(secret);
    }
  });
});

describe.skipIf(!hasPostgres || !hasRedis)('moved to PostgreSQL, Redis and two processes', () => {
  let postgres: TestServer;
  let redis: TestServer;
  let shared: Record<string, string>;
  let botUrl: string;
  let processes: BleepProcess[] = [];

  beforeAll(async () => {
    await bleep.stop();
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const SECRET_KEY = readFileSync(join(installation.dataDirectory, 'secret.key'), 'utf8').trim();
    shared = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis.url,
      SECRET_KEY,
      BOT_PORT: `${await freePort()}`,
    };
    botUrl = `http://127.0.0.1:${shared.BOT_PORT}`;
  });
  afterAll(async () => {
    await Promise.all(processes.map((one) => one.stop()));
    await Promise.all([postgres.close(), redis.close()]);
  });

  it('goes on from where it was, still signed in', async () => {
    await installation.run(['backup', 'move.gz']);
    expect((await installation.run(['restore', 'move.gz'], shared)).stdout).toContain('Violations: 1.');
    processes = await Promise.all([
      installation.start(['web'], shared),
      installation.start(['bot', '--shards', '0-1/2'], shared),
    ]);
    await person.say('you f.u.c.k');
    await expect.poll(strikes).toEqual([2, 1]);
  });

  it('refuses a restore under running processes', async () => {
    expect((await installation.run(['restore', 'move.gz', '--replace'], shared)).stderr).toContain(
      'stop every process',
    );
    expect(await strikes()).toEqual([2, 1]);
  });

  it("keeps the sandbox's data out of the real tables", async () => {
    const trial = await createInstallation({ DATABASE_URL: postgres.url });
    await trial.start();
    await newcomer(trial).say('you f.u.c.k');
    const database = await openDatabase({ url: postgres.url, directory: '' });
    await expect.poll(() => database.sql`select from bleep_sandbox.violations`).toHaveLength(1);
    expect(await database.sql`select from public.violations`).toHaveLength(2);
    await Promise.all([database.close(), trial.close()]);
  });

  it('has health and metrics in the bot process, which stays healthy but not ready without its database', async () => {
    expect(await (await scrape(botUrl)).text()).toContain('bleep_redis_up 1');
    expect(await (await fetch(`${botUrl}/readyz`)).json()).toEqual({
      status: 'ok',
      database: 'up',
      writes: 'ok',
      redis: 'up',
      bot: 'up',
      waits: [],
    });
    await postgres.stop();
    for (const url of [botUrl, installation.webUrl]) {
      expect([await status(`${url}/healthz`), await status(`${url}/readyz`)]).toEqual([200, 503]);
    }
    await postgres.start();
    await expect.poll(() => status(`${botUrl}/readyz`)).toBe(200);
  });
});
