import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const problemsOf = (server) => stack().core.guilds.problems(server.id, ADMIN, { fresh: true });
const messagesOf = async (server) => (await problemsOf(server)).map(({ message }) => message).join('\n');
const refusals = (part) =>
  stack()
    .sandbox.requests()
    .filter(({ path, status }) => status === 403 && path.includes(part));
const warnings = () =>
  stack()
    .logLines.filter((line) => JSON.parse(line).level === 'warn')
    .join('\n');

describe('channels that the bot cannot view', () => {
  const hide = (server, channel) => server.setOverwrite({ channel, role: 'bot', deny: ['ViewChannel'] });

  it('are counted as they come and go, also across a restart, unless they are exempt', async () => {
    const server = await newServer();
    const [staff] = ['staff', 'vault'].map((name) => server.createChannel({ name }).id);
    hide(server, 'staff');
    await expect.poll(() => messagesOf(server)).toContain('1 hidden channel, so nothing there is filtered');
    await stack().restartBot(() => hide(server, 'vault'));
    expect(await messagesOf(server)).toContain('2 hidden channels');
    await stack().core.config.addBypassChannel(server.id, staff, ADMIN);
    expect(await messagesOf(server)).toContain('1 hidden channel');
    server.deleteChannel({ channel: 'vault' });
    await expect.poll(() => problemsOf(server)).toEqual([]);
  });

  it('follow a change of the bot’s role', async () => {
    const server = await newServer();
    for (const role of ['bot', '@everyone']) server.editRole({ role, revoke: ['ViewChannel'] });
    await expect.poll(() => messagesOf(server)).toContain('2 hidden channels');
    server.editRole({ role: 'bot', grant: ['ViewChannel'] });
    await expect.poll(() => problemsOf(server)).toEqual([]);
  });

  it('include a log channel, which is not called deleted, and is never named by the placeholder', async () => {
    const server = await newServer();
    hide(server, 'log');
    await expect.poll(() => messagesOf(server)).toContain('The log channel is hidden from Bleep');
    server.say(SWEAR);
    const [entry] = await server.entries(1);
    expect(entry.steps.at(-1)).toMatchObject({
      action: 'log',
      reason: expect.stringContaining('lacks View Channels'),
    });
    const answers = (await server.ask('debugperms')) + (await server.ask('autosetup'));
    expect(answers + (await stack().everythingKept())).not.toMatch(/___hidden___|no longer exists/);
    expect(server.guild().channels).toHaveLength(2);
  });

  it('keep their settings through an import, and their exemption in the AutoMod rule', async () => {
    const { core } = stack();
    const server = await newServer();
    server.editRole({ role: 'bot', grant: ['ManageGuild'] });
    const [staff, kids] = ['staff', 'kids'].map((name) => server.createChannel({ name }).id);
    await core.config.addBypassChannel(server.id, staff, ADMIN);
    await server.set({ channel_levels: { [kids]: 'mild' } });
    const [before, file] = [await server.config(), await core.transfer.export(server.id)];
    for (const channel of ['staff', 'kids', 'log']) hide(server, channel);
    await expect.poll(() => messagesOf(server)).toContain('2 hidden channels');
    await server.set({ channel_levels: {}, log_channel_id: null });
    await core.transfer.import(server.id, Buffer.from(file.text), ADMIN);
    expect(await server.config()).toEqual(before);

    await server.set({ automod_sync: true });
    await expect.poll(() => server.guild().autoModRules[0]?.exempt_channels).toEqual([staff]);
    server.say(`${SECRET} fuck`, { channel: 'kids' });
    expect(await server.entries(1)).toMatchObject([{ channel_name: `hidden channel ${kids}` }]);
  });
});

describe('a third offending title in ten minutes', () => {
  const threadOf = (server, id) => server.guild().channels.find((channel) => channel.id === id);

  async function lockedThread(renameWindowSeconds) {
    const server = await newServer();
    stack().sandbox.configure({ renameWindowSeconds });
    onTestFinished(() => stack().sandbox.configure({ renameWindowSeconds: 600 }));
    const { id } = server.createThread({ author: 'member', name: 'sh1t one' });
    for (const [index, name] of ['sh1t two', 'sh1t three'].entries()) {
      await expect.poll(() => threadOf(server, id).name).toMatch(/^████/);
      server.editThread({ thread: id, name });
      if (index)
        await expect.poll(() => threadOf(server, id).thread).toMatchObject({ locked: true, archived: true });
    }
    const entry = (await server.entries(3)).find(({ action_taken }) => action_taken === 'lock');
    expect(entry.strike_count).toBe(3);
    expect(stepsOf(entry)).toEqual({ lock: 'done', rename: 'deferred', notice: 'skipped', log: 'done' });
    expect(threadOf(server, id)).toMatchObject({ name: 'sh1t three', thread: { archived: true } });
    return { server, id, entry, read: () => stack().core.logs.get(server.id, entry.id) };
  }

  it('locks the thread at once, and renames it when Discord allows, even after a restart', async () => {
    const { server, id, read } = await lockedThread(12);
    expect(() => server.editThread({ thread: id, name: 'sh1t four' })).toThrow('locked');
    await stack().restartBot();
    await expect
      .poll(async () => stepsOf(await read()), { timeout: 30_000 })
      .toMatchObject({ lock: 'done', rename: 'done' });
    expect(threadOf(server, id)).toMatchObject({
      name: '████ three',
      thread: { locked: false, archived: false },
    });
    await expect
      .poll(() => server.posts('log').map(textOf).join())
      .toContain('✅ Lock and archive\n✅ Rename');
    expect(server.calls('PATCH', id).filter(({ status }) => status === 429)).toHaveLength(1);
    expect(server.calls('DELETE', `/channels/${id}`).filter(({ path }) => path.endsWith(id))).toEqual([]);
  }, 60_000);

  it('opens the thread again on a pardon', async () => {
    const { server, id, entry, read } = await lockedThread(600);
    await stack().core.moderation.pardon(server.id, entry.id, ADMIN);
    await expect.poll(async () => stepsOf(await read()).rename, { timeout: 20_000 }).toBe('skipped');
    expect(threadOf(server, id)).toMatchObject({
      name: 'sh1t three',
      thread: { locked: false, archived: false },
    });
  }, 60_000);
});

it('names a two-factor requirement, and does not repeat the calls that it refuses', async () => {
  const server = await newServer({ action_type: 'delete_timeout', timeout_after_swears: 1 });
  onTestFinished(() => stack().sandbox.configure({ ownerHasTwoFactor: false }));
  server.editGuild({ requiresTwoFactor: true });
  for (let count = 1; count <= 4; count++) {
    server.say(SWEAR);
    await server.entries(count);
  }
  const entries = await server.entries(4);
  expect(entries.map(({ steps }) => steps[0].reason)).toEqual(
    Array(4).fill(expect.stringContaining('two-factor')),
  );
  expect(stepsOf(entries[0]).timeout).toBe('done');
  expect(refusals(server.idOf({ channel: 'general' })).length).toBeLessThanOrEqual(1);
  expect(await server.ask('debugperms')).toMatch(
    /requires two-factor authentication.*cannot delete, kick or ban/,
  );

  await stack().restartBot(() => stack().sandbox.configure({ ownerHasTwoFactor: true }));
  const id = server.say(SWEAR);
  await expect.poll(() => server.isDeleted(id)).toBe(true);
  expect(await problemsOf(server)).toEqual([]);
});

it.for(['voice', 'stage'])('names a %s channel that lacks Connect, and makes no call there', async (type) => {
  const server = await newServer();
  const { id } = server.createChannel({ name: 'talk', type });
  server.setOverwrite({ channel: 'talk', role: 'bot', deny: ['Connect'] });
  expect(await messagesOf(server)).toBe(
    'Bleep lacks Connect in #talk, so it cannot delete in the chat there.',
  );
  server.say(SWEAR, { channel: 'talk' });
  const [{ steps }] = await server.entries(1);
  expect([steps[0].reason, refusals(id)]).toEqual(['Bleep lacks Connect in #talk.', []]);
});

describe('a start', () => {
  async function expectFiltering(server) {
    const id = server.say(SWEAR);
    await expect.poll(() => server.isDeleted(id)).toBe(true);
  }

  it('says that an Interactions Endpoint URL takes the commands', async () => {
    const { sandbox } = stack();
    onTestFinished(() => sandbox.configure({ interactionsEndpointUrl: null }));
    await stack().restartBot(() =>
      sandbox.configure({ interactionsEndpointUrl: 'https://example.com/commands' }),
    );
    expect(warnings()).toContain('has an Interactions Endpoint URL');
  });

  it.for([
    [400, 30034, 'as many as it may in a day'],
    [403, 50001, 'answered 403 with error 50001'],
  ])('filters without commands when Discord refuses them with %d', async ([status, code, cause]) => {
    const server = await newServer();
    await stack().restartBot(() =>
      stack().sandbox.failRequests({ status, code, method: 'PUT', path: '/commands$' }),
    );
    expect(warnings()).toContain(cause);
    await expectFiltering(server);
  });

  it.for([0, 1])(
    'waits for the session limit to reset with %d left, and then reads what it missed',
    async (remaining) => {
      const { sandbox } = stack();
      const server = await newServer();
      const { identifies } = sandbox.state().bot;
      await stack().restartBot(() => sandbox.configure({ sessions: { remaining, resetAfterMs: 2_000 } }));
      expect([stack().bot.state(), sandbox.state().bot.identifies]).toEqual(['connecting', identifies]);
      expect(warnings()).toContain('session limit of 1000 connections a day');
      if (remaining) sandbox.failRequests({ status: 502, path: '/gateway/bot', times: 4 });
      await expectFiltering(server);
    },
  );

  it('keeps the last session when it has to connect anew, too', async () => {
    const { sandbox } = stack();
    const server = await newServer();
    sandbox.configure({ sessions: { remaining: 1, resetAfterMs: 8_000 } });
    sandbox.dropGateway({ resumable: false });
    await expect.poll(() => sandbox.state().bot.shards, { timeout: 30_000 }).toEqual([0]);
    await expectFiltering(server);
  }, 60_000);
});
