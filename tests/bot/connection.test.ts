import { createDiscordApi, createDiscordPort, startBot } from '@bleep/bot';
import { ADMIN } from '@bleep/core/testing';
import { startSandbox } from '@bleep/sandbox';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { freePort } from '../support/services';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const apiWith = (overrides) =>
  createDiscordApi({ token: stack().sandbox.botToken, discordUrl: stack().sandbox.url, ...overrides });
const hasBot = async (server) => (await stack().core.guilds.withBot([server.id])).has(server.id);

describe('a start that cannot work', () => {
  beforeAll(() => stack().bot.stop());
  afterAll(() => stack().restartBot());
  const start = (overrides) => startBot({ ...stack().botOptions, api: apiWith(overrides) });
  const setupError = (text, temporary = false) => ({
    name: 'SetupError',
    message: expect.stringContaining(text),
    temporary,
  });

  it('names a refused token', async () => {
    await expect(start({ token: 'wrong' })).rejects.toMatchObject(setupError('refused the bot token'));
  });

  it('names a missing intent, and does not try again', async () => {
    const other = await startSandbox({ privilegedIntents: [] });
    try {
      await expect(start({ discordUrl: other.url })).rejects.toMatchObject(
        setupError('Message Content intent'),
      );
      expect(other.state().bot.shards).toEqual([]);
    } finally {
      await other.close();
    }
  });

  it('calls an unreachable Discord temporary', async () => {
    const discordUrl = `http://127.0.0.1:${await freePort()}`;
    await expect(start({ discordUrl })).rejects.toMatchObject(setupError('cannot be reached', true));
  });
});

describe('guilds', () => {
  it('tells a removal from an outage, and a new invite undoes it', async () => {
    const [down, left] = [await newServer(), await newServer()];
    down.setOutage({ down: true });
    left.removeBot();
    await expect.poll(() => hasBot(left)).toBe(false);
    expect(await hasBot(down)).toBe(true);

    down.setOutage({ down: false });
    left.inviteBot();
    await expect.poll(() => hasBot(left)).toBe(true);
    for (const server of [down, left]) server.say(SWEAR);
    for (const server of [down, left]) await server.entries(1);
  });

  it('finds a removal that happened while it was stopped', async () => {
    const [stayed, left] = [await newServer(), await newServer()];
    await stack().restartBot(() => left.removeBot());
    expect([await hasBot(stayed), await hasBot(left)]).toEqual([true, false]);
  });
});

describe('the connection', () => {
  it('catches up after a drop', async () => {
    const { sandbox, bot } = stack();
    const server = await newServer();
    sandbox.dropGateway({ stayDown: true });
    await expect.poll(bot.state).toBe('connecting');
    const id = server.say(SWEAR);
    sandbox.restoreGateway();
    await server.entries(1);
    expect([server.isDeleted(id), bot.state()]).toEqual([true, 'connected']);
  });

  it('finishes its work and removes its notices before it stops', async () => {
    const { core, bot } = stack();
    const server = await newServer();
    const id = server.say(SWEAR);
    await expect.poll(() => server.isDeleted(id), { interval: 1 }).toBe(true);
    await stack().restartBot(async () => {
      expect(bot.state()).not.toBe('connected');
      expect((await core.status.health()).bot).toBe('down');
      expect((await core.logs.seenBy(ADMIN).list(server.id)).logs[0].log_message).not.toBeNull();
      expect(server.posts('general').map((notice) => notice.deleted)).toEqual([true]);
    });
    expect((await core.status.health()).bot).toBe('up');
  });

  it("shares guilds between shards, and an appeal on shard 0 reaches another shard's log", async () => {
    const servers = [await newServer({ notify_by_dm: true }), await newServer({ notify_by_dm: true })];
    const far = servers.find(({ id }) => (BigInt(id) >> 22n) % 2n === 1n);
    await stack().restartBot(undefined, { shards: { ids: [0], total: 2 } });
    expect((await stack().core.status.health()).bot).toBe('partial');
    const second = await startBot({ ...stack().botOptions, shards: { ids: [1], total: 2 } });
    try {
      for (const server of servers) server.say(SWEAR);
      for (const server of servers) await server.entries(1);
      const dm = far.posts('dm', 'member').find(({ content }) => content.includes(far.guild().name));
      await far.click(dm, 'Appeal', 'member');
      await expect.poll(() => far.posts('log').at(-1).content).toContain('appealed');
      expect(await Promise.all(servers.map(hasBot))).toEqual([true, true]);
    } finally {
      await second.stop();
      await stack().restartBot();
    }
  });
});

describe('the REST port', () => {
  const port = (token = stack().sandbox.botToken) => createDiscordPort(apiWith({ token }));

  it("keeps to one guild's channels, and says when the bot is not there", async () => {
    const [server, other] = [await newServer(), await newServer()];
    const general = server.idOf({ channel: 'general' });
    expect(await port().fetchChannel(server.id, general)).toMatchObject({ name: 'general' });
    expect(await port().fetchChannel(other.id, general)).toBeUndefined();
    expect(await port().fetchRoleMemberCounts(server.id)).toMatchObject({
      [server.idOf({ role: 'Trusted' })]: 1,
    });
    await expect(port().fetchLayout(stack().sandbox.idOf({ guild: 'Fresh Start' }))).rejects.toMatchObject({
      code: 'not_found',
    });
    await expect(port('wrong').fetchLayout(server.id)).rejects.toMatchObject({ code: 'unavailable' });
  });

  it('posts a file', async () => {
    const server = await newServer();
    const message = { content: 'For @everyone', name: 'log.csv', data: Buffer.from('a,b') };
    await port().postFile(server.idOf({ channel: 'log' }), message);
    expect(server.posts('log')).toMatchObject([{ attachments: [{ filename: 'log.csv', size: 3 }] }]);
  });
});
