import { readFileSync } from 'node:fs';
import { connectDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation, databaseOf, discordEnv } from '../support/product';
import { type Cluster, catchUp, describeCluster, expectHandled, KICK_MODE, POLLING } from './cluster';

/** Stalls every violation half way through its transaction, with its member's row locked, until released. */
async function stallWrites({ sql }: Cluster) {
  const connection = await sql.reserve();
  await connection`begin`;
  await connection`lock table strikes in share mode`;
  let released: Promise<void> | undefined;
  const release = () => {
    released ??= connection`commit`.then(() => connection.release());
    return released;
  };
  onTestFinished(release);
  const stalled = async () => (await sql`select 1 from pg_locks where not granted`).length;
  return { release, reached: () => expect.poll(stalled, POLLING).toBeGreaterThan(0) };
}

describeCluster('when a bot process ends', (cluster) => {
  test('SIGTERM finishes every violation in hand first', async () => {
    const person = cluster.newcomer();
    const writes = await stallWrites(cluster);
    person.swear(40);
    await writes.reached();
    await expect.poll(() => cluster.bots[0].metric('writes_waiting'), POLLING).toBe(40);
    const stopped = cluster.bots[0].stop('SIGTERM');
    await expect.poll(cluster.bots[0].output, POLLING).toContain('Finishing the work in hand');
    await writes.release();
    expect((await stopped).code).toBe(0);
    expect(await person.tally()).toMatchObject({ deletions: 40, strikes: 40, rows: 40, pending: 0 });
    cluster.bots[0] = await cluster.startBot(0);
  });

  test('kill -9 in the middle of a write loses no row and leaves no lock', async () => {
    const { sandbox, bots } = cluster;
    await cluster.api(0, 'PUT', '/settings', KICK_MODE);
    const person = cluster.newcomer();
    person.swear(2);
    await expectHandled(person, 2);

    const writes = await stallWrites(cluster);
    const [messageId] = person.swear();
    await writes.reached();
    await expect.poll(() => person.did('delete'), POLLING).toBe(3);
    await bots[0].stop('SIGKILL');
    await writes.release();
    bots[0] = await cluster.startBot(0);
    await expectHandled(person, 3, { timeouts: 1 });

    sandbox.repeatEvent({ messageId });
    await catchUp(cluster);
    await expectHandled(person, 3, { timeouts: 1 });
  });
});

test.for(['healthy', 'frozen'])(
  'kill -9 in a flood, with the embedded database %s, loses no row',
  { timeout: 180_000 },
  async (state) => {
    const sandbox = await startSandbox({ rateLimits: false });
    const installation = await createInstallation(discordEnv(sandbox));
    onTestFinished(async () => {
      await installation.close();
      await sandbox.close();
    });
    const said = [];
    const swear = () =>
      said.push(sandbox.sendMessage({ author: 'member', content: 'marmalade, you f.u.c.k' }).id);
    const deleted = () => said.filter((messageId) => sandbox.message({ messageId }).deleted).length;

    const first = await installation.start();
    if (state === 'frozen') process.kill(databaseOf(first), 'SIGSTOP');
    const chat = setInterval(swear, 2);
    onTestFinished(() => clearInterval(chat));
    await expect.poll(deleted, POLLING).toBeGreaterThan(150);
    await first.stopGroup('SIGKILL');
    clearInterval(chat);
    expect(readFileSync(`${installation.dataDirectory}/spool/0/violations.1`, 'latin1')).not.toContain(
      'marmalade',
    );

    const second = await installation.start();
    await expect.poll(deleted, POLLING).toBe(said.length);
    expect((await second.stop()).code).toBe(0);

    const database = await connectDatabase({ directory: `${installation.dataDirectory}/database` });
    onTestFinished(() => database.close());
    const [stored] = await database.sql`
      select count(*)::int as rows, max(strike_count) as last, (select count(*)::int from strikes) as strikes from violations`;
    expect(stored).toEqual({ rows: said.length, last: said.length, strikes: said.length });
  },
);
