import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, describeChange, noContent } from '../shared';
import { ADMIN, IDS, newId } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('configuration', (t) => {
  const update = (patch) => t.core.config.updateSettings(t.guild, patch, ADMIN);
  const add = (words) => t.core.config.addWords(t.guild, 'blocked', words, ADMIN);

  test('a new guild has the defaults, and a patch leaves the other settings alone', async () => {
    expect((await t.core.config.get(t.guild)).settings).toMatchObject({
      enabled: true,
      action_type: 'delete_only',
      timeout_after_swears: 3,
      timeout_minutes: 5,
      kick_after_swears: 5,
      log_channel_id: null,
    });
    await update({ strictness: 'mild' });
    await update({ log_channel_id: IDS.logs, enabled: undefined });
    const expected = { ...DEFAULT_SETTINGS, strictness: 'mild', log_channel_id: IDS.logs };
    expect((await t.core.config.get(t.guild)).settings).toEqual(expected);
  });

  test.each([
    [{ timeout_minutes: 1441 }, 'timeout_minutes: must be a whole number from 1 to 1440'],
    [{ kick_after_swears: '5' }, 'kick_after_swears: must be a whole number from 1 to 50'],
    [{ action_type: 'ban' }, 'action_type: must be one of'],
    [{ enabeld: false }, 'enabeld'],
    [
      { action_type: 'delete_timeout_kick', kick_after_swears: 3 },
      'must be higher than the timeout threshold',
    ],
    [{ log_channel_id: IDS.voice }, 'Log Channel must be a text channel'],
    [{ log_channel_id: '1200000000000100100' }, 'not in this server'],
    [{ export_schedule: 'daily' }, 'Choose a channel'],
    [null, 'expected object'],
  ])('%j is refused and changes nothing', async (patch, message) => {
    await expect(update(patch)).rejects.toThrow(message);
    expect((await t.core.config.get(t.guild)).settings).toEqual(DEFAULT_SETTINGS);
  });

  test('words are tidied, stay text, and are reported as changed or not', async () => {
    const awkward = [`'); drop table guilds; --`, '{a,"b"}', 'back\\slash', 'null'];
    await add(['Zorblat', ...awkward]);
    expect(await add(['zorblat', 'new'])).toMatchObject({ changed: ['new'], unchanged: ['zorblat'] });
    const removed = await t.core.config.removeWords(t.guild, 'blocked', ['ZORBLAT', 'new', 'absent'], ADMIN);
    expect(removed).toMatchObject({ changed: ['new', 'zorblat'], unchanged: ['absent'] });
    expect((await t.core.config.get(t.guild)).custom_words).toEqual(awkward.toSorted());
  });

  test('two additions at once cannot pass the word limit together', async () => {
    const batch = (prefix) => Array.from({ length: 6_000 }, (_, n) => `${prefix}${n}`);
    const results = await Promise.allSettled([add(batch('a')), add(batch('b'))]);
    expect(results.flatMap((result) => result.reason?.message ?? [])).toEqual([
      'Blocked words would have 12,000 entries, and the limit is 10,000. Nothing was changed.',
    ]);
    expect((await t.core.config.get(t.guild)).custom_words).toHaveLength(6_000);
  });

  test('bypasses must belong to the guild, and @everyone never is one', async () => {
    const { config } = t.core;
    await expect(config.addBypassRole(t.guild, t.guild, ADMIN)).rejects.toThrow('@everyone');
    await expect(config.addBypassRole(t.guild, newId(), ADMIN)).rejects.toThrow('not in this server');
    await expect(config.addBypassChannel(t.guild, '../users/@me', ADMIN)).rejects.toThrow(
      'not in this server',
    );
    await config.addBypassRole(t.guild, IDS.trusted, ADMIN);
    await config.addBypassChannel(t.guild, IDS.category, ADMIN);
    expect(await config.get(t.guild)).toMatchObject({
      bypass_roles: [IDS.trusted],
      bypass_channels: [IDS.category],
    });
  });

  test('an import takes a backup, and undoing it keeps what was there before and what came after', async () => {
    const { config, transfer } = t.core;
    await add(['before']);
    const additions = {
      custom_words: ['Before', 'zorp'],
      patterns: ['b+lorp'],
    };
    const { added, historyId } = await config.importLists(t.guild, [{ ...noContent(), ...additions }], ADMIN);
    expect(added).toMatchObject({ ...additions, custom_words: ['zorp'] });
    expect(await transfer.listBackups([t.guild])).toMatchObject([{ reason: 'import' }]);
    await add(['after']);
    await expect(config.undo(newId(), historyId, ADMIN)).rejects.toThrow('no longer in the history');
    await config.undo(t.guild, historyId, ADMIN);
    expect(await config.get(t.guild)).toMatchObject({
      custom_words: ['after', 'before'],
      patterns: [],
    });
    expect((await config.undo(t.guild, historyId, ADMIN)).changes).toEqual([]);
  });

  test('an import with one bad pattern stores nothing', async () => {
    const additions = { custom_words: ['zorp'], patterns: ['a('] };
    await expect(
      t.core.config.importLists(t.guild, [{ ...noContent(), ...additions }], ADMIN),
    ).rejects.toThrow('missing closing )');
    expect((await t.core.config.get(t.guild)).custom_words).toEqual([]);
  });

  test('a page of history cuts a long list short, and still counts it', async () => {
    await add(Array.from({ length: 1_000 }, (_, n) => `w${n}`));
    const [change] = (await t.core.config.history(t.guild)).entries[0].changes;
    expect(change.added).toHaveLength(200);
    expect(describeChange(change)).toBe('Blocked words: added 1,000 (w0, w1, w2, w3, w4 and 995 more)');
  });

  test('history says who changed what, and leaves out saves that changed nothing', async () => {
    await update({ action_type: 'delete_timeout', enabled: true });
    await update({ action_type: 'delete_timeout' });
    await t.core.config.addWords(t.guild, 'allowed', ['a', 'b'], { ...ADMIN, via: 'chat' });
    const { entries } = await t.core.config.history(t.guild);
    expect(
      entries.map(({ actor, changes }) => [actor.via, ...changes.map((one) => describeChange(one))]),
    ).toEqual([
      ['chat', 'Allowed words: added 2 (a, b)'],
      ['web', 'Action on Violation: Delete only → Delete + timeout'],
    ]);
  });
});
