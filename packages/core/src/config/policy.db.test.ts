import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, describeChange } from '../shared';
import { ADMIN, IDS, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

const POLICY = {
  channel_levels: { [IDS.category]: 'severe', [IDS.general]: 'mild' },
  role_levels: { [IDS.trusted]: 'off' },
  responses: { ...DEFAULT_SETTINGS.responses, mild: { message: 'censor', strikes: 0 } },
  ladder: [
    { strikes: 2, action: 'timeout', minutes: 60 },
    { strikes: 5, action: 'ban' },
  ],
  return_text: true,
  log_excerpt: true,
};
const fileOf = (fields) => Buffer.from(JSON.stringify({ format: 'bleep-config', version: 1, ...fields }));

describeOnEachDatabase('the policy', (t) => {
  const set = (patch) => t.core.config.updateSettings(t.guild, patch, ADMIN);
  const read = () => t.core.config.get(t.guild);
  const grade = (words, severity, list = 'blocked') =>
    t.core.config.addWords(t.guild, list, words, ADMIN, { severity });
  const lastChanges = async () =>
    (await t.core.config.history(t.guild)).entries[0].changes.map((one) => describeChange(one));

  test.each([
    [{ channel_levels: { [IDS.general]: 'off' } }, 'must be one of mild, strong, severe'],
    [{ channel_levels: ['mild'] }, 'must be an object of channel ids and levels'],
    [{ role_levels: { [IDS.trusted]: 'none' } }, 'must be one of mild, strong, severe, off'],
    [{ responses: { mild: POLICY.responses.mild } }, 'responses.strong: must be { message, strikes }'],
    [{ responses: { ...POLICY.responses, severe: { message: 'delete', strikes: 51 } } }, 'from 0 to 50'],
    [{ ladder: [{ strikes: 1, action: 'mute' }] }, 'must be one of timeout, kick, ban'],
    [{ ladder: POLICY.ladder.toReversed() }, 'Step 2 of the ladder needs more strikes'],
  ])('%j is refused when saved and when imported', async (settings, reason) => {
    await expect(set({ strictness: 'mild', ...settings })).rejects.toThrow(reason);
    await expect(t.core.transfer.import(t.guild, fileOf({ settings }), ADMIN)).rejects.toThrow(reason);
    expect((await read()).settings).toEqual(DEFAULT_SETTINGS);
  });

  test('a level needs a channel or a role of this server, and not @everyone', async () => {
    await expect(set({ channel_levels: { [newId()]: 'mild' } })).rejects.toThrow('not in this server');
    await expect(set({ role_levels: { [IDS.general]: 'off' } })).rejects.toThrow('not in this server');
    await expect(set({ role_levels: { [t.guild]: 'off' } })).rejects.toThrow('@everyone');
  });

  test('an export, and a backup, bring all of it to another server', async () => {
    await set(POLICY);
    await grade(['zorblat', '__proto__'], 'severe');
    await grade(['Z+orp'], 'mild', 'patterns');
    const whole = await read();
    expect(Object.entries(whole.word_severities).sort()).toEqual([
      ['__proto__', 'severe'],
      ['zorblat', 'severe'],
    ]);
    const other = newId();
    await t.core.transfer.import(other, Buffer.from((await t.core.transfer.export(t.guild)).text), ADMIN);
    expect(await t.core.config.get(other)).toEqual(whole);

    await t.core.transfer.import(
      t.guild,
      fileOf({ settings: DEFAULT_SETTINGS, custom_words: [], patterns: [] }),
      ADMIN,
    );
    expect(await read()).toMatchObject({ settings: DEFAULT_SETTINGS, word_severities: {} });
    await t.core.transfer.restoreBackup(t.guild, (await t.core.transfer.listBackups([t.guild]))[0].id, ADMIN);
    expect(await read()).toEqual(whole);
  });

  test('an import leaves out a level for an unknown channel, and says so', async () => {
    const stranger = newId();
    const settings = { channel_levels: { [stranger]: 'mild', [IDS.general]: 'mild' } };
    const { missing } = await t.core.transfer.import(t.guild, fileOf({ settings }), ADMIN);
    expect([missing, (await read()).settings.channel_levels]).toEqual([
      [{ kind: 'channel', id: stranger }],
      { [IDS.general]: 'mild' },
    ]);
  });

  test('levels that are set at once all stand, and one is stated and undone alone', async () => {
    const level = (id, to) => t.core.config.setLevel(t.guild, 'channel', id, to, ADMIN);
    const [first] = await Promise.all([level(IDS.general, 'mild'), level(IDS.voice, 'severe')]);
    await level(IDS.voice, 'strong');
    expect(await lastChanges()).toEqual([`Channel levels: ${IDS.voice} Relaxed → ${IDS.voice} Standard`]);
    await t.core.config.undo(t.guild, first.historyId, ADMIN);
    expect((await read()).settings.channel_levels).toEqual({ [IDS.voice]: 'strong' });
  });

  test('a severity can be changed, stays without one, goes with its entry and returns with an undo', async () => {
    await grade(['zorblat', 'noob'], 'mild');
    expect(await grade(['zorblat'], 'severe')).toMatchObject({ changed: [], graded: ['zorblat'] });
    expect(await lastChanges()).toEqual(['Blocked words: graded 1 (zorblat severe)']);
    await grade(['zorblat'], undefined);
    await grade(['noob'], null);
    const { historyId } = await t.core.config.removeWords(t.guild, 'blocked', ['zorblat'], ADMIN);
    expect([await lastChanges(), (await read()).word_severities]).toEqual([
      ['Blocked words: removed 1 (zorblat)'],
      {},
    ]);
    await t.core.config.undo(t.guild, historyId, ADMIN);
    expect((await read()).word_severities).toEqual({ zorblat: 'severe' });
    await expect(grade(['fine'], 'mild', 'allowed')).rejects.toThrow('cannot have a severity');
  });

  test('a new server is offered the presets until it chooses a setting or declines', async () => {
    const other = newId();
    await t.core.guilds.joined([t.guild, other].map((id) => ({ id, name: 'New', memberCount: 2 })));
    const offered = () => Promise.all([t.guild, other].map(t.core.config.offersPresets));
    expect(await offered()).toEqual([true, true]);
    await set({ strictness: 'mild' });
    await t.core.config.declinePresets(other);
    expect(await offered()).toEqual([false, false]);
  });
});
