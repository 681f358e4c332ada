import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startSite } from './site';

let site;
let owner;
beforeAll(async () => {
  site = await startSite();
  owner = await site.client('owner');
});
afterAll(() => site?.close());

const send = (method, path, body) => owner.json(method, site.api + path, body);
const post = async (path, body) => (await send('POST', path, body)).body;
const lists = async () => (await send('GET', '/words')).body;
const PHRASES = 'zorp\nson of a blorp\ngo to snarf\n';

beforeEach(async () => {
  for (const type of ['custom', 'allowed', 'pattern']) await post('/words/clear', { type });
});

test('a dry run says what an import would do, and stores nothing', async () => {
  await post('/words', { words: ['zorp'] });
  const { backups } = (await send('GET', '/backups')).body;
  expect(await post('/words/import?dry_run=1', `${PHRASES}***x\x07\n`)).toMatchObject({
    added: ['son of a blorp', 'go to snarf'],
    existing: ['zorp'],
    skipped: [{ line: 4, reason: expect.stringContaining('cannot be read') }],
    ordinary_share: 0,
    undo_id: null,
  });
  expect((await send('POST', '/words/import?dry_run=yes', PHRASES)).status).toBe(400);
  expect((await lists()).custom_words).toEqual(['zorp']);
  expect((await send('GET', '/backups')).body.backups).toEqual(backups);
});

test('a harmful import is stored and reported, after a backup, and can be undone', async () => {
  const answer = await post('/words/import?split=words', PHRASES);
  expect(answer.added).toEqual(['zorp', 'son', 'of', 'a', 'blorp', 'go', 'to', 'snarf']);
  expect(answer.ordinary_share).toBeGreaterThan(0.3);
  expect(
    answer.previews
      .slice(0, 3)
      .map(({ word }) => word)
      .toSorted(),
  ).toEqual(['a', 'of', 'to']);
  expect((await send('GET', '/backups')).body.backups[0].reason).toBe('import');
  expect((await post(`/history/${answer.undo_id}/undo`)).changes[0].removed).toHaveLength(8);
  expect((await lists()).custom_words).toEqual([]);
  expect((await post('/words', { words: ['the'] })).ordinary_share).toBeGreaterThan(0.2);
});

test('a clear can be undone', async () => {
  await post('/words', { words: ['zorp'] });
  await post(`/history/${(await post('/words/clear', {})).undo_id}/undo`);
  expect((await lists()).custom_words).toEqual(['zorp']);
});

test('patterns are added, previewed, tested, exported, recorded and removed', async () => {
  const words = Array.from({ length: 60 }, (_, n) => String.raw`\bZ\S{${n + 1}}rp`);
  expect((await post('/words', { type: 'pattern', words })).added).toEqual(words);
  expect((await post('/test-filter', { message: 'oh zoorp' })).blocked_words).toEqual([words[1]]);
  expect((await post('/words/preview', { type: 'pattern', words: ['z+orp', 'ass'] })).previews).toMatchObject(
    [
      { word: 'z+orp', ordinary_total: 0 },
      { word: 'ass', ordinary: expect.arrayContaining(['class']) },
    ],
  );
  expect((await send('GET', '/config/export')).body.patterns).toEqual(words.toSorted());
  expect((await send('GET', '/history')).body.entries[0].changes).toEqual([
    { kind: 'list', list: 'patterns', added: words, removed: [] },
  ]);
  const refused = await send('POST', '/words', { type: 'pattern', words: ['fine', 'a[b'] });
  expect([refused.status, refused.body.error]).toEqual([400, expect.stringContaining('at character 2')]);
  await send('DELETE', '/words', { type: 'pattern', words });
  expect((await lists()).patterns).toEqual([]);
});

test('a file of regular expressions gives patterns, and never words', async () => {
  expect(await post('/words/import', '^z[o0]rp$')).toMatchObject({
    added: [],
    suggested_patterns: ['^z[o0]rp$'],
  });
  await post('/words/import?type=pattern', '^z[o0]rp$');
  expect(await lists()).toMatchObject({ custom_words: [], patterns: ['^z[o0]rp$'] });
});

test('a severity comes back beside the list, and a test takes a channel and a member', async () => {
  await post('/words', { words: ['Noob'], severity: 'mild' });
  expect(await lists()).toMatchObject({ custom_words: ['noob'], word_severities: { noob: 'mild' } });
  expect((await post('/words', { words: ['x1'], severity: 'awful' })).error).toContain(
    'mild, strong, severe',
  );

  const category = site.sandbox.idOf({ channel: 'Community' });
  await send('PUT', '/settings', { channel_levels: { [category]: 'mild' } });
  const channel_id = site.sandbox.createThread({ author: 'member', channel: 'off-topic', name: 'Plans' }).id;
  const tested = (rest) => post('/test-filter', { message: 'noob', ...rest });
  expect(await tested()).toMatchObject({
    would_block: false,
    level: { source: 'server' },
    consequence: null,
  });
  expect(await tested({ channel_id, member: site.sandbox.idOf({ person: 'moderator' }) })).toMatchObject({
    level: { severity: 'mild', id: category },
    exemption: { kind: 'permission' },
    consequence: { remedy: 'delete', strikes: 1 },
  });
  const refusals = await Promise.all(
    [{ member: 'm' }, { member: 'outsider' }, { member: category }, { channel_id: '1' }].map(tested),
  );
  expect(refusals.map(({ error }) => error)).toEqual(
    [/^Several members fit/, /^No member has a name/, /^No member has the id/, /not in this server/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  await send('PUT', '/settings', { channel_levels: {} });
});

test('the history holds a long list whole', async () => {
  const words = Array.from({ length: 1_000 }, (_, n) => `w${n}`);
  await post('/words', { words });
  expect((await send('GET', '/history')).body.entries[0].changes[0].added).toEqual(words);
});

test('JSON of too many values is refused before it is parsed', async () => {
  const body = `{"words":[${'[],'.repeat(300_000)}[]]}`;
  for (const path of ['/words', '/words/import', '/config/preview']) {
    expect((await send('POST', path, body)).body).toMatchObject({
      code: 'too_large',
      error: expect.stringContaining('values'),
    });
  }
});

test('AutoMod rules are imported once the bot may read them', async () => {
  site.sandbox.createAutoModRule({ name: 'Mine', keywords: ['zorp*'], exemptRoles: ['Trusted'] });
  expect((await send('POST', '/automod/import')).status).toBe(409);
  site.sandbox.editRole({ role: 'Bleep', grant: ['ManageGuild'] });
  expect(await post('/automod/import?dry_run=1')).toMatchObject({
    added: ['zorp*'],
    exempt_roles: [{ name: 'Trusted' }],
  });
  expect((await lists()).custom_words).toEqual([]);
  await post('/automod/import');
  expect((await send('GET', '/config')).body).toMatchObject({
    lists: [{ custom_words: ['zorp*'] }],
    bypass_roles: [],
  });
});

test('a JSON string that is too long to scan is refused, not a fault', async () => {
  expect((await send('POST', '/words/import', `["${'\\"'.repeat(5_000_000)}"]`)).status).toBe(413);
});
