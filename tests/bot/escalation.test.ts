import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { KICK_MODE, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();

async function offend(server, times, before = 0) {
  for (let count = 1; count <= times; count++) {
    server.say(SWEAR);
    await server.entries(before + count);
  }
  return server.entries(before + times);
}

describe('the three modes', () => {
  it.for([
    ['delete_only', ['delete', 'delete', 'delete']],
    ['delete_timeout', ['delete', 'delete', 'timeout']],
  ])('%s', async ([action_type, actions]) => {
    const server = await newServer({ action_type, notify_in_channel: false });
    const entries = await offend(server, 3);
    expect(entries.map((entry) => entry.action_taken)).toEqual(actions);
    expect(entries.map((entry) => entry.strike_count)).toEqual([1, 2, 3]);
    expect(server.member().timeoutUntil !== null).toBe(action_type === 'delete_timeout');
  });

  it('times out at the third strike and kicks at the fifth, after the direct message', async () => {
    const server = await newServer({ ...KICK_MODE, notify_by_dm: true, notify_in_channel: false });
    await offend(server, 3);
    expect((Date.parse(server.member().timeoutUntil) - Date.now()) / 60_000).toBeCloseTo(5, 0);
    const entries = await offend(server, 2, 3);
    expect(entries[4].action_taken).toBe('kick');
    expect(stepsOf(entries[4])).toMatchObject({ dm: 'done', kick: 'done' });
    expect(server.member()).toBeUndefined();
    expect(server.posts('dm', 'member').at(-1).content).toContain('You are being removed');
  });

  it('only logs in log-only mode', async () => {
    const server = await newServer({
      ...KICK_MODE,
      timeout_after_swears: 1,
      log_only: true,
      notify_by_dm: true,
    });
    const id = server.say(SWEAR);
    const [entry] = await server.entries(1);
    expect(entry).toMatchObject({ action_taken: 'log_only', strike_count: 0 });
    expect(stepsOf(entry)).toEqual({ log: 'done' });
    expect([server.isDeleted(id), server.member().timeoutUntil]).toEqual([false, null]);
    expect(textOf(server.posts('log')[0])).toContain('log-only mode');
  });

  it('keeps strikes apart by server, and across a restart', async () => {
    const [one, other] = [await newServer(), await newServer()];
    await offend(one, 1);
    await stack().restartBot();
    await offend(one, 1, 1);
    await offend(other, 1);
    expect([await one.strikes(), await other.strikes()]).toEqual([2, 1]);
  });
});

describe('telling people', () => {
  it('posts a notice without the word, and removes it', async () => {
    const server = await newServer();
    await offend(server, 1);
    const [notice] = server.posts('general');
    expect(notice.content).toBe(
      `<@${server.member().id}>, your message was removed by the word filter (strike 1).`,
    );
    await expect.poll(() => server.isDeleted(notice.id), { timeout: 30_000 }).toBe(true);
  });

  it('logs the listed word behind a spoiler, and keeps names as text', async () => {
    const server = await newServer();
    server.join({ person: '@everyone **x' });
    server.say(SWEAR, { author: server.member('@everyone **x').id });
    await server.entries(1);
    const text = textOf(server.posts('log')[0]);
    expect(text).toContain('||f.u.c.k → fuck||');
    expect(text).toContain('@everyone \\*\\*x');
    expect(text).not.toContain('marmalade');
  });

  it('kicks a member whose direct messages are closed', async () => {
    const server = await newServer({
      ...KICK_MODE,
      timeout_after_swears: 1,
      kick_after_swears: 2,
      notify_by_dm: true,
    });
    server.join({ person: 'recluse' });
    stack().sandbox.editPerson({ person: 'recluse', closedDms: true });
    server.say(SWEAR, { author: 'recluse' });
    server.say(SWEAR, { author: 'recluse' });
    expect(stepsOf((await server.entries(2))[1])).toMatchObject({ dm: 'skipped', kick: 'done' });
  });
});

describe('an honest log', () => {
  const AT_ONCE = { action_type: 'delete_timeout', timeout_after_swears: 1 };
  const refusals = (server) =>
    stack()
      .sandbox.requests()
      .filter(
        ({ status, path }) =>
          status === 403 &&
          [server.id, ...server.guild().channels.map(({ id }) => id)].some((id) => path.includes(id)),
      );

  it('names the missing permission and its cure without making the call, and goes on', async () => {
    const server = await newServer(AT_ONCE);
    server.setOverwrite({ channel: 'general', role: 'bot', deny: ['ManageMessages'] });
    const id = server.say(SWEAR);
    const [entry] = await server.entries(1);
    expect(entry.steps[0]).toMatchObject({
      outcome: 'failed',
      reason: 'Bleep lacks Manage Messages in #general.',
    });
    expect(entry.action_taken).toBe('timeout');
    expect(textOf(server.posts('log')[0])).toContain('Give the Bleep role Manage Messages');
    expect(server.posts('general')[0].content).toContain('broke the word filter');
    expect([server.isDeleted(id), refusals(server)]).toEqual([false, []]);
  });

  it('says that a role is above the bot, and punishes once that is mended', async () => {
    const server = await newServer(AT_ONCE);
    server.createRole({ name: 'VIP', position: 5 });
    server.editMember({ person: 'member', roles: ['VIP'] });
    const [first] = await offend(server, 1);
    expect(first.action_taken).toBe('delete');
    expect(first.steps[1]).toMatchObject({ outcome: 'failed', reason: "The role VIP is not below Bleep's." });
    server.editRole({ role: 'bot', position: 6 });
    expect((await offend(server, 1, 1))[1].action_taken).toBe('timeout');
    expect(refusals(server)).toEqual([]);
  });

  it('records a refusal that it could not foresee', async () => {
    const server = await newServer(AT_ONCE);
    stack().sandbox.failRequests({ status: 403, code: 60003, method: 'PATCH', path: server.id });
    const [entry] = await offend(server, 1);
    expect(entry.action_taken).toBe('delete');
    expect(entry.steps[1].reason).toContain('two-factor');
  });

  it('records that the log channel has gone', async () => {
    const server = await newServer();
    server.deleteChannel({ channel: 'log' });
    const [entry] = await offend(server, 1);
    expect(entry.steps.at(-1)).toMatchObject({
      outcome: 'failed',
      reason: 'The log channel no longer exists.',
    });
  });

  it('retries a timeout through server errors, and owns a kick whose answer was lost', async () => {
    const server = await newServer({ ...KICK_MODE, timeout_after_swears: 1, kick_after_swears: 2 });
    const { sandbox } = stack();
    const path = `${server.id}/members`;
    sandbox.failRequests({ status: 503, method: 'PATCH', path, times: 5 });
    sandbox.failRequests({ status: 502, method: 'DELETE', path, afterEffect: true });
    expect((await offend(server, 2)).map((entry) => entry.action_taken)).toEqual(['timeout', 'kick']);
  });

  it('outlasts server errors, and posts once when an answer is lost', async () => {
    const server = await newServer({ notify_in_channel: false });
    const { sandbox } = stack();
    sandbox.failRequests({
      status: 502,
      method: 'DELETE',
      path: server.idOf({ channel: 'general' }),
      times: 5,
    });
    sandbox.failRequests({
      status: 502,
      method: 'POST',
      path: server.idOf({ channel: 'log' }),
      afterEffect: true,
    });
    const [entry] = await offend(server, 1);
    expect(stepsOf(entry)).toEqual({ delete: 'done', log: 'done' });
    expect(server.posts('log')).toHaveLength(1);
  });
});
