import { ADMIN } from '@bleep/core/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startSite } from './site';

const WORD = 'zorblatsecret';
let site;
let helper;
let owner;
const idOf = (person) => site.sandbox.idOf({ person });
const call = (client, method, path, body) => client.json(method, site.api + path, body);
const textOf = async (client, path) => (await client.request(path)).text();

beforeAll(async () => {
  site = await startSite();
  const { sandbox, core, guildId } = site;
  const roleId = sandbox.createRole({ name: 'Helpers', position: 1 }).id;
  sandbox.join({ person: 'helper', roles: ['Helpers'] });
  sandbox.join({ person: 'peer', roles: ['Helpers'] });
  await core.config.updateSettings(guildId, { moderator_roles: [roleId] }, ADMIN);
  await core.config.addWords(guildId, 'blocked', [WORD], ADMIN);
  [helper, owner] = [await site.client('helper'), await site.client('owner')];
});
afterAll(() => site?.close());

test('a moderator decides nothing in their own case', async () => {
  const { id } = await site.swear('oh fuck', 'helper');
  const member = `/members/${idOf('helper')}`;
  await site.core.moderation.appeal(site.guildId, id, idOf('helper'));
  for (const [method, path, body] of [
    ['POST', `/logs/${id}/pardon`, {}],
    ['POST', `/logs/${id}/decline`],
    ['DELETE', `${member}/timeout`],
    ['DELETE', `${member}/strikes`],
    ['POST', `${member}/strikes`, { by: -1 }],
  ]) {
    expect(await call(helper, method, path, body)).toMatchObject({
      status: 403,
      body: { error: expect.stringContaining('your own case') },
    });
  }
  expect((await call(owner, 'POST', `/logs/${id}/pardon`, {})).body.strikes_removed).toBe(1);
});

test('a moderator gives strikes only to those below them, and the owner to anyone', async () => {
  const give = async (client, person) =>
    (await call(client, 'POST', `/members/${idOf(person)}/strikes`, { by: 50 })).status;
  for (const person of ['owner', 'moderator', 'peer']) expect(await give(helper, person)).toBe(403);
  expect([await give(helper, 'member'), await give(owner, 'moderator')]).toEqual([200, 200]);

  const { id } = await site.swear('oh fuck', 'peer');
  expect((await call(helper, 'POST', `/logs/${id}/pardon`, {})).status).toBe(200);
  expect((await call(helper, 'DELETE', `/logs/${id}/pardon`)).status).toBe(403);
});

describe('a channel that a moderator cannot view', () => {
  const SECRETS = new RegExp(`${WORD}|ticket-42|hush-hush`);
  let sockets;
  let entry;

  const swearIn = (channel) =>
    new Promise((resolve) => {
      const stop = site.core.bus.on('violation_logged', (event) => {
        stop();
        resolve(event.entry);
      });
      site.sandbox.sendMessage({ author: 'member', channel, content: WORD });
    });

  beforeAll(async () => {
    const { sandbox, guildId } = site;
    sandbox.createChannel({ name: 'ticket-42' });
    sandbox.setOverwrite({ channel: 'ticket-42', deny: ['ViewChannel'] });
    sandbox.setOverwrite({ channel: 'ticket-42', role: 'bot', allow: ['ViewChannel'] });
    sandbox.setOverwrite({ channel: 'ticket-42', person: 'member', allow: ['ViewChannel'] });
    sockets = [await helper.socket({ guildId }), await owner.socket({ guildId })];
    entry = await swearIn('ticket-42');
    await swearIn(sandbox.createThread({ author: 'member', name: 'hush-hush', private: true }).id);
  });

  test.each(['/logs', '/logs/export', '/logs/export?format=json', '/stats', '/stats?range=1y'])(
    'shows neither its name nor its words in %s',
    async (path) => {
      expect(await textOf(helper, site.api + path)).not.toMatch(SECRETS);
      expect(await textOf(owner, site.api + path)).toMatch(SECRETS);
    },
  );

  test('nor on a page, in a search, or in the answer to a pardon', async () => {
    for (const query of ['overview', 'logs', `logs&member=${idOf('member')}`]) {
      const page = await textOf(helper, `/dashboard?guild=${site.guildId}&tab=${query}`);
      expect(page).toContain('Hidden channel');
      expect(page).not.toMatch(SECRETS);
    }
    const held = `/dashboard.data?guild=${site.guildId}&tab=logs&held=${entry.id}`;
    expect(await textOf(helper, held)).not.toMatch(SECRETS);
    expect(await textOf(owner, held)).toMatch(SECRETS);
    const totals = [helper, owner].map(
      async (client) => (await call(client, 'GET', `/logs?word=${WORD}`)).body.total,
    );
    expect(await Promise.all(totals)).toEqual([0, 2]);
    const { body } = await call(helper, 'POST', `/logs/${entry.id}/pardon`, {});
    expect(body.entry).toMatchObject({ hidden: true, blocked_words: [] });
  });

  test('nor on the socket', async () => {
    const heard = (socket) => [
      ...socket.received('filter_action_logged'),
      ...socket.received('filter_action_updated'),
    ];
    await expect.poll(() => sockets.map((socket) => heard(socket).length >= 3)).toEqual([true, true]);
    expect(sockets.map((socket) => SECRETS.test(JSON.stringify(heard(socket))))).toEqual([false, true]);
  });

  test('until Discord lets them in', async () => {
    site.sandbox.setOverwrite({ channel: 'ticket-42', role: 'Helpers', allow: ['ViewChannel'] });
    await expect.poll(() => textOf(helper, `${site.api}/logs`)).toContain('ticket-42');
  });
});

test('a channel that a role is denied stays hidden while Discord cannot say who has that role', async () => {
  const { sandbox } = site;
  sandbox.createChannel({ name: 'not-for-managers' });
  sandbox.createRole({ name: 'Managers', permissions: ['ManageGuild'] });
  sandbox.setOverwrite({ channel: 'not-for-managers', role: 'Managers', deny: ['ViewChannel'] });
  const { id } = sandbox.join({ person: 'manager', roles: ['Managers'] });
  sandbox.sendMessage({ author: 'member', channel: 'not-for-managers', content: 'bitch' });
  await expect.poll(() => textOf(owner, `${site.api}/logs`)).toContain('not-for-managers');
  sandbox.failRequests({ status: 500, method: 'GET', path: `members/${id}`, times: 100 });
  onTestFinished(() => sandbox.clearFailures());
  const manager = await site.client('manager');
  expect((await call(manager, 'GET', '/logs')).body.logs[0]).toMatchObject({ hidden: true });
  expect((await call(manager, 'GET', '/words')).status).toBe(200);
});

test('a public thread stays readable after it is archived', async () => {
  const { id: thread } = site.sandbox.createThread({ author: 'member', name: 'weekend' });
  site.sandbox.sendMessage({ author: 'member', channel: thread, content: 'bitch' });
  const newest = async () => (await call(helper, 'GET', '/logs')).body.logs[0];
  await expect.poll(newest).toMatchObject({ channel_id: thread });
  site.sandbox.editThread({ thread, archived: true });
  await site.core.guilds.layout(site.guildId, { fresh: true });
  expect(await newest()).toMatchObject({ channel_name: 'weekend', blocked_words: ['bitch'] });
});

test('an import that is given its preview applies that, or nothing', async () => {
  const file = await textOf(owner, `${site.api}/config/export`);
  await call(owner, 'PUT', '/settings', { timeout_minutes: 9 });
  const preview = async () => (await call(owner, 'POST', '/config/preview', file)).body.preview_id;
  const apply = async (id) => (await call(owner, 'POST', `/config/import?preview_id=${id}`, file)).status;
  const stale = await preview();
  await call(owner, 'POST', '/words', { words: ['quuxle'] });
  expect(await apply(stale)).toBe(409);
  expect((await call(owner, 'GET', '/words')).body.custom_words).toContain('quuxle');
  expect(await apply(await preview())).toBe(200);
});
