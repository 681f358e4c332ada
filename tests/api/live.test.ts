import { afterAll, beforeAll, expect, test } from 'vitest';
import { RATE_LIMITS } from '../../packages/web/server/security/limits';
import { startSite } from './site';

let site;
let owner;
beforeAll(async () => {
  site = await startSite();
  owner = await site.client('owner');
});
afterAll(() => site?.close());

const join = (socket, guild_id) => socket.emitWithAck('join_guild_room', { guild_id });
const refused = (code) => ({ data: { code } });

test.each(['websocket', 'polling'])(
  'a violation in chat reaches the dashboard once, over %s',
  async (transport) => {
    const socket = await owner.socket({ guildId: site.guildId, origin: site.url, transport });
    expect(await join(socket, site.guildId)).toEqual({ success: true });
    const entry = await site.swear();
    await owner.json('POST', `${site.api}/logs/${entry.id}/pardon`);
    await expect
      .poll(() => socket.received('filter_action_updated'))
      .toMatchObject([{ id: entry.id, pardoned_by: 'owner' }]);
    expect(socket.received('filter_action_logged')).toEqual([{ ...entry, guild_id: site.guildId }]);
  },
);

test('a change made in chat reaches the dashboard', async () => {
  const socket = await owner.socket();
  await join(socket, site.guildId);
  await site.sandbox.runCommand({ author: 'owner', name: 'addword', options: { words: 'zorblat' } });
  await expect.poll(() => socket.received('settings_updated')).toEqual([{ guild_id: site.guildId }]);
  expect((await owner.json('GET', `${site.api}/words`)).body.custom_words).toEqual(['zorblat']);
});

test('a change made in the dashboard holds for the very next message', async () => {
  await owner.json('POST', `${site.api}/words`, { words: ['quuxle'], type: 'custom' });
  expect((await site.swear('quuxle')).blocked_words).toEqual(['quuxle']);
  await owner.json('DELETE', `${site.api}/words`, { words: ['quuxle'], type: 'custom' });
  expect((await site.swear('quuxle shit')).blocked_words).toEqual(['shit']);
});

test('the handshake is refused when signed out, as a member and as an outsider', async () => {
  const { guildId } = site;
  await expect((await site.client()).socket()).rejects.toMatchObject(refused('signed_out'));
  await expect((await site.client('member')).socket({ guildId })).rejects.toMatchObject(refused('forbidden'));
  await expect((await site.client('outsider')).socket({ guildId })).rejects.toMatchObject(
    refused('forbidden'),
  );
  await expect(owner.socket({ guildId: Number(guildId) })).rejects.toMatchObject(refused('invalid'));
});

test.each(['websocket', 'polling'])('a page on another port cannot open a %s socket', async (transport) => {
  await expect(
    owner.socket({ guildId: site.guildId, origin: site.sandbox.url, transport }),
  ).rejects.toThrow();
});

test("an outsider cannot join the first guild's room, and keeps their own", async () => {
  const outsider = await site.client('outsider');
  const socket = await outsider.socket({ guildId: site.otherGuildId });
  expect(await join(socket, site.guildId)).toMatchObject({ success: false, code: 'forbidden' });
  await site.swear();
  // Events arrive in order, so this one shows that the violation is not still on its way.
  await outsider.json('POST', `/api/guild/${site.otherGuildId}/words`, { words: ['theirs'] });
  await expect.poll(() => socket.received('settings_updated')).toEqual([{ guild_id: site.otherGuildId }]);
  expect(socket.received('filter_action_logged')).toEqual([]);
});

test('malformed and excessive joins are refused, and the socket lives on', async () => {
  const socket = await owner.socket();
  socket.emit('join_guild_room').emit('join_guild_room', null, 'not a function');
  for (const guildId of [undefined, 7, {}, [site.guildId], '']) {
    expect(await join(socket, guildId)).toMatchObject({ success: false, code: 'invalid' });
  }
  expect(await join(socket, site.guildId)).toEqual({ success: true });
  const flood = await Promise.all(Array.from({ length: 1000 }, () => join(socket, 'x')));
  expect(flood.map(({ code }) => code)).toContain('rate_limited');
});

test('a stopping server drops sockets in the way that makes clients come back', async () => {
  const web = await site.addWeb();
  const socket = await owner.socket({ url: web.url });
  const reason = new Promise((resolve) => socket.once('disconnect', resolve));
  await web.stop();
  expect(await reason).toBe('transport close');
});

test('past the limit of connections the handshake is refused, for that address alone', async () => {
  const { url } = await site.addWeb({ trustProxy: 1 });
  const stranger = await site.client();
  const from = (client, address, transport = 'websocket') =>
    client.socket({ url, transport, headers: { 'x-forwarded-for': address } }).then(
      (socket) => socket.close() && 'connected',
      (error) => error.data.code,
    );
  const answers = new Set();
  for (let n = 0; n < RATE_LIMITS['socket connections']; n += 50) {
    for (const code of await Promise.all(Array.from({ length: 50 }, () => from(stranger, '192.0.2.1'))))
      answers.add(code);
  }
  expect([...answers]).toEqual(['signed_out']);

  expect(await from(owner, '192.0.2.1', 'polling')).toBe('rate_limited');
  // Only the proxy's own entry, the last, is believed.
  expect(await from(owner, '192.0.2.9, 192.0.2.1')).toBe('rate_limited');
  expect(await from(owner, '192.0.2.2')).toBe('connected');
});
