import { openDatabase } from '@bleep/core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasPostgres, hasRedis, startPostgres, startRedis } from '../support/services';
import { startSite } from './site';

describe.skipIf(!hasPostgres || !hasRedis)('two web servers on PostgreSQL and Redis', () => {
  let postgres;
  let redis;
  let database;
  let site;
  let urls;

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    database = await openDatabase({ url: postgres.url, directory: '' });
    site = await startSite({ database, redisUrl: redis.url });
    urls = [site.url, (await site.addWeb()).url];
  });
  afterAll(async () => {
    await site?.close();
    await database?.close();
    await Promise.all([postgres?.close(), redis?.close()]);
  });

  async function watchBoth() {
    const client = await site.client('owner');
    const sockets = await Promise.all(urls.map((url) => client.socket({ url, guildId: site.guildId })));
    const counts = (event) => sockets.map((socket) => socket.received(event).length);
    return { client, sockets, counts };
  }

  test('each event reaches each client exactly once', async () => {
    const { client, counts } = await watchBoth();
    for (const [n, url] of urls.entries())
      await client.json('POST', `${url}${site.api}/words`, { words: [`word${n}`] });
    const { id } = await site.swear();
    await client.json('POST', `${site.api}/logs/${id}/pardon`);
    await expect.poll(() => counts('filter_action_updated')).toEqual([1, 1]);
    await expect.poll(() => counts('filter_action_logged')).toEqual([1, 1]);
    expect(counts('settings_updated')).toEqual([2, 2]);
  });

  test('logout on one closes the sockets on both', async () => {
    const { client, sockets, counts } = await watchBoth();
    await client.json('POST', '/auth/logout');
    await expect.poll(() => sockets.map(({ connected }) => connected)).toEqual([false, false]);
    expect(counts('access_lost')).toEqual([1, 1]);
  });

  test('without Redis everything is served, a server can start, and clients catch up afterwards', async () => {
    const [watching, leaving] = [await watchBoth(), await watchBoth()];
    await redis.stop();
    try {
      const late = await site.addWeb();
      expect(
        (await watching.client.json('POST', `${late.url}${site.api}/words`, { words: ['meanwhile'] })).status,
      ).toBe(200);
      await late.stop();
      await leaving.client.json('POST', '/auth/logout');
      await expect.poll(() => leaving.counts('access_lost')).toEqual([1, 1]);
    } finally {
      await redis.start();
    }
    await expect.poll(() => Math.min(...watching.counts('resync'))).toBeGreaterThan(0);
    await expect.poll(() => site.core.bus.state()).toBe('up');
    await site.swear();
    await expect.poll(() => watching.counts('filter_action_logged')).toEqual([1, 1]);
  });

  test('without the database public pages render, the rest says what is wrong, and nobody is signed out', async () => {
    const { client, sockets, counts } = await watchBoth();
    const resyncs = () => sockets[0].received('resync').length;
    const leaving = await site.client('owner');
    const before = resyncs();
    await postgres.stop();
    try {
      expect(await client.json('GET', `${site.api}/settings`)).toEqual({
        status: 503,
        body: {
          success: false,
          code: 'unavailable',
          error: expect.stringContaining('database is unreachable'),
        },
      });
      for (const path of ['/', '/docs']) expect((await client.request(path)).status).toBe(200);
      const dashboard = await client.request('/dashboard');
      expect([dashboard.status, await dashboard.text()]).toEqual([
        503,
        expect.stringContaining('database is unreachable'),
      ]);
      expect((await (await site.client()).signIn('owner')).search).toBe('?reason=database');
      const logout = await leaving.request('/auth/logout', { method: 'POST', body: new URLSearchParams() });
      expect([logout.headers.get('location'), leaving.cookie()]).toEqual(['/', '']);
      await expect.poll(() => counts('live_paused')).toEqual([1, 1]);
    } finally {
      await postgres.start();
    }
    await expect.poll(async () => (await client.json('GET', `${site.api}/settings`)).status).toBe(200);
    await expect.poll(resyncs).toBeGreaterThan(before);
  });
});
