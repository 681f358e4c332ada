import { ADMIN } from '@bleep/core/testing';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startSite } from './site';

let site;
let owner;
let helper;

const get = (client, path) => client.json('GET', site.api + path);
const answer = (client, { id }, body) => client.json('POST', `${site.api}/review/${id}`, body);
const items = async (client = owner) => (await get(client, '/review')).body.items;

async function reported(content, channel = 'general') {
  const { id } = site.sandbox.sendMessage({ author: 'member', channel, content });
  await site.sandbox.runMessageCommand({ author: 'trusted', name: 'Report to moderators', messageId: id });
  return (await items()).find(({ message_id }) => message_id === id);
}

beforeAll(async () => {
  site = await startSite();
  const { id } = site.sandbox.createRole({ name: 'Helpers', permissions: [], position: 1 });
  site.sandbox.join({ person: 'helper', roles: ['Helpers'] });
  site.sandbox.createChannel({ name: 'private' });
  site.sandbox.setOverwrite({ channel: 'private', role: 'Helpers', deny: ['ViewChannel'] });
  await site.core.config.updateSettings(site.guildId, { moderator_roles: [id] }, ADMIN);
  [owner, helper] = [await site.client('owner'), await site.client('helper')];
});
beforeEach(() =>
  site.core.moderation.eraseMember(site.guildId, site.sandbox.idOf({ person: 'member' }), ADMIN),
);
afterAll(() => site?.close());

test('a doubtful match is in the log by its spelling, and in Review until it is confirmed', async () => {
  await site.swear('you bastaxrd');
  expect((await get(helper, '/logs?word=Bastaxrd')).body.logs).toMatchObject([
    { typed: ['bastaxrd'], blocked_words: ['bastard'], confidence: 'doubtful', strikes_added: 0 },
  ]);
  expect((await get(helper, '/review')).body).toMatchObject({ total: 1, items: [{ kind: 'doubtful' }] });
  const [item] = await items();
  expect((await answer(helper, item, { verdict: 'dismiss', allow: true })).status).toBe(403);
  expect((await answer(helper, item, { verdict: 'confirm' })).body.entry.strike_count).toBe(1);
  expect((await answer(owner, item, { verdict: 'dismiss' })).status).toBe(409);
});

test('a reported message is read from Discord as it is now', async () => {
  const item = await reported('you smell');
  const read = async () => (await get(helper, `/review/${item.id}/message`)).body;
  expect(JSON.stringify(item)).not.toContain('smell');
  expect(await read()).toMatchObject({ state: 'present', content: 'you smell', is_edited: false });
  site.sandbox.editMessage({ messageId: item.message_id, content: 'you are swell' });
  expect(await read()).toMatchObject({ content: 'you are swell', is_edited: true });
  site.sandbox.deleteMessage({ messageId: item.message_id });
  expect((await read()).state).toBe('gone');
});

test('one who cannot view the channel neither reads nor decides', async () => {
  const report = await reported('you smell', 'private');
  site.sandbox.sendMessage({ author: 'member', channel: 'private', content: 'you bastaxrd' });
  await expect.poll(items).toHaveLength(2);
  const seen = await items(helper);
  expect(JSON.stringify(seen)).not.toMatch(/private|basta/);
  expect((await get(helper, `/review/${report.id}/message`)).body).toMatchObject({ state: 'hidden' });
  for (const item of seen) expect((await answer(helper, item, { verdict: 'confirm' })).status).toBe(403);
  expect((await answer(helper, report, { verdict: 'dismiss' })).status).toBe(403);
});

test('an erasure is for managers alone', async () => {
  await site.swear();
  await site.core.review.requestErasure(site.guildId, {
    id: site.sandbox.idOf({ person: 'member' }),
    name: 'member',
    avatar: null,
  });
  const [item] = await items();
  expect([await items(helper), (await answer(helper, item, { verdict: 'confirm' })).status]).toEqual([
    [],
    403,
  ]);
  expect((await answer(owner, item, { verdict: 'confirm' })).body.erased).toBe(1);
});

test('bad input is named, and changes nothing', async () => {
  const item = await reported('you smell');
  for (const [id, body, status, error] of [
    [item.id, { verdict: 'yes' }, 400, 'verdict'],
    [item.id, { verdict: 'confirm', severity: 'awful' }, 400, 'severity'],
    [item.id, { verdict: 'dismiss', severity: 'mild' }, 400, 'severity'],
    [item.id.replace('report', 'retry'), { verdict: 'confirm' }, 404, 'no longer'],
    ['report-99999999999999999999', { verdict: 'confirm' }, 404, 'no longer'],
    ['7', { verdict: 'confirm' }, 404, 'no longer'],
  ])
    expect(await answer(owner, { id }, body)).toMatchObject({
      status,
      body: { error: expect.stringContaining(error) },
    });
  expect((await get(owner, '/review?limit=0')).body.error).toContain('limit');
  expect(await items()).toHaveLength(1);
});
