import { expect, onTestFinished, test } from 'vitest';
import { catchUp, describeCluster, expectHandled, GUILDS, KICK_MODE, POLLING } from './cluster';

describeCluster('two bots and two web servers', (cluster) => {
  test('each bot filters the guilds of its own shard', async () => {
    const { sandbox, bots, webs } = cluster;
    expect(sandbox.state().bot.shards.toSorted()).toEqual([0, 1]);
    const [first, second] = GUILDS.map(cluster.newcomer);
    first.swear(2);
    second.swear(3);
    await expectHandled(first, 2);
    await expectHandled(second, 3);
    expect(await Promise.all(bots.map((bot) => bot.metric('messages_flagged_total')))).toEqual([2, 3]);
    for (const { url } of webs) {
      expect(await (await fetch(`${url}/readyz`)).json()).toMatchObject({
        database: 'up',
        redis: 'up',
        bot: 'up',
      });
    }
  });

  test('a change on either web server holds for the very next message, on either shard', async () => {
    for (const [shard, guild] of GUILDS.entries()) {
      const person = cluster.newcomer(guild);
      for (const [web, word] of ['zorblat', 'quuxify', 'blorfing', 'snarkle'].entries()) {
        const words = { type: 'custom', words: [word] };
        expect((await cluster.api(shard, 'POST', '/words', words, web % 2)).status).toBe(200);
        person.say(`a ${word}`);
        await expect.poll(() => person.did('delete'), POLLING).toBe(web + 1);
        await cluster.api(shard, 'DELETE', '/words', words, (web + 1) % 2);
        person.say(`a ${word} again`);
      }
      await catchUp(cluster, guild);
      await expectHandled(person, 4);
    }
  });

  test('a command and a violation reach a dashboard on each web server once', async () => {
    const { sandbox, admins, webs } = cluster;
    const guildId = sandbox.idOf({ guild: GUILDS[1] });
    const sockets = await Promise.all(webs.map(({ url }) => admins[1].socket({ url, guildId })));
    onTestFinished(() => void sockets.map((socket) => socket.close()));
    await sandbox.runCommand({
      guild: guildId,
      author: 'outsider',
      name: 'addword',
      options: { words: 'grobble' },
    });
    const person = cluster.newcomer(GUILDS[1]);
    person.say('grobble');
    await expectHandled(person, 1);
    await catchUp(cluster, GUILDS[1]);
    for (const socket of sockets) {
      await expect.poll(() => socket.received('filter_action_logged'), POLLING).toHaveLength(2);
      expect(
        socket.received('filter_action_logged').filter((entry) => entry.user_id === person.id),
      ).toHaveLength(1);
      expect(socket.received('settings_updated')).toHaveLength(1);
    }
  });

  test('100 violations at once, seen by two processes, earn 100 strikes and one kick', async () => {
    await cluster.api(0, 'PUT', '/settings', KICK_MODE);
    // As in a rolling upgrade, two processes run the same shard and get every message.
    const twin = await cluster.startBot(0);
    const person = cluster.newcomer();
    person.swear(100);
    for (const bot of [twin, cluster.bots[0]]) {
      await expect.poll(() => bot.metric('messages_flagged_total'), POLLING).toBeGreaterThanOrEqual(100);
    }
    await expectHandled(person, 100, { timeouts: expect.toSatisfy((count) => count <= 1), kicks: 1 });
    expect((await twin.stop()).code).toBe(0);

    const counts =
      await cluster.sql`select strike_count from violations where user_id = ${person.id} order by 1`;
    expect(counts.map((row) => row.strike_count)).toEqual(Array.from({ length: 100 }, (_, n) => n + 1));
    const path = `/members/${person.id}`;
    const calls = cluster.sandbox.requests().filter((request) => request.path.endsWith(path));
    expect(calls.map(({ method }) => method).toSorted()).toEqual(['DELETE', 'PATCH']);
  });
});
