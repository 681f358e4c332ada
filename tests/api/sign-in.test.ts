import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createWebClient } from '../support/web-client';
import { startSite } from './site';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterEach(() => site.sandbox.clearFailures());
afterAll(() => site?.close());

const statusWith = async (cookie) => (await fetch(`${site.url}/auth/user`, { headers: { cookie } })).status;
const callbackFor = (client, person = 'owner') =>
  client.follow('/auth/discord', `as=${person}`, /\/callback\?/);
const endOf = ({ pathname, search }) => pathname + search;

test('asks for identify and guilds, and lists only the servers that the person manages', async () => {
  const client = await site.client();
  const authorize = await client.follow('/auth/discord', '', /authorize/);
  expect(authorize.searchParams.get('scope')).toBe('identify guilds');
  expect((await client.json('GET', '/auth/user')).status).toBe(401);

  await client.signIn('owner');
  expect((await client.json('GET', '/auth/user')).body).toEqual({
    user: { id: site.sandbox.idOf({ person: 'owner' }), username: 'owner', avatar: null },
    guilds: [
      { id: site.guildId, name: 'Sandbox Lounge', icon: null },
      { id: site.botlessGuildId, name: 'Fresh Start', icon: null },
    ],
  });
  expect((await (await site.client('member')).json('GET', '/auth/user')).body.guilds).toEqual([]);
});

test('the cookie is HttpOnly and SameSite, and the database holds neither it nor a readable token', async () => {
  const client = await site.client();
  const response = await client.request((await callbackFor(client)).href);
  const line = response.headers.getSetCookie().find((it) => it.includes('bleep_session'));
  expect(line).toMatch(/; HttpOnly; SameSite=Lax$/);

  const token = JSON.parse(atob(decodeURIComponent(/=([^.]+)/.exec(line)[1])));
  const rows = await site.sql`select * from sessions join accounts using (user_id)`;
  expect(token).toHaveLength(43);
  expect(JSON.stringify(rows) + site.logLines.join()).not.toContain(token);
  for (const { sealed_tokens } of rows) expect(atob(sealed_tokens.slice(3))).not.toMatch(/Token|[\da-f]{36}/);
});

test('on https the cookies are Secure and host-locked, and HSTS is sent', async () => {
  const web = await site.addWeb({ publicUrl: 'https://bleep.example', trustProxy: 1 });
  const headers = { 'x-forwarded-host': 'bleep.example', 'x-forwarded-proto': 'https' };
  const response = await fetch(`${web.url}/auth/discord`, { headers, redirect: 'manual' });
  expect(response.headers.get('set-cookie')).toMatch(
    /^__Host-bleep_sign_in=.*; HttpOnly; Secure; SameSite=Lax$/,
  );
  expect(response.headers.get('strict-transport-security')).toContain('max-age=');

  const byAddress = await fetch(`${web.url}/auth/discord`, { redirect: 'manual' });
  expect(byAddress.headers.get('location')).toBe('https://bleep.example/auth/discord?moved');
});

test('someone who typed localhost ends up signed in at localhost', async () => {
  const client = createWebClient(site.url.replace('127.0.0.1', 'localhost'));
  const end = await client.signIn('owner');
  expect([end.hostname, end.pathname]).toEqual(['localhost', '/servers']);
  expect((await client.json('PUT', `${site.api}/settings`, {}, { origin: end.origin })).status).toBe(200);
});

test('a state that names another host is not followed there', async () => {
  const response = await (await site.client()).request(
    '/auth/discord/callback?code=1&state=a_elsewhere.example',
  );
  expect(response.headers.get('location')).toBe('/auth/failed?reason=expired');
});

test('signing in again ends the old session', async () => {
  const client = await site.client('owner');
  const old = client.cookie();
  await client.signIn('owner');
  expect([await statusWith(old), await statusWith(client.cookie())]).toEqual([401, 200]);
});

test('logout ends this session on the server and closes its sockets, and leaves other devices alone', async () => {
  const [laptop, phone] = [await site.client('moderator'), await site.client('moderator')];
  const cookie = laptop.cookie();
  const [socket, other] = await Promise.all(
    [laptop, phone].map((it) => it.socket({ guildId: site.guildId })),
  );

  expect(await laptop.json('POST', '/auth/logout')).toEqual({ status: 200, body: { success: true } });
  expect([laptop.cookie(), await statusWith(cookie), await statusWith(phone.cookie())]).toEqual([
    '',
    401,
    200,
  ]);
  await expect.poll(() => socket.connected).toBe(false);
  expect(socket.received('access_lost')).toEqual([{ guild_id: site.guildId, code: 'signed_out' }]);
  expect(other.connected).toBe(true);

  const form = await phone.request('/auth/logout', { method: 'POST', body: new URLSearchParams() });
  expect([form.status, form.headers.get('location')]).toEqual([303, '/']);
  expect(await site.sql`select from accounts where username = 'moderator'`).toHaveLength(0);
});

test('a callback works once, and only in the browser that started it', async () => {
  const [starter, victim] = [await site.client(), await site.client()];
  const callback = await callbackFor(starter);
  await callbackFor(victim);
  expect(endOf(await victim.follow(callback.href))).toBe('/auth/failed?reason=expired');
  expect(await statusWith(victim.cookie())).toBe(401);

  expect(endOf(await starter.follow(callback.href, '', /servers/))).toBe('/servers');
  expect(endOf(await starter.follow(callback.href))).toBe('/auth/failed?reason=expired');
});

test('a cancelled sign-in is explained', async () => {
  const client = await site.client();
  const end = await client.follow('/auth/discord', 'cancel=1');
  expect(await (await client.request(end.href)).text()).toContain('You cancelled at Discord');
});

test.each([
  [500, '/oauth2/token', 'discord'],
  [429, '/users/@me$', 'discord'],
  [401, '/users/@me$', 'expired'],
])('a %i from %s signs nobody in', async (status, path, reason) => {
  site.sandbox.failRequests({ status, path });
  const client = await site.client();
  expect(endOf(await client.signIn('owner'))).toBe(`/auth/failed?reason=${reason}`);
  expect(await statusWith(client.cookie())).toBe(401);
});

test('a wrong client secret is named, and never logged', async () => {
  const { url, cdnUrl, clientId } = site.sandbox;
  const web = await site.addWeb({ discord: { url, cdnUrl, clientId, clientSecret: 'mistyped-secret' } });
  const client = await site.client();
  const end = await client.follow(web.url + endOf(await callbackFor(client)));
  expect(await (await client.request(end.href)).text()).toContain('DISCORD_CLIENT_SECRET');
  expect(site.logLines.join()).not.toContain('mistyped-secret');
});

test.each(['%', 'e30=', 'ImEi.AAAA', '', 'a.%%%'])('the forged cookie %j is signed out', async (value) => {
  expect(await statusWith(`bleep_session_${new URL(site.url).port}=${value}`)).toBe(401);
});
