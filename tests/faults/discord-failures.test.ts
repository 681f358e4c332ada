import { beforeAll, beforeEach, expect, test } from 'vitest';
import { catchUp, describeCluster, expectHandled, GUILDS, KICK_MODE, POLLING } from './cluster';

describeCluster('when Discord misbehaves', (cluster) => {
  beforeAll(async () => {
    await cluster.api(0, 'PUT', '/settings', KICK_MODE);
  });
  beforeEach(() => cluster.sandbox.clearFailures());

  /** Five strikes, one after another: the third times out and the fifth kicks. */
  async function fiveStrikes() {
    const person = cluster.newcomer();
    for (let strike = 1; strike <= 5; strike++) {
      person.swear();
      await expect.poll(person.tally, POLLING).toMatchObject({ rows: strike, pending: 0 });
    }
    return person;
  }
  // A slow run can outlast the window in which a second timeout is held back.
  const ESCALATED = { timeouts: expect.toSatisfy((count) => count >= 1), kicks: 1 };

  test('messages sent during a gateway drop are handled once, on both shards', async () => {
    const { sandbox, bots } = cluster;
    const people = GUILDS.map(cluster.newcomer);
    for (const person of people) person.swear();
    sandbox.dropGateway({ stayDown: true });
    for (const person of people) person.swear();
    for (const { url } of bots)
      await expect.poll(async () => (await fetch(`${url}/healthz`)).status, POLLING).toBe(503);
    sandbox.restoreGateway();
    for (const person of people) await expectHandled(person, 2);
    expect(sandbox.state().bot).toMatchObject({ identifies: 2, resumes: 2 });
    for (const { url } of bots)
      await expect.poll(async () => (await fetch(`${url}/healthz`)).status, POLLING).toBe(200);
  });

  test('an event that arrives again, even at a restarted bot, earns nothing more', async () => {
    const { sandbox, bots } = cluster;
    const person = cluster.newcomer();
    const [messageId] = person.swear();
    sandbox.repeatEvent({ messageId, times: 3 });
    await expectHandled(person, 1);
    expect(sandbox.requests().filter(({ path }) => path.endsWith(messageId))).toHaveLength(1);
    await bots[0].stop();
    bots[0] = await cluster.startBot(0);
    sandbox.repeatEvent({ messageId, times: 3 });
    await catchUp(cluster);
    await expectHandled(person, 1);
  });

  test('a session that cannot be resumed starts afresh, and filtering goes on', async () => {
    const { sandbox, sql } = cluster;
    sandbox.dropGateway({ resumable: false });
    await expect.poll(() => sandbox.state().bot.shards, POLLING).toHaveLength(2);
    for (const guild of GUILDS) await catchUp(cluster, guild);
    expect(await sql`select id from guilds where removed_at is not null`).toHaveLength(0);
  });

  test('429s delay deletions and punishments, and lose none', async () => {
    const { sandbox } = cluster;
    sandbox.failRequests({ status: 429, method: 'DELETE', path: '/messages/', times: 3 });
    sandbox.failRequests({ status: 429, method: 'PATCH', path: '/members/', times: 2, global: true });
    sandbox.failRequests({ status: 429, method: 'DELETE', path: '/members/', times: 2 });
    await expectHandled(await fiveStrikes(), 5, ESCALATED);
    expect(sandbox.requests().filter(({ status }) => status === 429)).toHaveLength(7);
  });

  test('5xx answers are retried until each step is done', async () => {
    const { sandbox } = cluster;
    sandbox.failRequests({ status: 502, method: 'DELETE', path: '/messages/', times: 5 });
    sandbox.failRequests({ status: 503, method: 'PATCH', path: '/members/', times: 5 });
    sandbox.failRequests({ status: 500, method: 'DELETE', path: '/members/', times: 5 });
    await expectHandled(await fiveStrikes(), 5, ESCALATED);
  });

  test('a step whose answer was lost is not done twice, and is logged as done', async () => {
    const { sandbox, sql } = cluster;
    const { id: channel } = sandbox.createChannel({ name: 'log' });
    await expect
      .poll(
        async () => (await cluster.api(0, 'PUT', '/settings', { log_channel_id: channel })).status,
        POLLING,
      )
      .toBe(200);
    const lost = { status: 502, afterEffect: true };
    sandbox.failRequests({ ...lost, method: 'DELETE', path: '/messages/', times: 2 });
    sandbox.failRequests({ ...lost, method: 'DELETE', path: '/members/' });
    sandbox.failRequests({ ...lost, method: 'POST', path: `${channel}/messages$`, times: 2 });
    const person = await fiveStrikes();
    await expectHandled(person, 5, ESCALATED);
    const rows = () =>
      sql`select action, log_message from violations where user_id = ${person.id} order by id`;
    await expect.poll(async () => (await rows()).every((row) => row.log_message), POLLING).toBe(true);
    expect(sandbox.messages({ channel }).flatMap(({ embeds }) => embeds)).toHaveLength(5);
    expect((await rows()).map(({ action }) => action)).toMatchObject([
      'delete',
      'delete',
      'timeout',
      expect.any(String),
      'kick',
    ]);
  });

  test('a raid is cleared in bulk inside the rate limits', async () => {
    const { sandbox } = cluster;
    sandbox.configure({ rateLimits: true });
    const start = sandbox.requests().length;
    const raiders = Array.from({ length: 5 }, () => cluster.newcomer());
    for (let round = 0; round < 30; round++) for (const raider of raiders) raider.swear();
    for (const raider of raiders) await expectHandled(raider, 30, { timeouts: 1, kicks: 1 });
    const requests = sandbox.requests().slice(start);
    expect(
      requests.filter(({ method, path }) => method === 'DELETE' && path.includes('/messages/')).length,
    ).toBeLessThan(15);
    // discord.js forgets a route's first answer when it learns its bucket, which can cost one 429.
    const limited = requests
      .filter(({ status }) => status === 429)
      .map(({ method, path }) => method + path.replace(/\d+/g, ''));
    expect(limited).toEqual([...new Set(limited)]);
  });
});
