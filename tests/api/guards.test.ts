import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ADMIN } from '@bleep/core/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { OPERATIONS, ROUTES } from '../../packages/web/server/operations';
import { BUILD, startSite } from './site';

const SECRET_WORD = 'zorblatsecret';
const PUBLIC_PAGES = /^\/(docs.*|privacy|auth\/failed|\*|robots\.txt|sitemap\.xml)?$/;

const { routes } = await import(pathToFileURL(join(BUILD, 'server/index.js')).href);
const pathOf = (route) =>
  route ? `${pathOf(routes[route.parentId])}${route.path ? `/${route.path}` : ''}` : '';
const privatePages = [...new Set(Object.values(routes).map((route) => pathOf(route) || '/'))].filter(
  (path) => !PUBLIC_PAGES.test(path),
);

let site;
let people;
let entry;
let backup;

beforeAll(async () => {
  site = await startSite();
  people = { nobody: await site.client() };
  for (const name of ['owner', 'member', 'outsider']) people[name] = await site.client(name);
  await site.core.config.addWords(site.guildId, 'blocked', [SECRET_WORD], ADMIN);
  await site.core.transfer.backUp(site.guildId);
  [backup] = await site.core.transfer.listBackups([site.guildId]);
  entry = await site.swear(SECRET_WORD);
});
afterAll(() => site?.close());

/** All that a request could change. */
async function stored() {
  const tables = ['guilds', 'guild_entries', 'config_history', 'config_backups', 'violations', 'strikes'];
  return Promise.all(
    tables.map(async (table) => [...(await site.sql`select * from ${site.sql(table)} order by 1, 2`)]),
  );
}

/** With real ids, and a body that would do something if it got through. */
function call(client, { method, path }, guildId, headers) {
  const id = path.startsWith('/logs') ? entry.id : path.startsWith('/backups') ? backup.id : entry.user_id;
  const body =
    path === '/settings' ? { enabled: false } : { words: [SECRET_WORD, 'intruder'], message: 'hello' };
  const url = `/api/guild/${guildId}${path.replace(':id', id)}`;
  return client.json(method, url, method === 'GET' ? undefined : body, headers);
}

const refusal = (status, code) => ({ status, body: { success: false, code, error: expect.any(String) } });

describe.each(ROUTES)('$method $path', (route) => {
  test('is refused when signed out, as a member and as an outsider', async () => {
    const before = await stored();
    expect(await call(people.nobody, route, site.guildId)).toEqual(refusal(401, 'signed_out'));
    expect(await call(people.member, route, site.guildId)).toEqual(refusal(403, 'forbidden'));
    expect(await call(people.outsider, route, site.guildId)).toEqual(refusal(403, 'forbidden'));
    expect(await call(people.owner, route, site.otherGuildId)).toEqual(refusal(403, 'forbidden'));
    expect(await stored()).toEqual(before);
  });

  test('answers for a guild without the bot only if it says so, and then only reads', async () => {
    const before = await stored();
    const { body } = await call(people.owner, route, site.botlessGuildId);
    expect(body.code === 'bot_absent').toBe(!route.operation.withoutBot);
    expect(body.code === 'bot_absent' || route.method === 'GET').toBe(true);
    expect(await stored()).toEqual(before);
  });

  if (route.method === 'GET') return;
  test('writes nothing from another site', async () => {
    const before = await stored();
    const origin = site.sandbox.url;
    expect(await call(people.owner, route, site.guildId, { origin })).toEqual(refusal(403, 'cross_site'));
    expect(await stored()).toEqual(before);
  });
});

const act = (name, body, path = '/dashboard.data') =>
  people[name].request(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

test.each(Object.keys(OPERATIONS))("the dashboard's action guards %s", async (operation) => {
  const before = await stored();
  const attempt = (name, guild) =>
    act(name, { guild, operation, input: { id: entry.id, words: ['intruder'] } });
  expect(await (await attempt('nobody', site.guildId)).text()).toContain('"redirect","/"');
  expect((await attempt('member', site.guildId)).status).toBe(403);
  expect((await attempt('outsider', site.guildId)).status).toBe(403);
  expect((await attempt('owner', site.otherGuildId)).status).toBe(403);
  const { status } = await attempt('owner', site.botlessGuildId);
  expect(status).toBe(OPERATIONS[operation].withoutBot ? 200 : 409);
  expect(await stored()).toEqual(before);
});

test.each([
  ['comes from an earlier release', { intent: 'clearWords', input: { list: 'allowed' } }, 'out of date'],
  ['names no operation', { operation: 'constructor', input: {} }, 'out of date'],
  ['needs a file', { operation: 'importConfig', input: {} }, 'out of date'],
  ['gives a download', { operation: 'exportLogs', input: {} }, 'out of date'],
  ['has bad input', { operation: 'addWords', input: { words: [1] } }, 'words.0: must be text'],
  ['has too much', { operation: 'addWords', input: { words: Array(60_000).fill('a') } }, '50,000 values'],
])('an action that %s is refused with its cause', async (_, body, cause) => {
  const before = await stored();
  expect(await (await act('owner', { guild: site.guildId, ...body })).text()).toContain(cause);
  expect(await stored()).toEqual(before);
});

test("one guild's row ids are not found through another guild", async () => {
  const before = await stored();
  const base = `/api/guild/${site.otherGuildId}`;
  const missing = refusal(404, 'not_found');
  expect(await people.outsider.json('POST', `${base}/logs/${entry.id}/pardon`, {})).toEqual(missing);
  expect(await people.outsider.json('DELETE', `${base}/logs/${entry.id}/pardon`)).toEqual(missing);
  expect(await people.outsider.json('POST', `${base}/logs/${entry.id}/decline`)).toEqual(missing);
  const held = `/dashboard.data?guild=${site.otherGuildId}&tab=logs&held=${entry.id},x`;
  const answer = await (await people.outsider.request(held)).text();
  expect([answer.includes('"held"'), answer.includes(entry.user_id)]).toEqual([true, false]);
  expect(await people.outsider.json('GET', `${base}/backups/${backup.id}`)).toEqual(missing);
  expect(await people.outsider.json('POST', `${base}/backups/${backup.id}/restore`)).toEqual(missing);
  expect((await people.outsider.json('DELETE', `${base}/members/${entry.user_id}`)).body.erased).toBe(0);
  expect(await stored()).toEqual(before);
});

test.each([
  { origin: 'null' },
  { origin: 'https://elsewhere.example' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('a write with %o is refused on every kind of route', async (headers) => {
  for (const path of [`${site.api}/words`, '/auth/logout', '/dashboard', '/servers.data']) {
    expect(await people.owner.json('POST', path, { words: ['x'] }, headers)).toEqual(
      refusal(403, 'cross_site'),
    );
  }
});

test('a write from our own page, or from a script without an origin, is accepted', async () => {
  for (const headers of [{ origin: site.url, 'sec-fetch-site': 'same-origin' }, {}]) {
    expect((await people.owner.json('PUT', `${site.api}/settings`, {}, headers)).status).toBe(200);
  }
});

test('the walk covers the picker and the dashboard', () => {
  expect(privatePages).toEqual(expect.arrayContaining(['/servers', '/dashboard']));
});

describe.each(privatePages)('page %s', (page) => {
  const address = (suffix, tab) =>
    `${page.replace(/:\w+/g, site.guildId)}${suffix}?guild=${site.guildId}&tab=${tab}`;

  test('sends the signed out to the landing page', async () => {
    const document = await people.nobody.request(address('', 'words'));
    expect([document.status, document.headers.get('location')]).toEqual([302, '/']);
    const data = await people.nobody.request(address('.data', 'words'));
    expect(await data.text()).toContain('"redirect","/"');
  });

  test.each(['nobody', 'member', 'outsider'])('shows %s nothing of the first guild', async (name) => {
    for (const tab of [
      'overview',
      'words',
      'logs',
      'appeals',
      `logs&member=${entry.user_id}`,
      'channels',
      'roles',
      'settings',
    ]) {
      for (const suffix of ['', '.data']) {
        const response = await people[name].request(address(suffix, tab));
        expect(response.status).toBeLessThan(500);
        expect(await response.text()).not.toMatch(new RegExp(`${SECRET_WORD}|Sandbox Lounge|off-topic`));
      }
    }
  });
});

describe("the pages' own reads and writes", () => {
  const view = (name) => people[name].request(`/dashboard?guild=${site.guildId}&tab=words`);
  const write = (name, path, guild) =>
    act(name, { guild, operation: 'addWords', input: { words: [`by${name}`] } }, path);
  const select = (name, guild) =>
    people[name].request('/servers', { method: 'POST', body: new URLSearchParams({ guild }) });

  test.each([
    ['nobody', 302],
    ['member', 403],
    ['outsider', 403],
  ])('are refused to %s', async (name, status) => {
    const before = await stored();
    // A server of their own being selected must not vouch for another.
    await select(name, site.otherGuildId);
    expect((await view(name)).headers.get('location')).toBe(status === 403 ? '/servers?lost=right' : '/');
    expect((await write(name, '/dashboard', site.guildId)).status).toBe(status);
    await select(name, site.guildId);
    expect(await site.sql`select from sessions where selected_guild_id = ${site.guildId}`).toHaveLength(0);
    for (const page of privatePages) await write(name, `${page}.data`, site.guildId);
    expect(await stored()).toEqual(before);
  });

  test('work for the owner, but not in a guild without the bot', async () => {
    expect((await select('owner', site.botlessGuildId)).status).toBe(409);
    expect((await write('owner', '/dashboard.data', site.botlessGuildId)).status).toBe(409);
    expect((await write('owner', '/dashboard.data', site.guildId)).status).toBe(200);
    expect(await (await view('owner')).text()).toContain('byowner');
  });
});
