import { expect, onTestFinished, test } from 'vitest';
import { type Cluster, catchUp, describeCluster, expectHandled, GUILDS, POLLING } from './cluster';

const custom = (word: string) => ({ type: 'custom', words: [word] });

const expectAllAlive = async ({ bots, webs }: Cluster) => {
  for (const { url } of [...bots, ...webs]) expect((await fetch(`${url}/healthz`)).status).toBe(200);
};

async function expectEverywhere({ bots, webs }: Cluster, metric: string, value: number) {
  for (const one of [...bots, ...webs]) await expect.poll(() => one.metric(metric), POLLING).toBe(value);
}

describeCluster('when a service is away', (cluster) => {
  test('PostgreSQL down: the last known rules hold, and each violation is written once', async () => {
    const { sandbox, postgres, bots, admins } = cluster;
    onTestFinished(() => postgres.start());
    await cluster.api(0, 'POST', '/words', custom('zorblat'));
    await cluster.api(0, 'POST', '/words', { type: 'allowed', words: ['shit happens'] });
    await catchUp(cluster);
    const [first, second] = GUILDS.map(cluster.newcomer);

    // These are being written as the database goes.
    second.swear(20);
    await postgres.stop();

    sandbox.inviteBot({ guild: 'Fresh Start' });
    const stranger = cluster.newcomer('Fresh Start');
    stranger.swear();

    expect(await cluster.api(0, 'GET', '/logs')).toMatchObject({
      status: 503,
      body: { error: expect.stringContaining('database is unreachable') },
    });
    expect(await (await admins[0].request('/servers')).text()).toContain('database is unreachable');

    // Long outages are tested with moved clocks, in cached-rules.test.ts and batch-writers.test.ts.
    const rounds = 10;
    for (let round = 1; round <= rounds; round++) {
      first.say('shit happens');
      first.say('a zorblat');
      second.swear();
      await expect
        .poll(() => [first.did('delete'), second.did('delete')], POLLING)
        .toEqual([round, round + 20]);
    }
    await expectAllAlive(cluster);
    expect(stranger.did('delete')).toBe(0);
    expect(await bots[0].metric('writes_waiting')).toBeGreaterThanOrEqual(rounds);

    await postgres.start();
    await expectHandled(first, rounds);
    await expectHandled(second, rounds + 20);
    await expectEverywhere(cluster, 'writes_waiting', 0);
    await expectEverywhere(cluster, 'writes_dropped_total', 0);
    expect((await cluster.api(0, 'GET', '/logs', undefined, 1)).status).toBe(200);

    // The new guild's rules were unknown, so its message had to wait for them.
    await expectHandled(stranger, 1);
  });

  test('Redis down: everything goes on, and no cache is stale after it returns', async () => {
    const { sandbox, redis, admins, webs } = cluster;
    await cluster.api(1, 'POST', '/words', custom('grobble'));
    const socket = await admins[1].socket({ url: webs[1].url, guildId: sandbox.idOf({ guild: GUILDS[1] }) });
    onTestFinished(() => void socket.close());

    await redis.stop();
    await expectEverywhere(cluster, 'redis_up', 0);
    const people = GUILDS.map(cluster.newcomer);
    for (const person of people) person.swear(3);
    for (const person of people) await expectHandled(person, 3);
    // The last change is made just before the return, with no message in between to refresh the rules.
    expect((await cluster.api(1, 'POST', '/words', custom('snarkle'))).status).toBe(200);
    expect((await cluster.api(1, 'DELETE', '/words', custom('grobble'), 1)).status).toBe(200);
    await expectAllAlive(cluster);

    await redis.start();
    await expectEverywhere(cluster, 'redis_up', 1);
    const stays = people[1].say('grobble');
    people[1].say('snarkle');
    await catchUp(cluster, GUILDS[1]);
    await expectHandled(people[1], 4);
    expect(sandbox.message({ messageId: stays }).deleted).toBe(false);
    for (const web of [0, 1]) {
      expect(
        (await cluster.api(1, 'POST', '/test-filter', { message: 'snarkle' }, web)).body.would_block,
      ).toBe(true);
    }
    expect(socket.received('resync').length).toBeGreaterThan(0);
    await expect
      .poll(() => socket.received('filter_action_logged').length, POLLING)
      .toBeGreaterThanOrEqual(2);
  });
});
