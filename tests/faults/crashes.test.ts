import { connectDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation, discordEnv } from '../support/product';
import { type Cluster, describeCluster, expectHandled, KICK_MODE, POLLING } from './cluster';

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

  test('kill -9 in the middle of a write loses no committed row and leaves no lock', async () => {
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
    // This is the one loss: a kill while the database is away, after the deletion has given up waiting for it.
    await expectHandled(person, 2, { deletions: 3 });

    // The half-written violation left nothing behind that would keep it from counting, or from its timeout.
    sandbox.repeatEvent({ messageId });
    await expectHandled(person, 3, { timeouts: 1 });
  });
});

test('kill -9 of the bot and its embedded database loses no committed row', {
  timeout: 180_000,
}, async () => {
  const sandbox = await startSandbox({ rateLimits: false });
  const installation = await createInstallation(discordEnv(sandbox));
  onTestFinished(async () => {
    await installation.close();
    await sandbox.close();
  });
  const swear = () => sandbox.sendMessage({ author: 'member', content: 'you f.u.c.k' });
  /** A notice names a strike only after it was committed. */
  const announced = () =>
    Math.max(
      0,
      ...sandbox.actions().map(({ content = '' }) => Number(/strike (\d+)/.exec(content)?.[1] ?? 0)),
    );

  const first = await installation.start();
  const chat = setInterval(swear, 5);
  onTestFinished(() => clearInterval(chat));
  await expect.poll(announced, POLLING).toBeGreaterThan(10);
  await first.stopGroup('SIGKILL');
  clearInterval(chat);
  const committed = announced();

  const second = await installation.start();
  const { id } = swear();
  await expect.poll(announced, POLLING).toBeGreaterThan(committed);
  expect((await second.stop()).code).toBe(0);
  expect(sandbox.message({ messageId: id }).deleted).toBe(true);

  const database = await connectDatabase({ directory: `${installation.dataDirectory}/database` });
  onTestFinished(() => database.close());
  const [stored] = await database.sql`
    select count(*)::int as rows, max(strike_count) as last, (select count(*)::int from strikes) as strikes from violations`;
  // What the catch-up finds is announced by no notice.
  expect(stored.rows).toBeGreaterThanOrEqual(announced());
  expect(stored).toEqual({ rows: stored.rows, last: stored.rows, strikes: stored.rows });
});
