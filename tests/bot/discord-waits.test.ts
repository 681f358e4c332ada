import { setTimeout as sleep } from 'node:timers/promises';
import { createDiscordApi, startBot } from '@bleep/bot';
import { afterEach, expect, it } from 'vitest';
import { SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const waits = async (guildId) => (await stack().core.status.health(guildId)).waits.map(({ cause }) => cause);
const newApi = (options) =>
  createDiscordApi({
    token: stack().sandbox.botToken,
    discordUrl: stack().sandbox.url,
    requestsPerSecond: 10_000,
    ...options,
  });

afterEach(() => stack().sandbox.clearFailures());

it('holds every route after a 429 that names no wait, says so, and then does all that waited', async () => {
  const { sandbox, logLines } = stack();
  const servers = [await newServer(), await newServer(), await newServer()];
  const before = sandbox.requests().length;
  sandbox.failRequests({ status: 429, retryAfter: null, times: 1_000 });
  servers[0].say(SWEAR);
  await expect.poll(() => waits()).toEqual(['blocked']);
  for (const server of servers) server.say(SWEAR);
  await sleep(500);
  expect(sandbox.requests().length - before).toBe(1);
  expect(logLines.join()).toContain('Discord is refusing every request');

  sandbox.clearFailures();
  const entries = await Promise.all(servers.map((server, index) => server.entries(index ? 1 : 2)));
  expect(entries.flat().map(({ action_taken }) => action_taken)).toEqual(Array(4).fill('delete'));
  expect(await waits()).toEqual([]);
});

it("shows one server's long wait to that server alone", async () => {
  const [server, other] = [await newServer(), await newServer()];
  const api = newApi();
  api.onWait(stack().core.status.noteWait);
  stack().sandbox.failRequests({ status: 429, retryAfter: 1_337, shared: true, path: `${server.id}/roles` });
  const asking = api.rest({ priority: 'action', deadlineMs: 500 }).get(`/guilds/${server.id}/roles`);
  await expect(asking).rejects.toMatchObject({ reason: { code: 'no_answer' } });
  expect([await waits(server.id), await waits(other.id), await waits()]).toEqual([['route_limit'], [], []]);
  expect(api.invalidRequests()).toBe(0);
});

it("keeps a webhook's token out of what it tells of a wait", async () => {
  const api = newApi();
  const told = [];
  api.onWait(({ route }) => told.push(route));
  stack().sandbox.failRequests({ status: 429, retryAfter: 60, path: '^/webhooks/' });
  const route = `/webhooks/1200000000000000101/${'secret'.repeat(11)}`;
  const posting = api
    .rest({ priority: 'notice', deadlineMs: 2_000 })
    .post(route, { body: { content: 'hello' }, auth: false });
  await expect(posting).rejects.toMatchObject({ name: 'Cancelled' });
  expect(told).toEqual(['POST /webhooks/:id/:id']);
});

it('starts, and tells of the wait, when Discord says to come back in 23 hours', async () => {
  const api = newApi();
  const told = [];
  api.onWait((wait) => told.push(wait));
  stack().sandbox.failRequests({ status: 429, retryAfter: 23 * 3_600, path: '/gateway/bot' });
  const bot = await startBot({ ...stack().botOptions, api });
  expect([bot.state(), told]).toMatchObject([
    'connecting',
    [{ cause: 'route_limit', route: 'GET /gateway/bot' }],
  ]);
  expect((Date.parse(told[0].until) - Date.now()) / 3_600_000).toBeCloseTo(23, 1);
  await bot.stop();
});

it('stops sending well before Discord would ban the address for refused requests', async () => {
  const api = newApi({ share: 0.01 });
  const told = [];
  api.onWait(({ cause }) => told.push(cause));
  stack().sandbox.failRequests({ status: 403, code: 50001, path: '/users/@me$', times: 1_000 });
  const ask = () => api.rest({ priority: 'action', deadlineMs: 2_000 }).get('/users/@me');
  for (let count = 0; count < 45; count++) await expect(ask()).rejects.toMatchObject({ status: 403 });
  await expect(ask()).rejects.toMatchObject({ name: 'Cancelled' });
  expect([told, api.invalidRequests()]).toEqual([['invalid_requests'], 45]);
});

it('sends no more direct messages after error 20026, and punishes all the same', async () => {
  const server = await newServer({ notify_by_dm: true, ladder: [{ strikes: 1, action: 'kick' }] });
  stack().sandbox.failRequests({ status: 403, code: 20026, path: '/users/@me/channels', times: 1_000 });
  for (const [index, author] of ['member', 'trusted'].entries()) {
    server.say(SWEAR, { author });
    const entry = (await server.entries(index + 1)).at(-1);
    expect([entry.action_taken, entry.steps[1].code]).toEqual(['kick', 'dms_quarantined']);
  }
  expect([server.calls('POST', '/users/@me/channels').length, await waits()]).toEqual([
    1,
    ['direct_messages'],
  ]);
});
