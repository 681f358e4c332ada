import { addDays } from 'date-fns';
import { expect, test } from 'vitest';
import { ADMIN, IDS, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

/** As the first release wrote it. Every later release must read this whole, so never edit it. */
const VERSION_1 = {
  settings: {
    enabled: false,
    action_type: 'delete_timeout_kick',
    timeout_after_swears: 2,
    timeout_minutes: 60,
    kick_after_swears: 9,
    log_channel_id: IDS.logs,
    strictness: 'mild',
    categories: ['swearing', 'slur'],
    built_in_list: false,
    log_only: true,
    strike_expiry: 'days',
    strike_expiry_days: 7,
    notify_in_channel: false,
    notify_by_dm: true,
    scan_nicknames: true,
    automod_sync: true,
    export_schedule: 'weekly',
    export_channel_id: IDS.general,
  },
  custom_words: ['123456789012345678', 'café', 'free nitro', 'scam*'],
  allowed_words: ['shit happens'],
  bypass_channels: [IDS.category],
  bypass_roles: [IDS.trusted],
};

const file = (fields) => Buffer.from(JSON.stringify({ format: 'bleep-config', version: 1, ...fields }));

describeOnEachDatabase('configuration files', (t) => {
  const load = (bytes) => t.core.transfer.import(t.guild, bytes, ADMIN);

  test('format 1 is read whole, and an export reads back the same', async () => {
    await load(
      file({ guild_id: '1200000000000000001', exported_at: '2026-01-01T00:00:00.000Z', ...VERSION_1 }),
    );
    expect(await t.core.config.get(t.guild)).toMatchObject(VERSION_1);
    const { text } = await t.core.transfer.export(t.guild);
    const other = newId();
    await t.core.transfer.import(other, Buffer.from(`\ufeff\`\`\`json\n${text}\`\`\``, 'utf16le'), ADMIN);
    expect(await t.core.config.get(other)).toEqual(await t.core.config.get(t.guild));
  });

  test('patterns are carried too, and a file from before them leaves them as they are', async () => {
    await load(file({ patterns: ['Z\\S+p'] }));
    await load(file(VERSION_1));
    expect(JSON.parse((await t.core.transfer.export(t.guild)).text)).toMatchObject({
      version: 1,
      patterns: ['Z\\S+p'],
    });
  });

  test('a preview measures the entries that a file adds, and the worst can be left out', async () => {
    const bytes = file({ custom_words: ['zorblat', 'the'] });
    expect((await t.core.transfer.preview(t.guild, bytes, ADMIN)).repair.remove.custom_words).toEqual([
      'the',
    ]);
    expect((await t.core.transfer.import(t.guild, bytes, ADMIN, { omit: ['the'] })).ordinary_share).toBe(0);
    expect((await t.core.config.get(t.guild)).custom_words).toEqual(['zorblat']);
  });

  test('a preview changes nothing, and names the ids that the server lacks', async () => {
    const near = IDS.general.replace(/1$/, '3');
    const bytes = file({ custom_words: ['zorp'], bypass_channels: [near], bypass_roles: [t.guild] });
    expect(await t.core.transfer.preview(t.guild, bytes, ADMIN)).toEqual({
      changes: [{ kind: 'list', list: 'custom_words', added: ['zorp'], removed: [] }],
      missing: [
        { kind: 'channel', id: near },
        { kind: 'role', id: t.guild },
      ],
      repaired: [],
      preview_id: expect.any(String),
      ordinary_share: 0,
      previews: [expect.objectContaining({ word: 'zorp' })],
      repair: null,
    });
    expect((await t.core.config.get(t.guild)).custom_words).toEqual([]);
  });

  test.each([
    ['a bare number', IDS.logs],
    ['rounded by JavaScript', String(Number(IDS.logs))],
    ['rounded by a spreadsheet', `"${IDS.logs.slice(0, 15)}0000"`],
    ['in exponent form', Number(IDS.logs).toExponential()],
  ])('an id that is %s finds its channel', async (_, written) => {
    await load(Buffer.from(`{"format":"bleep-config","version":1,"settings":{"log_channel_id":${written}}}`));
    expect((await t.core.config.get(t.guild)).settings.log_channel_id).toBe(IDS.logs);
  });

  test.each([
    [Buffer.from(' \n'), 'empty'],
    [Buffer.from('{\n"a": 1,\n}'), 'not valid JSON at line 3'],
    [Buffer.from('[]'), 'not a Bleep configuration'],
    [file({ version: '1' }), 'version: must be a whole number'],
    [file({ version: 2 }), 'format version 2'],
    [file({ patterns: ['a(b'] }), 'missing closing )'],
    [Buffer.from('{}', 'utf16le'), 'UTF-16 without its byte order mark'],
    [file({ custom_words: ['fine'], settings: { timeout_minutes: 0 } }), 'settings.timeout_minutes'],
    [
      file({
        custom_words: ['fine'],
        settings: { action_type: 'delete_timeout_kick', kick_after_swears: 1 },
      }),
      'higher',
    ],
    [file({ custom_word: ['fine'] }), 'custom_word'],
  ])('bad file %# is refused whole', async (bytes, message) => {
    await expect(t.core.transfer.preview(t.guild, bytes, ADMIN)).rejects.toThrow(message);
    await expect(load(bytes)).rejects.toThrow(message);
    expect((await t.core.config.get(t.guild)).custom_words).toEqual([]);
    expect(await t.core.transfer.listBackups([t.guild])).toEqual([]);
  });

  test('an import leaves an encrypted backup that only its guild can restore, for 30 days', async () => {
    const { transfer, config } = t.core;
    await config.addWords(t.guild, 'blocked', ['original'], ADMIN);
    await load(file({ custom_words: ['replacement'] }));
    const [backup] = await transfer.listBackups([t.guild]);
    const [{ sealed }] = await t.sql`select sealed from config_backups where id = ${backup.id}`;
    expect(Buffer.from(sealed.slice(3), 'base64').toString() + sealed).not.toContain('original');
    await expect(transfer.restoreBackup(newId(), backup.id, ADMIN)).rejects.toThrow('does not exist');
    await transfer.restoreBackup(t.guild, backup.id, ADMIN);
    expect((await config.get(t.guild)).custom_words).toEqual(['original']);
    t.clock.now = addDays(t.clock.now, 31);
    await expect(transfer.openBackup(t.guild, backup.id)).rejects.toThrow('expired');
  });
});
