import { ADMIN } from '@bleep/core/testing';
import { beforeEach, describe, expect, it } from 'vitest';
import { KICK_MODE, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const TIMEOUT_AT_ONCE = { action_type: 'delete_timeout', timeout_after_swears: 1 };
const stored = async (server) => (await stack().core.logs.seenBy(ADMIN).list(server.id)).logs.reverse();
const sent = (server, name) =>
  stack()
    .sandbox.actions()
    .filter(({ type, guildId }) => guildId === server.id && type === name);

/** Discord turns these requests away for so long. Resolves when it has done so once. */
function limit(server, method, path, retryAfter) {
  stack().sandbox.failRequests({ status: 429, method, path, retryAfter });
  return () => expect.poll(() => server.calls(method, path).length).toBeGreaterThan(0);
}

beforeEach(() => stack().sandbox.clearFailures());

describe('steps that another process left', () => {
  it('do not kick again a member who came back', async () => {
    const { sandbox } = stack();
    const server = await newServer({ ladder: [{ strikes: 1, action: 'kick' }] });
    sandbox.failRequests({ status: 502, method: 'DELETE', path: '/members/', afterEffect: true });
    sandbox.failRequests({ status: 502, method: 'GET', path: '/members/', times: 1_000 });
    server.say(SWEAR);
    await expect.poll(() => sent(server, 'kick')).toHaveLength(1);
    await stack().restartBot(() => {
      server.join({ person: 'member' });
      sandbox.clearFailures();
    });
    expect(stepsOf((await server.entries(1))[0])).toEqual({
      delete: 'done',
      kick: 'done',
      notice: 'done',
      log: 'done',
    });
    expect([sent(server, 'kick').length, server.member().name]).toEqual([1, 'member']);
  });

  it('include the removal of its notice, and of no other message that reads like one', async () => {
    const { sandbox } = stack();
    const server = await newServer();
    const general = server.idOf({ channel: 'general' });
    server.say(SWEAR);
    await server.entries(1);
    const [notice] = server.posts('general');
    sandbox.failRequests({ status: 503, method: 'DELETE', path: notice.id, times: 1_000 });
    const rest = stack().botOptions.api.rest({ priority: 'action' });
    await stack().restartBot(async () => {
      await rest.post(`/channels/${general}/messages`, {
        body: { content: notice.content, allowed_mentions: { parse: [] } },
      });
      sandbox.clearFailures();
    });
    await expect.poll(() => server.posts('general').map(({ deleted }) => deleted)).toEqual([true, false]);
  });

  it('find a notice by its nonce when its id was never stored, and post no second one', async () => {
    const { sandbox, database } = stack();
    const server = await newServer();
    server.say(SWEAR);
    const [{ id }] = await server.entries(1);
    sandbox.failRequests({ status: 403, code: 50001, method: 'DELETE', path: server.posts('general')[0].id });
    await stack().restartBot(
      () => database.sql`update steps set state = 'claimed' where violation_id = ${id} and kind = 'notice'`,
    );
    await server.entries(1);
    await expect.poll(async () => stepsOf((await stored(server))[0]).notice).toBe('done');
    await stack().restartBot();
    expect(server.posts('general').map(({ deleted }) => deleted)).toEqual([true]);
  });
});

describe('a punishment that has to wait', () => {
  it('is cancelled by a pardon', async () => {
    const server = await newServer(TIMEOUT_AT_ONCE);
    const refused = limit(server, 'PATCH', `${server.id}/members/`, 30);
    server.say(SWEAR);
    await refused();
    const [{ id }] = await stored(server);
    await stack().core.moderation.pardon(server.id, id, ADMIN);
    const [entry] = await server.entries(1);
    expect(entry.steps).toContainEqual({
      action: 'timeout',
      outcome: 'skipped',
      code: 'pardoned',
      reason: 'It was pardoned first.',
    });
    expect([sent(server, 'timeout'), server.posts('general')]).toEqual([[], []]);
  });

  it('is replaced by a kick, which does not wait behind it', async () => {
    const server = await newServer(KICK_MODE);
    const refused = limit(server, 'PATCH', `${server.id}/members/`, 30);
    for (const _ of [1, 2, 3]) server.say(SWEAR);
    await refused();
    for (const _ of [4, 5]) server.say(SWEAR);
    const entries = await server.entries(5);
    expect(entries[2].steps).toContainEqual({
      action: 'timeout',
      outcome: 'skipped',
      code: 'replaced',
      reason: 'The kick replaced it.',
    });
    expect([sent(server, 'timeout').length, sent(server, 'kick').length]).toEqual([0, 1]);
  });

  it('lasts its full time from when it is sent', async () => {
    const server = await newServer({ ...TIMEOUT_AT_ONCE, timeout_minutes: 1 });
    limit(server, 'PATCH', `${server.id}/members/`, 2);
    const saidAt = Date.now();
    server.say(SWEAR);
    await server.entries(1);
    expect(Date.parse(sent(server, 'timeout')[0].until)).toBeGreaterThanOrEqual(saidAt + 62_000);
  });
});

it('an appeal against an entry that a summary counted gets its own message, with the buttons', async () => {
  const server = await newServer({ notify_in_channel: false, notify_by_dm: true });
  for (let count = 0; count < 40; count++) server.sendWebhookMessage({ content: SWEAR });
  await expect.poll(async () => (await stored(server)).length).toBeGreaterThan(20);
  server.say(SWEAR);
  const entry = (await server.entries(41)).at(-1);
  expect(entry.log_message).toBeNull();
  await server.click(server.posts('dm', 'member').at(-1), 'Appeal', 'member');
  await expect.poll(() => server.posts('log').at(-1).content).toContain(`appealed entry ${entry.id}`);
  await server.click(server.posts('log').at(-1), 'Pardon');
  await expect.poll(() => server.posts('log').at(-1).embeds[0].description).toContain('Pardoned');
});

it('a notice whose every answer was lost is removed all the same', async () => {
  const server = await newServer();
  const path = `${server.idOf({ channel: 'general' })}/messages$`;
  stack().sandbox.failRequests({ status: 502, method: 'POST', path, times: 1_000, afterEffect: true });
  server.say(SWEAR);
  expect(stepsOf((await server.entries(1))[0]).notice).toBe('failed');
  await expect.poll(() => server.posts('general').map(({ deleted }) => deleted)).toEqual([true]);
});
