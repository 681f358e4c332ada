import { ADMIN } from '@bleep/core/testing';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { OPERATIONS, ROUTES } from '../../packages/web/server/operations';
import { startSite } from './site';

const SECRET_WORD = 'zorblatsecret';
/** Stated here and not read from the table, so that opening another route takes two edits. */
const OPEN = [
  ...['GET /bot-status', 'GET /problems', 'GET /stats', 'GET /logs', 'GET /logs/export'],
  ...['POST /logs/:id/pardon', 'DELETE /logs/:id/pardon', 'POST /logs/:id/decline', 'GET /members/:id'],
  ...['POST /members/:id/strikes', 'DELETE /members/:id/strikes', 'DELETE /members/:id/timeout'],
  ...['GET /review', 'GET /review/:id/message', 'POST /review/:id'],
];

let site;
let roleId;
let entry;
let client;
let count = 0;

const allowRoles = (moderator_roles) =>
  site.core.config.updateSettings(site.guildId, { moderator_roles }, ADMIN);

async function newHelper(roles = ['Helpers']) {
  const person = `helper${++count}`;
  site.sandbox.join({ person, roles });
  const signedIn = await site.client(person);
  return {
    person,
    client: signedIn,
    status: async () => (await signedIn.json('GET', `${site.api}/logs`)).status,
  };
}

beforeAll(async () => {
  site = await startSite();
  roleId = site.sandbox.createRole({ name: 'Helpers', permissions: ['ManageMessages'], position: 1 }).id;
  await site.core.config.addWords(site.guildId, 'blocked', [SECRET_WORD], ADMIN);
  entry = await site.swear();
  ({ client } = await newHelper());
});
beforeEach(() => allowRoles([roleId]));
afterEach(() => site.sandbox.clearFailures());
afterAll(() => site?.close());

async function stored() {
  const tables = ['guilds', 'guild_entries', 'config_history', 'config_backups', 'violations'];
  return Promise.all(
    tables.map(async (table) => [...(await site.sql`select * from ${site.sql(table)} order by 1, 2`)]),
  );
}

const act = (operation, input) =>
  client.request('/dashboard.data', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ guild: site.guildId, operation, input }),
  });

test('every other route and action is refused, and changes nothing', async () => {
  const before = await stored();
  for (const { method, path } of ROUTES.filter(({ operation }) => !OPEN.includes(operation.route))) {
    const url = site.api + path.replace(':id', entry.user_id);
    const { status } = await client.json(method, url, method === 'GET' ? undefined : {});
    expect([method, path, status]).toEqual([method, path, 403]);
  }
  for (const [name] of Object.entries(OPERATIONS).filter(([, { route }]) => !OPEN.includes(route)))
    expect([name, (await act(name, { id: entry.user_id })).status]).toEqual([name, 403]);
  for (const allow of [true, ['fuck'], []]) {
    expect((await client.json('POST', `${site.api}/logs/${entry.id}/pardon`, { allow })).status).toBe(403);
    expect((await act('pardon', { id: entry.id, allow })).status).toBe(403);
  }
  expect(await stored()).toEqual(before);
});

test('no page shows them a list or a setting, or another server', async () => {
  for (const tab of [
    'words',
    'channels',
    'roles',
    'settings',
    'settings&section=history',
    'settings&section=data',
  ]) {
    for (const page of ['/dashboard', '/dashboard.data']) {
      const text = await (await client.request(`${page}?guild=${site.guildId}&tab=${tab}`)).text();
      expect(text).toContain('closed');
      expect(text).not.toMatch(new RegExp(`${SECRET_WORD}|off-topic|moderator_roles`));
    }
  }
  expect((await client.json('GET', `/api/guild/${site.otherGuildId}/logs`)).status).toBe(403);
});

test('they search, export, pardon, undo, adjust and decline, under their own name', async () => {
  const ask = async (method, path, body) => (await client.json(method, site.api + path, body)).body;
  const member = `/members/${entry.user_id}`;
  expect((await ask('GET', '/logs?q=MEMB&word=fuck&severity=strong')).total).toBe(1);
  expect(await ask('GET', '/logs/export?format=json&severity=severe')).toEqual([]);
  expect((await ask('GET', '/logs?severity=rude')).error).toContain('severity: must be one of');
  expect((await ask('POST', `/logs/${entry.id}/pardon`, { allow: false })).entry.pardoned_by).toBe('helper1');
  expect((await ask('DELETE', `/logs/${entry.id}/pardon`)).strikes_restored).toBe(1);
  expect((await ask('POST', `${member}/strikes`, { by: 2 })).strikes).toBe(3);
  expect((await ask('GET', member)).member).toMatchObject({
    in_server: true,
    adjustments: [{ by: 'helper1' }],
  });
  expect((await ask('DELETE', `${member}/strikes`)).before).toBe(3);
  await site.core.moderation.appeal(site.guildId, entry.id, entry.user_id);
  expect(await ask('POST', `/logs/${entry.id}/decline`)).toMatchObject({ told: { outcome: 'done' } });
  expect(await ask('GET', '/logs/export?format=json&status=declined')).toMatchObject([
    { declined_by: 'helper1' },
  ]);
});

test('a timeout that somebody else gave is not theirs to lift', async () => {
  const timeoutUntil = new Date(Date.now() + 3_600_000).toISOString();
  site.sandbox.editMember({ person: 'trusted', timeoutUntil });
  const url = `${site.api}/members/${site.sandbox.idOf({ person: 'trusted' })}`;
  expect((await client.json('DELETE', `${url}/timeout`)).status).toBe(409);
  expect((await client.json('GET', url)).body.member.timeout).toEqual({
    until: timeoutUntil,
    entry_id: null,
  });
});

test('the setting opens and closes the server at once, to that role alone', async () => {
  const [helper, other] = [await newHelper(), await newHelper(['Trusted'])];
  const listed = async ({ client }) => (await client.json('GET', '/auth/user')).body.guilds;
  expect([await helper.status(), await other.status()]).toEqual([200, 403]);
  expect(await listed(helper)).toEqual([
    { id: site.guildId, name: 'Sandbox Lounge', icon: null, moderator: true },
  ]);
  expect(await listed(other)).toEqual([]);
  await allowRoles([]);
  expect([await helper.status(), await listed(helper)]).toEqual([403, []]);
  await expect(allowRoles([site.guildId])).rejects.toThrow('cannot name @everyone');
  await expect(allowRoles([site.otherGuildId])).rejects.toThrow('not in this server');
});

test('a lost role takes effect within a minute, on an open socket too', async () => {
  const { person, client, status } = await newHelper();
  const socket = await client.socket({ guildId: site.guildId });
  const { id } = await site.swear();
  await expect.poll(() => socket.received('filter_action_logged')).toMatchObject([{ id }]);
  site.sandbox.editMember({ person, roles: [] });
  site.advance(50);
  expect(await status()).toBe(403);
  await expect
    .poll(() => socket.received('access_lost'))
    .toEqual([{ guild_id: site.guildId, code: 'forbidden' }]);
});

test('Discord is asked for their roles once, and its silence extends no right', async () => {
  const { person, status } = await newHelper();
  const path = `/members/${site.sandbox.idOf({ person })}`;
  expect(await Promise.all([status(), status(), status()])).toEqual([200, 200, 200]);
  expect(site.sandbox.requests().filter((request) => request.path.endsWith(path))).toHaveLength(1);
  site.sandbox.failRequests({ status: 500, path, times: 100 });
  site.advance(50);
  expect(await status()).toBe(503);
  site.sandbox.clearFailures();
  expect(await status()).toBe(200);
});
