import { afterAll, beforeAll, expect, test } from 'vitest';
import { startSite } from './site';

const SIX = {
  enabled: true,
  action_type: 'delete_only',
  timeout_after_swears: 3,
  timeout_minutes: 5,
  kick_after_swears: 5,
  log_channel_id: null,
};

let site;
let owner;
beforeAll(async () => {
  site = await startSite();
  owner = await site.client('owner');
});
afterAll(() => site?.close());

const send = (method, path, body, headers) => owner.json(method, site.api + path, body, headers);
const ask = async (...call) => (await send(...call)).body;
const idOf = (what) => site.sandbox.idOf(what);

test('bot-status', async () => {
  expect(await ask('GET', '/bot-status')).toEqual({ bot_in_guild: true });
  const without = await owner.json('GET', `/api/guild/${site.botlessGuildId}/bot-status`);
  expect(without.body).toEqual({ bot_in_guild: false });
});

test('settings are the six fields, and saving those leaves the others alone', async () => {
  expect(await ask('GET', '/settings')).toEqual({ success: true, settings: SIX });
  await ask('PUT', '/settings', { strictness: 'mild' });
  const changed = { ...SIX, timeout_minutes: 60, log_channel_id: idOf({ channel: 'off-topic' }) };
  expect(await ask('PUT', '/settings', changed)).toEqual({ success: true });
  expect((await ask('GET', '/settings')).settings).toEqual(changed);
  expect((await ask('GET', '/config')).settings).toMatchObject({ ...changed, strictness: 'mild' });
  await ask('PUT', '/settings', { ...SIX, strictness: 'strong' });
});

test('words, blocked and allowed', async () => {
  const add = { words: ['Zorblat', 'free nitro'], type: 'custom' };
  expect(await ask('POST', '/words', add)).toEqual({
    success: true,
    added: ['zorblat', 'free nitro'],
    existing: [],
    undo_id: expect.any(String),
    ordinary_share: 0,
  });
  await ask('POST', '/words', { words: ['shit happens'], type: 'allowed' });
  expect(await ask('DELETE', '/words', { words: ['ZORBLAT', 'absent'], type: 'custom' })).toEqual({
    success: true,
    removed: ['zorblat'],
    undo_id: expect.any(String),
    missing: ['absent'],
  });
  const lists = {
    success: true,
    custom_words: ['free nitro'],
    allowed_words: ['shit happens'],
    patterns: [],
    word_severities: {},
    pattern_severities: {},
  };
  expect(await ask('GET', '/words')).toEqual(lists);
  expect((await ask('POST', '/words/clear', {})).removed).toEqual(['free nitro']);
  expect(await ask('GET', '/words')).toEqual({ ...lists, custom_words: [] });
});

test('test-filter gives the verdict, and keeps nothing', async () => {
  const blocked = await ask('POST', '/test-filter', { message: 'quibbleworth you fuck' });
  expect(blocked).toMatchObject({ success: true, would_block: true, blocked_words: ['fuck'] });
  const clean = await ask('POST', '/test-filter', { message: 'a classic from Scunthorpe' });
  expect(blocked.reasons).toMatchObject([{ word: 'fuck', verdict: 'matched', reason: expect.any(String) }]);
  expect(clean).toMatchObject({ success: true, would_block: false, blocked_words: [] });
  const broken = await send('POST', '/test-filter', '{"message": quibbleworth');
  expect(broken.status).toBe(400);
  expect(JSON.stringify(broken) + site.logLines.join()).not.toContain('quibbleworth');
});

test('preview names the ordinary words that a wildcard would block', async () => {
  const { previews } = await ask('POST', '/words/preview', { words: ['*ass*'] });
  expect(previews).toMatchObject([{ word: '*ass*', ordinary: expect.arrayContaining(['class']) }]);
});

test('channels and roles', async () => {
  const [channel_id, role_id] = [idOf({ channel: 'off-topic' }), idOf({ role: 'Trusted' })];
  const { channels } = await ask('GET', '/channels/available');
  expect(channels).toContainEqual(expect.objectContaining({ id: channel_id, name: 'off-topic', type: 0 }));
  const { roles } = await ask('GET', '/roles/available');
  expect(roles).toContainEqual({
    id: role_id,
    name: 'Trusted',
    position: 1,
    color: 0x2fb380,
    memberCount: 1,
  });
  expect(roles.map(({ name }) => name)).not.toContain('@everyone');

  expect(await ask('POST', '/channels', { channel_id })).toEqual({
    success: true,
    bypass_channels: [channel_id],
  });
  expect(await ask('POST', '/roles', { role_id })).toEqual({ success: true, bypass_roles: [role_id] });
  expect(await ask('DELETE', '/channels', { channel_id })).toEqual({ success: true, bypass_channels: [] });
  expect(await ask('DELETE', '/roles', { role_id })).toEqual({ success: true, bypass_roles: [] });
});

test("another guild's channel or role, and @everyone, are refused", async () => {
  const channel_id = idOf({ guild: site.otherGuildId, channel: 'general' });
  const role_id = idOf({ guild: site.otherGuildId, role: 'bot' });
  const answers = [
    await send('POST', '/channels', { channel_id }),
    await send('PUT', '/settings', { log_channel_id: channel_id }),
    await send('POST', '/roles', { role_id }),
    await send('POST', '/roles', { role_id: site.guildId }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
});

test('logs and stats', async () => {
  await site.swear('shit');
  const newest = await site.swear('oh fuck');
  const page = await ask('GET', '/logs?page=1&limit=1000');
  expect(page).toMatchObject({ success: true, total: 2, page: 1, pages: 1 });
  expect(page.logs[0]).toMatchObject({
    id: newest.id,
    user_id: idOf({ person: 'member' }),
    username: 'member',
    user_avatar: null,
    channel_name: 'general',
    blocked_words: ['fuck'],
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    action_taken: 'delete',
  });
  expect((await ask('GET', '/logs?limit=1&channel=&hour=&action=')).logs).toHaveLength(1);
  expect((await ask('GET', '/logs?action=kick')).total).toBe(0);

  const { success, stats, series } = await ask('GET', '/stats?tz=Asia/Kolkata');
  expect([success, stats.total_violations, stats.active_users]).toEqual([true, 2, 1]);
  expect(stats.avg_response_time).toBeGreaterThan(0);
  expect(stats.top_words).toContainEqual({ word: 'fuck', count: 1 });
  expect(series).toEqual(
    Array(24).fill({ hour: expect.stringMatching(/:30:00.000Z$/), count: expect.any(Number) }),
  );
});

test('pardon, history and erasure', async () => {
  await ask('POST', '/words', { words: ['banana'] });
  const { id, user_id } = await site.swear('banana', 'trusted');
  const pardon = await ask('POST', `/logs/${id}/pardon`, { allow: true });
  expect(pardon).toMatchObject({ success: true, allowed: ['banana'], entry: { pardoned_by: 'owner' } });
  expect((await ask('GET', '/logs?status=pardoned')).logs).toMatchObject([{ id }]);
  expect((await ask('GET', '/history')).entries[0]).toMatchObject({
    cause: 'pardon',
    actor: { name: 'owner', via: 'web' },
  });
  expect(await ask('DELETE', `/members/${user_id}`)).toEqual({ success: true, erased: 1 });
  expect((await ask('GET', `/logs?user=${user_id}`)).total).toBe(0);
});

test('problems name a missing permission', async () => {
  site.sandbox.editRole({ role: 'bot', revoke: ['ManageMessages'] });
  const problems = async () => JSON.stringify((await ask('GET', '/problems')).problems);
  await expect.poll(problems, { timeout: 30_000 }).toContain('Manage Messages');
  site.sandbox.editRole({ role: 'bot', grant: ['ManageMessages'] });
});

test.each([
  ['PUT', '/settings', { timeout_minutes: 1441 }, 400, /timeout_minutes.*1 to 1440/],
  ['PUT', '/settings', { action_type: 'delete_timeout_kick', kick_after_swears: 3 }, 400, /must be higher/],
  ['PUT', '/settings', { enabeld: false }, 400, /enabeld/],
  ['PUT', '/settings', [], 400, /object/],
  ['POST', '/words', { words: 'one' }, 400, /words: must be a list/],
  ['POST', '/words', { words: [] }, 400, /at least one/],
  ['POST', '/words', { words: ['a\0b'] }, 400, /cannot be read/],
  ['POST', '/words', { words: ['x'], type: 'other' }, 400, /type/],
  ['POST', '/words', { words: ['x'.repeat(101)] }, 413, /100 characters/],
  ['POST', '/words/clear', { typ: 'allowed' }, 400, /typ/],
  ['POST', '/channels', { channel_id: 1e18 }, 400, /written as a string/],
  ['DELETE', '/channels', { channel_id: '\0' }, 400, /not in this server/],
  ['DELETE', '/roles', undefined, 400, /role_id/],
  ['POST', '/test-filter', { message: 'a'.repeat(4001) }, 413, /4000/],
  ['POST', '/test-filter', { message: 'a'.repeat(300_000) }, 413, /256 KB/],
  ['GET', '/logs?limit=1001', undefined, 400, /limit.*1 to 1000/],
  ['GET', '/logs?page=abc', undefined, 400, /page/],
  ['GET', '/logs?page=1&page=2', undefined, 400, /once/],
  ['GET', '/logs?since=yesterday', undefined, 400, /ISO/],
  ['GET', '/logs/export?format=xls', undefined, 400, /format/],
  ['GET', '/stats?tz=Mars/Olympus', undefined, 400, /not a time zone/],
  ['GET', '/backups/%E0%A4%A', undefined, 400, /escape/],
  ['POST', '/logs/nonsense/pardon', {}, 404, /no longer/],
  ['PATCH', '/settings', {}, 405, /GET or PUT/],
  ['GET', '/nothing', undefined, 404, /no such route/],
])('bad input %#: %s %s', async (method, path, body, status, error) => {
  expect(await send(method, path, body)).toMatchObject({
    status,
    body: { success: false, error: expect.stringMatching(error) },
  });
});

test('none of that was an unexpected error', async () => {
  expect(await site.sql`select message from error_logs`).toEqual([]);
});
