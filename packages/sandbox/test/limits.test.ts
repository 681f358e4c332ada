import { once } from 'node:events';
import { expect, test } from 'vitest';
import { openSandbox } from './support';

test('a channel that the bot cannot view is left out over HTTP, and has no details on the gateway', async () => {
  const { sandbox, api, guild, connect } = await openSandbox();
  const listed = async () => (await api('GET', `${guild}/channels`)).json.map(({ name }) => name);
  const hide = (channel) => sandbox.setOverwrite({ channel, deny: ['ViewChannel'] });
  for (const channel of ['Community', 'forum', 'voice']) hide(channel);
  expect(await listed()).toEqual(['general', 'Community', 'off-topic', 'announcements', 'staff-notes']);
  hide('off-topic');
  expect(await listed()).toEqual(['general', 'announcements', 'staff-notes']);

  const client = await connect();
  const forum = client.channels.cache.get(sandbox.idOf({ channel: 'forum' }));
  expect([forum.name, forum.flags.bitfield]).toEqual(['___hidden___', 1 << 17]);
  sandbox.setOverwrite({ channel: 'forum' });
  await once(client, 'channelUpdate');
  expect([forum.name, forum.flags.bitfield]).toEqual(['forum', 0]);
});

test('a third rename gets a 429 that no header foretold, and other edits still pass', async () => {
  const { sandbox, api } = await openSandbox({ rateLimits: true });
  const thread = `/channels/${sandbox.createThread({ author: 'member', name: 'first' }).id}`;
  for (const name of ['one', 'two']) expect((await api('PATCH', thread, { name })).status).toBe(200);
  const { status, json, headers } = await api('PATCH', thread, { name: 'three' });
  expect([status, json.retry_after > 500, headers.get('X-RateLimit-Remaining')]).toEqual([429, true, '7']);
  expect((await api('PATCH', thread, { locked: true })).status).toBe(200);
});

test("a server that requires two-factor authentication asks it of the bot's owner, but not for a timeout", async () => {
  const { sandbox, api, memberPath } = await openSandbox();
  sandbox.editGuild({ requiresTwoFactor: true });
  expect((await api('DELETE', memberPath('member'))).code).toBe(60003);
  expect((await api('PATCH', memberPath('member'), { communication_disabled_until: null })).status).toBe(200);
  sandbox.configure({ ownerHasTwoFactor: true });
  expect((await api('DELETE', memberPath('member'))).status).toBe(204);
});

test('a message command has no description, and removing a reaction needs a real emoji', async () => {
  const { sandbox, api, general } = await openSandbox();
  const register = (command) => api('PUT', `/applications/${sandbox.clientId}/commands`, [command]);
  expect((await register({ type: 3, name: 'Look At', description: 'x' })).code).toBe(50035);
  expect((await register({ type: 3, name: 'Look At' })).status).toBe(200);

  const { id: messageId } = sandbox.sendMessage({ author: 'member', content: 'x' });
  sandbox.addReactions({ author: 'member', messageId, emoji: ['a', 'b'] });
  const remove = (emoji) =>
    api('DELETE', `${general}/messages/${messageId}/reactions/${encodeURIComponent(emoji)}`);
  expect([(await remove('a')).code, (await remove('🇦')).status]).toEqual([10014, 204]);
  expect(sandbox.message({ messageId }).reactions).toMatchObject([{ emoji: '🇧' }]);
});

test("the identify that reaches the day's limit is refused as a reset token", async () => {
  const { sandbox, connect } = await openSandbox();
  sandbox.configure({ sessions: { remaining: 1, resetAfterMs: 60_000 } });
  await expect(connect()).rejects.toThrow(/token|Authentication/i);
});
