import { ADMIN } from '@bleep/core/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { KICK_MODE, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const reportsOf = (server) => stack().core.catchUp.reports(server.id, ADMIN);
const historyCalls = (server, channel) => server.calls('GET', `${server.idOf({ channel })}/messages`);

/** Runs `meanwhile` with no bot, and gives the report of the catch-up that follows. */
async function afterDowntime(server, meanwhile) {
  const before = (await reportsOf(server)).length;
  await stack().restartBot(meanwhile);
  await expect.poll(() => reportsOf(server)).toHaveLength(before + 1);
  return (await reportsOf(server))[0];
}

describe('what was posted meanwhile', () => {
  it("gets a row and its strikes for each offence, and one punishment for a member's backlog", async () => {
    const server = await newServer({ ...KICK_MODE, notify_by_dm: true });
    for (const name of ['second', 'quiet']) server.createChannel({ name });
    server.say('hello', { channel: 'quiet' });
    await server.settle();
    const said = {};
    const report = await afterDowntime(server, () => {
      said.offences = ['general', 'second', 'general', 'second', 'general', 'general'].map((channel) =>
        server.say(SWEAR, { channel }),
      );
      said.offences.push(...[1, 2, 3, 4].map(() => server.say(SWEAR, { author: 'trusted' })));
      said.others = [
        server.say(SWEAR, { author: 'moderator' }),
        ...Array.from({ length: 150 }, () => server.say('hello')),
      ];
    });
    const entries = await server.entries(10);

    expect(report).toMatchObject({ messages: 161, channels: 2, violations: 10, missed: [] });
    expect(said.offences.filter((id) => !server.isDeleted(id))).toEqual([]);
    expect(said.others.filter(server.isDeleted)).toEqual([]);
    expect([await server.strikes(), await server.strikes('trusted')]).toEqual([6, 4]);
    const punishments = stack()
      .sandbox.actions()
      .filter(({ type, guildId }) => guildId === server.id && ['timeout', 'kick'].includes(type));
    expect(punishments.map(({ type }) => type).sort()).toEqual(['kick', 'timeout']);
    expect(entries.filter((entry) => stepsOf(entry).dm).map((entry) => entry.strike_count)).toEqual([6, 4]);
    expect([server.posts('general'), historyCalls(server, 'quiet')]).toEqual([[], []]);

    // The mark has moved on, so the next start reads nothing.
    const calls = historyCalls(server, 'general').length;
    await stack().restartBot();
    await server.settle();
    expect(historyCalls(server, 'general')).toHaveLength(calls);
  });

  it('is read after a session that could not be resumed', async () => {
    const server = await newServer();
    stack().sandbox.dropGateway({ resumable: false, stayDown: true });
    const id = server.say(SWEAR);
    stack().sandbox.restoreGateway();
    await server.entries(1);
    expect(server.isDeleted(id)).toBe(true);
  });

  it('includes threads, their titles, forum posts, and threads that were archived since', async () => {
    const server = await newServer();
    server.createChannel({ name: 'forum', type: 'forum' });
    server.createChannel({ name: 'old' });
    const old = server.createThread({
      author: 'member',
      channel: 'old',
      name: 'an old thread',
      content: 'hello',
    });
    await server.settle();
    const said = {};
    const report = await afterDowntime(server, () => {
      said.titled = server.createThread({ author: 'member', name: SWEAR });
      said.post = server.createThread({
        author: 'trusted',
        channel: 'forum',
        name: 'a post',
        content: SWEAR,
      });
      said.inOld = server.say(SWEAR, { channel: old.id });
      server.editThread({ thread: old.id, archived: true });
    });
    const entries = await server.entries(3);
    expect(report.violations).toBe(3);
    expect(entries.map((entry) => entry.action_taken).sort()).toEqual(['delete', 'delete', 'rename']);
    expect([said.post.messageId, said.inOld].map(server.isDeleted)).toEqual([true, true]);
  });

  it('is deleted and not reposted where the server censors', async () => {
    const response = { message: 'censor', strikes: 1 };
    const server = await newServer({ responses: { mild: response, strong: response, severe: response } });
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    await afterDowntime(server, () => server.say(SWEAR));
    expect(stepsOf((await server.entries(1))[0])).toEqual({ delete: 'done', repost: 'skipped', log: 'done' });
  });
});

describe('it never reaches', () => {
  it('into a time when the filter was off, or a word was not yet listed', async () => {
    const server = await newServer();
    const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
    const said = [];
    await afterDowntime(server, async () => {
      for (const change of [
        () => server.set({ enabled: false }),
        () => server.set({ enabled: true }),
        () => stack().core.config.addWords(server.id, 'blocked', ['zorblat'], ADMIN),
      ]) {
        await change().then(tick);
        said.push([server.say(SWEAR), server.say('a zorblat')]);
        await tick();
      }
    });
    await server.entries(3);
    expect(said.map((pair) => pair.map(server.isDeleted))).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  it('back before the bot joined', async () => {
    const server = await newServer();
    const said = [];
    await afterDowntime(server, async () => {
      server.removeBot();
      said.push(server.say(SWEAR));
      await new Promise((resolve) => setTimeout(resolve, 5));
      server.inviteBot();
      await new Promise((resolve) => setTimeout(resolve, 5));
      said.push(server.say(SWEAR));
    });
    await server.entries(1);
    expect(said.map(server.isDeleted)).toEqual([false, true]);
  });
});

describe('it says what it could not read:', () => {
  it('a channel without Read Message History, but not one that it cannot see or does not filter', async () => {
    const server = await newServer();
    const [, , exempt] = ['closed', 'hidden', 'exempt'].map((name) => server.createChannel({ name }).id);
    server.setOverwrite({ channel: 'closed', role: 'bot', deny: ['ReadMessageHistory'] });
    server.setOverwrite({ channel: 'hidden', role: 'bot', deny: ['ViewChannel'] });
    await stack().core.config.addBypassChannel(server.id, exempt, ADMIN);
    const report = await afterDowntime(server, () => {
      for (const channel of ['closed', 'hidden', 'exempt']) server.say(SWEAR, { channel });
    });
    expect(report).toMatchObject({
      messages: 0,
      missed: [{ channel_name: 'closed', reason: 'Bleep lacks Read Message History in #closed.' }],
    });
  });

  it('messages past the limit for a channel', async () => {
    const server = await newServer();
    const said = {};
    const report = await afterDowntime(server, () => {
      said.first = server.say(SWEAR);
      for (let count = 0; count < 5_000; count++) server.say('hello');
    });
    expect(report).toMatchObject({
      messages: 5_000,
      missed: [{ reason: 'Only the latest 5,000 messages were read.' }],
    });
    expect(server.isDeleted(said.first)).toBe(false);
  });

  it('messages older than its window', async () => {
    const server = await newServer();
    const said = [];
    const report = await afterDowntime(server, () => {
      said.push(server.say(SWEAR));
      const now = Date.now;
      const later = vi.spyOn(Date, 'now').mockImplementation(() => now() + 25 * 3_600_000);
      onTestFinished(() => later.mockRestore());
    });
    expect(report.missed).toMatchObject([{ reason: 'Messages older than 24 hours were not read.' }]);
    expect(server.isDeleted(said[0])).toBe(false);
  });
});
