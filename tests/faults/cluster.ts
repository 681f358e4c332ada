import { connectDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { contractViolations, openApiFile } from '@bleep/sandbox/contract';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { createInstallation, discordEnv } from '../support/product';
import {
  freePort,
  hasPgBouncer,
  hasPostgres,
  hasRedis,
  startPgBouncer,
  startPostgres,
  startRedis,
} from '../support/services';
import { createWebClient } from '../support/web-client';

/** The guild of shard 0, and the guild of shard 1. */
export const GUILDS = ['Sandbox Lounge', 'Other Place'];
export const KICK_MODE = { action_type: 'delete_timeout_kick' };
export const POLLING = { timeout: 45_000, interval: 100 };
const METRICS_TOKEN = 'a-token-for-the-fault-tests';

/** Two `bleep web` and two `bleep bot --shards` processes on PostgreSQL and Redis, with the sandbox as Discord. */
async function startCluster(onClose: (close: () => unknown) => void, { isPooled = false, env = {} }) {
  const kept = async (starting) => {
    const started = await starting;
    onClose(() => started.close());
    return started;
  };
  const [postgres, redis] = await Promise.all([kept(startPostgres()), kept(startRedis())]);
  const sandbox = await kept(startSandbox({ rateLimits: false, interactionDeadlineMs: 30_000 }));
  const { sql } = await kept(connectDatabase({ url: postgres.url, directory: '' }));
  const installation = await kept(
    createInstallation({
      ...discordEnv(sandbox),
      ...env,
      DATABASE_URL: isPooled ? (await kept(startPgBouncer(postgres.url))).url : postgres.url,
      REDIS_URL: redis.url,
      SECRET_KEY: 'a key that all the processes of one cluster share',
      METRICS_TOKEN,
    }),
  );

  const everStarted = [];
  async function startProcess(args: string[], portVariable: string, port: number) {
    const started = await installation.start(args, { [portVariable]: `${port}` });
    everStarted.push(started);
    const url = `http://127.0.0.1:${port}`;
    const metric = async (name: string) => {
      const response = await fetch(`${url}/metrics`, {
        headers: { authorization: `Bearer ${METRICS_TOKEN}` },
      });
      return Number(new RegExp(`^bleep_${name} (.+)$`, 'm').exec(await response.text())?.[1]);
    };
    return { ...started, url, metric };
  }
  const startBot = async (shard: number) =>
    startProcess(['bot', '--shards', `${shard}/2`], 'BOT_PORT', await freePort());

  // All four at once, on an empty database: they race for the migrations.
  const ports = [Number(installation.settings.PORT), await freePort()];
  const [bots, webs] = await Promise.all([
    Promise.all([0, 1].map(startBot)),
    Promise.all(ports.map((port) => startProcess(['web'], 'PORT', port))),
  ]);

  /** The owner of each guild, signed in through the first web server. */
  const admins = GUILDS.map(() => createWebClient(webs[0].url));
  await admins[0].signIn('owner');
  await admins[1].signIn('outsider');

  let people = 0;
  return {
    postgres,
    redis,
    sandbox,
    sql,
    bots,
    webs,
    admins,
    everStarted,
    installation,
    startBot,

    /** A call about a shard's guild, as its owner. */
    api: (shard: number, method: string, path: string, body?: unknown, web = 0) =>
      admins[shard].json(
        method,
        `${webs[web].url}/api/guild/${sandbox.idOf({ guild: GUILDS[shard] })}${path}`,
        body,
      ),

    /** A new member, so that what one test counts is its own. */
    newcomer(guild = GUILDS[0]) {
      const { id } = sandbox.join({ guild, person: `person${++people}` });
      const say = (content: string) => sandbox.sendMessage({ guild, author: id, content }).id;
      const did = (type: string) =>
        sandbox.actions().filter((it) => it.type === type && it.userId === id).length;
      return {
        id,
        say,
        did,
        swear: (times = 1) => Array.from({ length: times }, () => say('you f.u.c.k')),

        /** What Discord saw and what the database holds. `pending` rows have a step to take before their log entry. */
        async tally() {
          const [stored] = await sql`
            select count(*)::int as rows, count(*) filter (where action = 'pending' or exists (
                select from steps where violation_id = id and kind <> 'log' and state in ('planned', 'claimed')))::int as pending,
              (select count(*)::int from strikes where user_id = ${id}) as strikes
            from violations where user_id = ${id}`;
          return { deletions: did('delete'), timeouts: did('timeout'), kicks: did('kick'), ...stored };
        },
      };
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type Newcomer = ReturnType<Cluster['newcomer']>;

/** Waits until each of `count` messages has one deletion, one strike and one finished row. */
export function expectHandled(person: Newcomer, count: number, others = {}) {
  const tally = {
    deletions: count,
    strikes: count,
    rows: count,
    pending: 0,
    timeouts: 0,
    kicks: 0,
    ...others,
  };
  return expect.poll(person.tally, POLLING).toEqual(tally);
}

/** Events arrive in order, so once a later message has been dealt with, the earlier ones have been judged. */
export async function catchUp(cluster: Cluster, guild = GUILDS[0]) {
  const witness = cluster.newcomer(guild);
  witness.swear();
  await expectHandled(witness, 1);
}

/** A suite whose tests share one cluster. It is named as skipped where PostgreSQL or Redis is missing. */
export function describeCluster(name: string, suite: (cluster: Cluster) => void, options = {}) {
  const { isPooled } = options;
  describe.skipIf(!hasPostgres || !hasRedis || (isPooled && !hasPgBouncer))(
    `${name} (needs PostgreSQL${isPooled ? ', PgBouncer' : ''} and Redis)`,
    { timeout: 180_000 },
    () => {
      const cluster = {} as Cluster;
      const closers = [];
      beforeAll(async () => {
        Object.assign(cluster, await startCluster((close) => closers.push(close), options));
      }, 180_000);
      afterEach(() => {
        const output = cluster.everStarted.map((one) => one.output()).join('\n');
        expect(output).not.toMatch(/f\.u\.c\.k|rejected unhandled/);
        if (openApiFile) expect(contractViolations(cluster.sandbox.requests())).toEqual([]);
      });
      afterAll(async () => {
        for (const close of closers.reverse()) await close();
      });
      suite(cluster);
    },
  );
}
