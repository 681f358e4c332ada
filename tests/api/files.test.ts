import { randomBytes } from 'node:crypto';
import { LIMITS } from '@bleep/core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startSite } from './site';

const ROWS = 4_500;

let site;
let owner;
beforeAll(async () => {
  site = await startSite();
  owner = await site.client('owner');
  await site.sql`
    insert into violations (guild_id, key, user_id, username, channel_id, channel_name, words, severity, context, action, created_at)
    select ${site.guildId}, n, '1200000000000700302', '=Zoë', '1', 'general', '{fuck,shit}', 'strong', 'message',
      case when n % 3 = 0 then 'kick' else 'delete' end, now() - n * interval '1 second'
    from generate_series(1, ${ROWS}::int) n`;
});
afterAll(() => site?.close());

const send = (method, path, body) => owner.json(method, site.api + path, body);
const get = (path, init) => owner.request(site.api + path, init);

/** Replaces the next export's rows, to watch how the server reads them. */
function exportFrom(body) {
  const file = { name: 'a.csv', contentType: 'text/csv', body };
  vi.spyOn(site.core.logs, 'seenBy').mockReturnValueOnce({ export: async () => file });
}

test('the CSV holds every row, as a named download', async () => {
  const response = await get('/logs/export');
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; filename="violation-logs-[\d-]{10}\.csv"$/,
  );
  const [header, ...rows] = Buffer.from(await response.arrayBuffer())
    .toString()
    .trimEnd()
    .split('\r\n');
  expect(header).toBe('\ufeffTimestamp,Username,User ID,Channel,Blocked Words,Action Taken');
  expect(rows).toHaveLength(ROWS);
  expect(rows[0]).toMatch(/Z,'=Zoë,'1200000000000700302,general,"fuck; shit",delete$/);
});

test('an export follows the filter', async () => {
  expect(await (await get('/logs/export?format=json&action=kick')).json()).toHaveLength(ROWS / 3);
  expect(await (await get('/logs/export?format=json&action=timeout')).json()).toEqual([]);
});

test.each(['identity', 'gzip'])(
  'a download (%s) is read at its client’s pace, and stops when abandoned',
  async (encoding) => {
    const megabytes = 200;
    let read = 0;
    let finished = false;
    exportFrom(
      (async function* () {
        try {
          for (; read < megabytes; read++) yield randomBytes(512 * 1024).toString('hex');
        } finally {
          finished = true;
        }
      })(),
    );
    const response = await get('/logs/export', { headers: { 'accept-encoding': encoding } });
    const reader = response.body.getReader();
    for (let received = 0; received < 5 * 2 ** 20; ) received += (await reader.read()).value.length;
    // The rows cost no wait, so a server that did not wait for its client would have read them all by now.
    expect(finished).toBe(false);
    await reader.cancel();
    await expect.poll(() => finished).toBe(true);
    expect(read).toBeLessThan(megabytes / 2);
  },
);

test('an export that fails part-way does not pass for a whole file', async () => {
  exportFrom(
    (async function* () {
      yield 'a row\r\n'.repeat(100_000);
      throw Object.assign(new Error('gone'), { code: 'ECONNRESET' });
    })(),
  );
  await expect(get('/logs/export').then((response) => response.text())).rejects.toThrow();
});

test('an export that fails before its first byte is a plain error', async () => {
  const gone = Object.assign(new Error('gone'), { code: 'ECONNRESET' });
  exportFrom({ [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(gone) }) });
  const response = await get('/logs/export');
  expect([response.status, response.headers.get('content-disposition')]).toEqual([503, null]);
  expect(response.headers.get('content-type')).toContain('application/json');
});

test('a word file is read as Notepad saves it', async () => {
  const file = Buffer.from('\ufeffCafé;zorblat\r\n"free nitro"\r\n', 'utf16le');
  expect((await send('POST', '/words/import?name=LIST.TXT', file)).body.added).toEqual([
    'café',
    'zorblat',
    'free nitro',
  ]);
  expect(
    (await send('POST', '/words/import?type=allowed', Buffer.from('naïve', 'latin1'))).body.added,
  ).toEqual(['naïve']);
});

test('a wrong, empty, wrapped or oversized word file is refused', async () => {
  expect((await send('POST', '/words/import', 'PK\x03\x04\x00')).body.error).toContain('not plain text');
  expect((await send('POST', '/words/import')).body.error).toBe('No new valid words found in the file');
  expect((await send('POST', '/words/import', new Uint8Array(LIMITS.fileBytes + 1))).body.error).toContain(
    '10 MB',
  );
  const body = new FormData();
  body.set('file', new File(['word'], 'a.txt'));
  expect((await get('/words/import', { method: 'POST', body })).status).toBe(415);
});

test('a full list of the longest words goes in and comes out in one call each', async () => {
  await send('POST', '/words/clear', {});
  const words = Array.from({ length: LIMITS.words }, (_, n) => `${n}`.padEnd(LIMITS.wordLength, 'éx'));
  expect((await send('POST', '/words', { words })).body.added).toHaveLength(LIMITS.words);
  expect((await send('POST', '/words', { words: ['more'] })).status).toBe(413);
  expect((await send('DELETE', '/words', { words })).body.removed).toHaveLength(LIMITS.words);
});

test('a configuration is exported, previewed, imported and undone', async () => {
  await send('POST', '/words', { words: ['kept'] });
  const file = await (await get('/config/export')).json();
  const edited = JSON.stringify({
    ...file,
    custom_words: ['imported'],
    bypass_roles: ['1999999999999999999'],
  });
  const words = async () => (await send('GET', '/words')).body.custom_words;
  const outcome = {
    success: true,
    changes: [{ kind: 'list', list: 'custom_words', added: ['imported'], removed: ['kept'] }],
    missing: [{ kind: 'role', id: '1999999999999999999' }],
    repaired: [],
  };
  expect([(await send('POST', '/config/preview', edited)).body, await words()]).toMatchObject([
    outcome,
    ['kept'],
  ]);
  expect([(await send('POST', '/config/import', edited)).body, await words()]).toMatchObject([
    outcome,
    ['imported'],
  ]);

  const [backup] = (await send('GET', '/backups')).body.backups;
  await send('POST', `/backups/${backup.id}/restore`);
  expect([backup.reason, await words()]).toEqual(['import', ['kept']]);
  expect((await send('POST', '/backups')).body.backups[0].reason).toBe('manual');
});

test("a removed server's configuration can still be downloaded", async () => {
  site.sandbox.removeBot({});
  await expect.poll(async () => (await send('GET', '/bot-status')).body.bot_in_guild).toBe(false);
  const [backup] = (await send('GET', '/backups')).body.backups;
  expect(backup.reason).toBe('removal');
  expect((await send('GET', `/backups/${backup.id}`)).body.custom_words).toEqual(['kept']);
});
