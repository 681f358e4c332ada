import { RETENTION } from '@bleep/core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startSite } from './site';

const GUILD_LIST = '/users/@me/guilds';
const MINUTE = 60;

let site;
let count = 0;
beforeAll(async () => {
  site = await startSite();
});
afterEach(() => site.sandbox.clearFailures());
afterAll(() => site?.close());

async function newModerator() {
  const person = `moderator${++count}`;
  site.sandbox.join({ person, roles: ['Moderator'] });
  const client = await site.client(person);
  const status = async (base = '') => (await client.json('GET', `${base}${site.api}/settings`)).status;
  return { person, client, status, demote: () => site.sandbox.editMember({ person, roles: [] }) };
}

const askedDiscord = () => site.sandbox.requests().filter(({ path }) => path.endsWith(GUILD_LIST)).length;

test('Discord is asked once for many requests at once, across web servers', async () => {
  const { status } = await newModerator();
  const second = await site.addWeb();
  const before = askedDiscord();
  site.advance(MINUTE);
  const statuses = await Promise.all(Array.from({ length: 20 }, (_, n) => status(n % 2 ? second.url : '')));
  expect(statuses).toEqual(Array(20).fill(200));
  expect(askedDiscord() - before).toBe(1);
});

test('a lost right takes effect within a minute, on an open socket too', async () => {
  const { client, status, demote } = await newModerator();
  const socket = await client.socket({ guildId: site.guildId });
  demote();
  site.advance(50);
  expect(await status()).toBe(403);
  await expect.poll(() => socket.connected).toBe(false);
  expect(socket.received('access_lost')).toEqual([{ guild_id: site.guildId, code: 'forbidden' }]);
  expect((await client.json('GET', '/auth/user')).body.guilds).toEqual([]);
});

test('an expired token is renewed once, however many servers need it', async () => {
  const { person, status } = await newModerator();
  const second = await site.addWeb();
  // A refresh token works once: a second use would sign the person out.
  for (let round = 0; round < 3; round++) {
    site.sandbox.expireTokens({ person });
    site.advance(MINUTE);
    expect(await Promise.all([status(), status(second.url), status(), status(second.url)])).toEqual(
      Array(4).fill(200),
    );
  }
});

test('a renewed token is kept even if the request after it fails', async () => {
  const { status } = await newModerator();
  site.advance(7 * 24 * 60 * MINUTE);
  site.sandbox.failRequests({ status: 429, path: GUILD_LIST, retryAfter: 30 });
  expect(await status()).toBe(503);
  site.advance(30);
  expect(await status()).toBe(200);
});

test('a revoked authorisation signs the person out', async () => {
  const { person, status } = await newModerator();
  site.sandbox.expireTokens({ person, revoke: true });
  site.advance(MINUTE);
  expect(await status()).toBe(401);
});

test('a short rate limit is waited out', async () => {
  const { status } = await newModerator();
  site.sandbox.failRequests({ status: 429, path: GUILD_LIST, retryAfter: 0.1 });
  site.advance(MINUTE);
  expect(await status()).toBe(200);
});

test('a long rate limit is obeyed, and does not extend a lost right', async () => {
  const { status, demote } = await newModerator();
  site.sandbox.failRequests({ status: 429, path: GUILD_LIST, retryAfter: 600 });
  const before = askedDiscord();
  site.advance(21);
  expect(await status()).toBe(200);
  demote();
  site.advance(30);
  expect([await status(), await status()]).toEqual([503, 503]);
  expect(askedDiscord() - before).toBe(1);
  site.advance(600);
  expect(await status()).toBe(403);
});

test('an outage of the token service signs nobody out', async () => {
  const { person, status } = await newModerator();
  site.sandbox.expireTokens({ person });
  site.sandbox.failRequests({ status: 503, path: '/oauth2/token', times: 100 });
  site.advance(MINUTE);
  expect(await status()).toBe(503);
  site.sandbox.clearFailures();
  await expect.poll(status).toBe(200);
});

test('a socket hears nothing while its right cannot be checked, then is told to catch up', async () => {
  const { client } = await newModerator();
  const socket = await client.socket({ guildId: site.guildId });
  site.sandbox.failRequests({ status: 500, path: GUILD_LIST, times: 1000 });
  site.advance(MINUTE);
  await expect.poll(() => socket.received('live_paused')).toHaveLength(1);
  await site.swear();

  site.sandbox.clearFailures();
  await expect.poll(() => socket.received('resync')).toEqual([{ guild_id: site.guildId }]);
  const { id } = await site.swear();
  await expect.poll(() => socket.received('filter_action_logged')).toMatchObject([{ id }]);
  socket.close();
});

test('a session ends after its 30 days', async () => {
  const { status } = await newModerator();
  site.advance((RETENTION.sessionDays * 24 - 1) * 60 * MINUTE);
  expect(await status()).toBe(200);
  site.advance(60 * MINUTE);
  expect(await status()).toBe(401);
});
