import { expect, onTestFinished, test } from 'vitest';
import { discordEnv } from '../support/product';
import { catchUp, describeCluster, expectHandled, GUILDS, POLLING } from './cluster';

const readiness = async ({ url }) => {
  const response = await fetch(`${url}/readyz`);
  return { code: response.status, ...(await response.json()) };
};

const chooseServer = ({ admins, sandbox }) =>
  admins[0].request('/servers', { method: 'POST', body: new URLSearchParams({ guild: sandbox.idOf() }) });

describeCluster(
  'through PgBouncer in transaction mode',
  (cluster) => {
    test('every violation is stored, and the dashboard and the commands work', async () => {
      const people = [...GUILDS, ...GUILDS, ...GUILDS].map(cluster.newcomer);
      for (let round = 1; round <= 10; round++) {
        for (const person of people) person.swear();
        expect((await cluster.api(round % 2, 'GET', '/stats', undefined, round % 2)).status).toBe(200);
      }
      for (const person of people) await expectHandled(person, 10);
      for (const bot of cluster.bots) expect(await bot.metric('writes_failed_total')).toBe(0);
      expect((await cluster.api(0, 'POST', '/words', { type: 'custom', words: ['zorblat'] })).status).toBe(
        200,
      );
      expect((await cluster.installation.run(['backup', 'copy.bleep'])).code).toBe(0);
      expect((await cluster.installation.run(['doctor'])).stdout).toContain('it is up to date');
    });

    test('pages that run many queries at once get every answer', { timeout: 40_000 }, async () => {
      const load = async () =>
        (await cluster.admins[0].request(`/dashboard?guild=${cluster.sandbox.idOf()}`)).status;
      await chooseServer(cluster);
      for (let round = 0; round < 10; round++)
        expect(await Promise.all([load(), load(), load()])).toEqual([200, 200, 200]);
    });

    test('the sandbox, which needs a schema of its own, says what to do', async () => {
      const noToken = Object.fromEntries(
        Object.keys(discordEnv(cluster.sandbox)).map((name) => [name, undefined]),
      );
      expect((await cluster.installation.run(['doctor'], noToken)).stdout).toContain(
        "PostgreSQL's own address",
      );
    });

    test('writes that fail for any reason are held, counted and shown, and then land', async () => {
      const { sql, bots, webs, admins } = cluster;
      const dashboard = async () => {
        await chooseServer(cluster);
        return (await admins[0].request('/dashboard')).text();
      };
      await sql`alter table violations add constraint broken check (false) not valid`;
      const mend = () => sql`alter table violations drop constraint if exists broken`;
      onTestFinished(mend);
      const person = cluster.newcomer();
      person.swear(5);

      await expect
        .poll(() => readiness(bots[0]), POLLING)
        .toMatchObject({ code: 503, database: 'up', writes: 'failing' });
      await expect.poll(() => readiness(webs[1]), POLLING).toMatchObject({ code: 200, writes: 'failing' });
      expect(bots[0].output()).toContain('Writes to the database are failing');
      expect(await dashboard()).toContain('The database is not taking writes');
      expect([person.did('delete'), await bots[0].metric('writes_waiting')]).toEqual([5, 5]);
      expect(await bots[0].metric('writes_failed_total')).toBeGreaterThan(0);

      await mend();
      await expectHandled(person, 5);
      await expect.poll(() => readiness(bots[0]), POLLING).toMatchObject({ code: 200, writes: 'ok' });
      await catchUp(cluster);
    });

    test('doctor fails on a database that only reads', async () => {
      const { sql, postgres, installation } = cluster;
      await sql`create role reader login in role pg_read_all_data`;
      const { code, stdout } = await installation.run(['doctor'], {
        DATABASE_URL: postgres.url.replace('bleep@', 'reader@'),
      });
      expect([code, stdout]).toEqual([1, expect.stringContaining('The database refuses writes')]);
    });
  },
  { isPooled: true },
);
