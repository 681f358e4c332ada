import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startSite } from './site';

let site;
let owner;
beforeAll(async () => {
  site = await startSite();
  owner = await site.client('owner');
});
afterAll(() => site?.close());

const send = (method, path, body) => owner.json(method, site.api + path, body);
const bodyOf = async (...request) => (await send(...request)).body;
const EVERYWHERE = { only_channels: [], except_channels: [], except_roles: [] };

test('a list is made, filled, tested, changed and deleted', async () => {
  const channel_id = site.sandbox.idOf({ channel: 'off-topic' });
  const list = 'Films / 100%';
  const [path, query] = [`/lists/${encodeURIComponent(list)}`, new URLSearchParams({ list })];
  await send('POST', '/lists', { name: list, except_channels: [channel_id] });
  await send('POST', '/words', { words: ['zorblat'], list });
  await send('POST', `/words?${query}`, { words: ['quux'] });
  await send('POST', `/words/import?${query}&severity=auto`, 'damn\nwibble');
  await send('DELETE', '/words', { words: ['wibble'], list });
  expect(await bodyOf('GET', `/words?${query}`)).toMatchObject({
    custom_words: ['damn', 'quux', 'zorblat'],
    word_severities: { damn: 'mild' },
  });
  expect((await bodyOf('GET', '/words')).custom_words).toEqual([]);
  expect((await bodyOf('POST', '/test-filter', { message: 'zorblat' })).matches).toMatchObject([{ list }]);
  expect((await bodyOf('POST', '/test-filter', { message: 'zorblat', channel_id })).would_block).toBe(false);
  await site.swear('zorblat');
  expect((await bodyOf('GET', '/logs')).logs[0].lists).toEqual([list]);

  await send('PUT', path, { name: 'films' });
  expect((await bodyOf('GET', '/lists')).lists).toEqual([
    { ...EVERYWHERE, name: 'films', except_channels: [channel_id] },
  ]);
  await send('DELETE', '/lists/FILMS');
  expect((await bodyOf('GET', '/config')).lists).toEqual([]);
});

test.each([
  ['POST', '/lists', {}, 400, 'name: must be text'],
  ['POST', '/lists', { name: 'a', except_role: [] }, 400, 'except_role'],
  ['POST', '/lists', { name: 'a', only_channels: [1] }, 400, 'must be an id written as a string'],
  ['PUT', '/lists/nothing', {}, 404, 'no list named'],
  ['DELETE', '/lists/nothing', undefined, 404, 'no list named'],
  ['GET', '/words?list=nothing', undefined, 404, 'no list named'],
  ['POST', '/words', { words: ['a1'], list: 'nothing' }, 404, 'no list named'],
  ['POST', '/words/import?list=nothing', 'zorp', 404, 'no list named'],
  ['POST', '/words/import', '{"format":"bleep-list","version":2}', 400, 'A newer Bleep'],
  ['POST', '/config/import', '{"format":"bleep-list","version":1}', 400, 'one exported list'],
  ['POST', '/replay', { patterns: ['a('] }, 400, 'missing closing )'],
  ['POST', '/replay', { word: ['a'] }, 400, 'word'],
  ['POST', '/replay', { settings: { strictnes: 'mild' } }, 400, 'strictnes'],
])('%s %s with %j is refused', async (method, path, body, status, message) => {
  expect(await send(method, path, body)).toMatchObject({
    status,
    body: { error: expect.stringContaining(message) },
  });
});

test('a list is not copied from a server that the caller does not manage', async () => {
  const response = await owner.request('/dashboard.data', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ guild: site.guildId, operation: 'readCopy', input: { from: site.otherGuildId } }),
  });
  const text = await response.text();
  expect([text.includes('You need the Manage Server permission'), text.includes('Other Place')]).toEqual([
    true,
    false,
  ]);
});

test('a replay takes words, patterns and settings, or nothing', async () => {
  for (const content of ['damn it', 'a wibble', 'wibble again', 'bllorp'])
    site.sandbox.sendMessage({ author: 'member', content });
  expect(await bodyOf('POST', '/replay')).toMatchObject({ messages: 4, flagged: 0, entries: [] });
  const trial = { words: ['Wibble'], patterns: ['bl+orp'], settings: { strictness: 'mild' } };
  const { flagged, entries } = await bodyOf('POST', '/replay', trial);
  expect([flagged, entries[0], entries.length]).toMatchObject([4, { word: 'wibble', count: 2 }, 3]);
});

test('a replay is seen and refused by another process, holds up no other request, and ends with its own', async () => {
  const other = await site.addWeb();
  const ask = async (method) => owner.json(method, `${other.url}${site.api}/replay`);
  site.sandbox.failRequests({ status: 429, retryAfter: 30, method: 'GET', path: '/messages' });
  const leaving = new AbortController();
  const running = owner.request(`${site.api}/replay`, { method: 'POST', signal: leaving.signal });
  await vi.waitUntil(async () => (await ask('GET')).body.running, 10_000);
  expect([(await ask('POST')).status, (await send('POST', '/replay')).status]).toEqual([409, 409]);
  expect((await send('POST', '/words', { words: ['meanwhile'] })).status).toBe(200);
  leaving.abort();
  await expect(running).rejects.toThrow();
  await expect.poll(async () => (await ask('GET')).body.running).toBe(false);
});
