import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BODY_LIMITS, RATE_LIMITS } from '../../packages/web/server/security/limits';
import { startSite } from './site';

let site;
let visitor;
beforeAll(async () => {
  site = await startSite();
  visitor = await site.client();
});
afterAll(() => site?.close());

async function routeTable(client) {
  const paths = ['/', '/docs', '/servers', '/dashboard', '/any/other/path'];
  const responses = await Promise.all(paths.map((path) => client.request(path)));
  return responses.map((response) => response.headers.get('location') ?? response.status);
}

/** For headers that `fetch` will not send. */
async function statusOf(path, options) {
  const request = httpRequest(site.url + path, options);
  request.flushHeaders();
  const [response] = await once(request, 'response');
  request.destroy();
  return response.statusCode;
}

test('the route table', async () => {
  expect(await routeTable(visitor)).toEqual([200, 200, '/', '/', '/']);
  const owner = await site.client('owner');
  expect(await routeTable(owner)).toEqual(['/servers', 200, 200, '/servers', '/']);
  await site.sql`update sessions set selected_guild_id = ${site.guildId}`;
  expect(await routeTable(owner)).toEqual(['/servers', 200, '/dashboard', 200, '/']);
  await site.sql`update sessions set selected_guild_id = ${site.otherGuildId}`;
  expect(await routeTable(owner)).toEqual(['/servers', 200, 200, '/servers', '/']);
});

test('every inline script carries a nonce that is new each time', async () => {
  const nonces = new Set();
  for (const path of ['/', '/docs', '/auth/failed']) {
    const response = await visitor.request(path);
    const policy = response.headers.get('content-security-policy');
    const [, nonce] = /script-src 'self' 'nonce-([^']+)';/.exec(policy);
    nonces.add(nonce);
    expect(policy).toContain("frame-ancestors 'none'");
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
    for (const tag of (await response.text()).match(/<script(?![^>]*json)[^>]*>/g))
      expect(tag).toContain(`nonce="${nonce}"`);
  }
  expect(nonces.size).toBe(3);
});

test('assets are compressed and cached for good, private answers not at all', async () => {
  const [stylesheet] = /\/assets\/[^"]+\.css/.exec(await (await visitor.request('/docs')).text());
  const { headers } = await visitor.request(stylesheet, { headers: { 'accept-encoding': 'gzip' } });
  expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual([
    'public, max-age=31536000, immutable',
    'gzip',
  ]);
  expect((await visitor.request('/assets/gone.js')).status).toBe(404);
  const owner = await site.client('owner');
  for (const path of ['/servers', '/auth/user', `${site.api}/words`]) {
    expect((await owner.request(path)).headers.get('cache-control')).toBe('no-store');
  }
});

test('an oversized or unsized form is refused before it is read', async () => {
  const post = (headers) => statusOf('/dashboard', { method: 'POST', headers });
  expect(await post({ 'content-length': BODY_LIMITS.form + 1 })).toBe(413);
  expect(await post({ 'transfer-encoding': 'chunked' })).toBe(411);
});

test('odd requests are answered, and are not logged as faults', async () => {
  expect(await statusOf('/', { headers: { host: 'a b' } })).toBe(400);
  expect(await statusOf('/', { headers: { 'x-forwarded-host': 'a:99999' } })).toBe(400);
  expect(await statusOf('/logo.png', { headers: { range: 'bytes=99999999-' } })).toBe(416);
  const odd = [
    ['GET', '/%E0%A4%A'],
    ['GET', '/assets/%00'],
    ['GET', '//'],
    ['GET', '/nothing.data'],
    ['GET', '/?_data=nothing'],
    ['GET', '/auth/logout'],
    ['GET', '/auth/discord/'],
    ['POST', '/'],
    ['POST', '/docs'],
    ['POST', '/docs.data'],
    ['TRACE', '/'],
    ['PROPFIND', '/docs'],
    ['OPTIONS', '/dashboard'],
  ];
  for (const [method, path] of odd) {
    expect(
      await statusOf(path, { method, headers: { 'content-length': 0 } }),
      `${method} ${path}`,
    ).toBeLessThan(500);
  }
  expect(site.logLines.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

test('past a rate limit the answer is 429, for that address alone, and health checks go on', async () => {
  const operations = (request, response, next) => (request.url === '/healthz' ? response.end() : next());
  const { url } = await site.addWeb({ trustProxy: 1, operations });
  const from = (address, path = '/auth/discord') =>
    visitor.request(url + path, { headers: { 'x-forwarded-for': address } });
  const statuses = new Set();
  for (let n = 0; n < RATE_LIMITS['sign-in requests']; n++) statuses.add((await from('192.0.2.1')).status);
  expect([...statuses]).toEqual([302]);

  const limited = await from('192.0.2.1');
  expect([limited.status, (await limited.json()).code]).toEqual([429, 'rate_limited']);
  expect(Number(limited.headers.get('retry-after'))).toBeGreaterThan(0);
  expect([(await from('192.0.2.2')).status, (await from('192.0.2.1', '/healthz')).status]).toEqual([
    302, 200,
  ]);
});

test('a port in use rejects, and so does a missing build', async () => {
  await expect(site.addWeb({ port: Number(new URL(site.url).port) })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
  await expect(site.addWeb({ buildDirectory: 'nowhere' })).rejects.toThrow('npm run build');
});
