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

describe('a plan that another process left', () => {
  it('is finished, and what needed the text is logged as not sent', async () => {
    const { sandbox } = stack();
    const response = { message: 'censor', strikes: 1 };
    const responses = { mild: response, strong: response, severe: response };
    const server = await newServer({ ...TIMEOUT_AT_ONCE, responses, return_text: true, notify_by_dm: true });
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    await server.settle();
    for (const method of ['DELETE', 'PATCH']) sandbox.failRequests({ status: 503, method, times: 1_000 });
    const id = server.say(SWEAR);
    await expect.poll(() => server.calls('PATCH', server.id).length).toBeGreaterThan(0);
    await stack().restartBot(async () => {
      expect(await stored(server)).toMatchObject([{ action_taken: 'pending', steps: [] }]);
      sandbox.clearFailures();
    });

    const [entry] = await server.entries(1);
    expect(stepsOf(entry)).toEqual({
      ...{ delete: 'done', repost: 'skipped', timeout: 'done', dm: 'done' },
      ...{ text: 'skipped', notice: 'done', log: 'done' },
    });
    expect(entry.steps.filter(({ reason }) => reason?.startsWith('Not sent'))).toHaveLength(2);
    expect([server.isDeleted(id), sent(server, 'timeout').length, await server.strikes()]).toEqual([
      true,
      1,
      1,
    ]);
  });

  it('does not kick again a member who came back, and skips a notice that is stale', async () => {
    const { sandbox, database } = stack();
    const server = await newServer({ ladder: [{ strikes: 1, action: 'kick' }] });
    sandbox.failRequests({ status: 502, method: 'DELETE', path: '/members/', afterEffect: true });
    sandbox.failRequests({ status: 502, method: 'GET', path: '/members/', times: 1_000 });
    server.say(SWEAR);
    await expect.poll(() => sent(server, 'kick')).toHaveLength(1);
    await stack().restartBot(async () => {
      server.join({ person: 'member' });
      await database.sql`update violations set created_at = created_at - interval '1 minute' where guild_id = ${server.id}`;
      sandbox.clearFailures();
    });
    expect(stepsOf((await server.entries(1))[0])).toEqual({
      delete: 'done',
      kick: 'done',
      notice: 'skipped',
      log: 'done',
    });
    expect([sent(server, 'kick').length, server.member().name]).toEqual([1, 'member']);
  });

  it('is settled as unknown if an older release left it, and punishes nobody', async () => {
    const server = await newServer(TIMEOUT_AT_ONCE);
    server.say(SWEAR);
    await server.entries(1);
    await stack().restartBot(
      () =>
        stack().database
          .sql`update violations set action = 'pending', steps = '[]' where guild_id = ${server.id}`,
    );
    expect(await stored(server)).toMatchObject([{ action_taken: 'unknown', steps: [] }]);
    expect(sent(server, 'timeout')).toHaveLength(1);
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

it('a deletion comes after its row is stored', async () => {
  const server = await newServer();
  const { moderation } = stack().core;
  const { record } = moderation;
  const seen = [];
  moderation.record = async (violation, settings) => {
    const opened = await record(violation, settings);
    seen.push(
      server.isDeleted(violation.key) && !stack().logLines.some((line) => line.includes(violation.key)),
    );
    return opened;
  };
  server.say(SWEAR);
  await server.entries(1).finally(() => Object.assign(moderation, { record }));
  // Unless it was logged that the database was too slow to wait for.
  expect(seen).toEqual([false]);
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
