import { textOf } from '@bleep/sandbox';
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

  test('100 violations at once earn 100 strikes and one kick', async () => {
    await cluster.api(0, 'PUT', '/settings', KICK_MODE);
    const person = cluster.newcomer();
    person.swear(100);
    await expectHandled(person, 100, { timeouts: expect.toSatisfy((count) => count <= 1), kicks: 1 });

    const counts =
      await cluster.sql`select strike_count from violations where user_id = ${person.id} order by 1`;
    expect(counts.map((row) => row.strike_count)).toEqual(Array.from({ length: 100 }, (_, n) => n + 1));
  });

  test.for(['SIGTERM', 'SIGKILL', 'SIGSTOP'])(
    'a second process for a shard waits, and takes over after %s',
    async (signal) => {
      const { sandbox, bots } = cluster;
      const statusOf = async ({ url }) => (await (await fetch(`${url}/readyz`)).json()).status;
      const [first, second] = [bots[0], await cluster.startBot(0)];
      expect([await statusOf(first), await statusOf(second)]).toEqual(['ok', 'waiting']);
      expect(second.output()).toContain('Waiting for the process that holds these shards');
      const options = { words: `zorblat${signal.toLowerCase()}` };
      expect(textOf(await sandbox.runCommand({ author: 'owner', name: 'addword', options }))).not.toContain(
        'already',
      );
      await catchUp(cluster);
      expect(await second.metric('messages_scanned_total')).toBe(0);

      process.kill(first.pid, signal);
      bots[0] = second;
      const person = cluster.newcomer();
      if (signal !== 'SIGSTOP') await first.exited;
      person.swear(2);
      await expectHandled(person, 2);
      expect(await statusOf(second)).toBe('ok');
      if (signal !== 'SIGSTOP') return;

      // One that was only frozen finds that it has lost the shard.
      process.kill(first.pid, 'SIGCONT');
      await expect.poll(() => statusOf(first), POLLING).toBe('waiting');
      await expectHandled(person, 2);
      expect((await first.stop()).code).toBe(0);
    },
  );

  test('bots that start together take turns to identify, and share the global limit', async () => {
    const { sandbox, bots } = cluster;
    await Promise.all(bots.map((bot) => bot.stop()));
    sandbox.configure({ rateLimits: { routes: 100 } });
    bots.splice(0, 2, ...(await Promise.all([0, 1].map(cluster.startBot))));
    expect(sandbox.state().bot.identifiesTooSoon).toBe(0);

    for (const shard of [0, 1])
      await cluster.api(shard, 'PUT', '/settings', { ladder: [{ strikes: 1, action: 'kick' }] });
    const start = sandbox.requests().length;
    const people = Array.from({ length: 150 }, (_, index) => cluster.newcomer(GUILDS[index % 2]));
    for (const person of people) person.swear();
    for (const person of people) await expectHandled(person, 1, { kicks: 1 });
    const refused = sandbox
      .requests()
      .slice(start)
      .filter(({ status }) => status === 429);
    // On a busy machine, requests that left evenly can arrive together.
    expect(refused.length).toBeLessThanOrEqual(2);
  });
});
