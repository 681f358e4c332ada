import { expect, test } from 'vitest';
import {
  additionsOf,
  describeChange,
  describeGrading,
  EVERYWHERE,
  LIMITS,
  noContent,
  policyFacts,
} from '../shared';
import { ADMIN } from '../testing';
import { IDS, newId } from '../testing/fake-discord';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('named lists', (t) => {
  const get = (guild = t.guild) => t.core.config.get(guild);
  const create = (name, scope = {}) => t.core.config.createList(t.guild, { name, ...scope }, ADMIN);
  const change = (name, patch) => t.core.config.changeList(t.guild, name, () => patch, ADMIN);
  const add = (name, words, severity) =>
    t.core.config.addWords(t.guild, 'blocked', words, ADMIN, { name, severity });
  const undo = ({ historyId }) => t.core.config.undo(t.guild, historyId, ADMIN);
  const load = (file) =>
    t.core.transfer.import(
      t.guild,
      Buffer.from(JSON.stringify({ format: 'bleep-config', version: 1, ...file })),
      ADMIN,
    );

  test('keep their entries apart, under a name in any case', async () => {
    await create('  Spoilers ', { except_channels: [IDS.general] });
    await add('spoilers', ['zorp', '__proto__'], 'mild');
    await add(undefined, ['zorp']);
    await t.core.config.removeWords(t.guild, 'blocked', ['zorp'], ADMIN);
    const { custom_words, lists } = await get();
    expect(custom_words).toEqual([]);
    expect(lists).toMatchObject([
      { name: 'Spoilers', except_channels: [IDS.general], custom_words: ['__proto__', 'zorp'] },
    ]);
    expect(Object.entries(lists[0].word_severities)).toEqual([
      ['__proto__', 'mild'],
      ['zorp', 'mild'],
    ]);
  });

  test('refuse a bad name or scope, and change nothing', async () => {
    await create('taken');
    const before = await get();
    for (const [name, scope, message] of [
      ['TAKEN', {}, 'already a list'],
      [' ', {}, 'cannot be empty'],
      ['..', {}, 'only dots'],
      ['Main', {}, "main list's"],
      ['a\0b', {}, 'cannot be read'],
      ['x'.repeat(81), {}, 'at most 80'],
      ['ok', { only_channels: [newId()] }, 'not in this server'],
      ['ok', { except_roles: [t.guild] }, '@everyone'],
    ])
      await expect(create(name, scope)).rejects.toThrow(message);
    await expect(add('missing', ['zorp'])).rejects.toThrow('no list named "missing". It has "taken"');
    expect(await get()).toEqual(before);
  });

  test("share the server's limits", async () => {
    const patterns = (count) => Array.from({ length: count }, (_, n) => `p${n}`);
    const additions = patterns(LIMITS.lists).map((name) => ({
      ...noContent(),
      name,
      scope: EVERYWHERE,
      patterns: patterns(5),
    }));
    await t.core.config.importLists(t.guild, additions, ADMIN);
    await expect(create('one more')).rejects.toThrow('at most 20 lists');
    await expect(t.core.config.addWords(t.guild, 'patterns', ['z+'], ADMIN)).rejects.toThrow(
      '101 entries in all lists together',
    );
  });

  test('are followed by Undo through a new name, a new scope and their deletion', async () => {
    const made = await create('old', { except_roles: [IDS.trusted] });
    const added = await add('old', ['zorp'], 'severe');
    await add(undefined, ['zorp']);
    const renamed = await change('old', { name: 'new', only_channels: [IDS.general] });
    await change('new', { only_channels: [IDS.general, IDS.voice] });
    const before = await get();
    await undo(await t.core.config.deleteList(t.guild, 'new', ADMIN));
    expect(await get()).toEqual(before);

    await undo(renamed);
    expect((await get()).lists).toMatchObject([{ name: 'old', only_channels: [IDS.voice] }]);
    await undo(added);
    await undo(made);
    expect(await get()).toMatchObject({ lists: [], custom_words: ['zorp'] });
  });

  test('outlast the undoing of their making once they hold other entries, and a lost entry is not undone in silence', async () => {
    const made = await create('kept');
    await add('kept', ['zorp', 'quux']);
    await undo(made);
    const removed = await t.core.config.removeWords(t.guild, 'blocked', ['quux'], ADMIN, { name: 'kept' });
    const deleted = await t.core.config.deleteList(t.guild, 'kept', ADMIN);
    await expect(undo(removed)).rejects.toThrow('has been deleted since');
    await undo(deleted);
    await undo(removed);
    expect((await get()).lists[0].custom_words).toEqual(['quux', 'zorp']);
  });

  test('are in the history, an export and a backup, and an older file leaves them', async () => {
    await create('spoilers', { except_channels: [IDS.general] });
    await add('spoilers', ['zorp'], 'mild');
    const { entries } = await t.core.config.history(t.guild);
    expect(entries.flatMap(({ changes }) => changes.map((one) => describeChange(one)))).toEqual([
      'Blocked words of spoilers: added 1 (zorp); graded 1 (zorp mild)',
      `List spoilers: made, and applies everywhere, except in ${IDS.general}`,
    ]);
    const before = await get();
    const other = newId();
    await t.core.transfer.import(other, Buffer.from((await t.core.transfer.export(t.guild)).text), ADMIN);
    expect(await get(other)).toEqual(before);

    await load({ custom_words: [] });
    expect(await get()).toEqual(before);
    await t.core.config.deleteList(t.guild, 'spoilers', ADMIN);
    const [backup] = await t.core.transfer.listBackups([t.guild]);
    await t.core.transfer.restoreBackup(t.guild, backup.id, ADMIN);
    expect(await get()).toEqual(before);
  });

  test('do not spread to every channel when a file confines them to ones that this server lacks', async () => {
    const gone = newId();
    const { missing } = await load({
      lists: [{ name: 'game', only_channels: [gone], custom_words: ['the'] }],
    });
    expect(missing).toEqual([{ kind: 'channel', id: gone }]);
    expect((await t.core.rules.explain(t.guild, 'the', { channelIds: [IDS.general] })).would_block).toBe(
      false,
    );
    await expect(load({ lists: [{ name: 'a' }, { name: 'A' }] })).rejects.toThrow('already a list');
  });

  test('are exported alone, and merged with their severities', async () => {
    await create('from');
    await create('into');
    await add('from', ['zorp', 'both'], 'severe');
    await add('from', ['ungraded']);
    await t.core.config.addWords(t.guild, 'allowed', ['zorp*'], ADMIN, { name: 'from' });
    await add('into', ['both'], 'mild');
    const content = Buffer.from((await t.core.transfer.exportList(t.guild, 'from')).text);
    const preview = await t.core.lists.read(t.guild, { list: 'blocked', content }, { name: 'into' });
    expect(preview).toMatchObject({ layout: 'list', existing: ['both'], loosening: [] });
    await t.core.config.importLists(t.guild, additionsOf(preview, preview.entries, 'auto'), ADMIN);
    const { custom_words, allowed_words, word_severities } = (await get()).lists[1];
    expect([custom_words, allowed_words, word_severities]).toEqual([
      ['both', 'ungraded', 'zorp'],
      ['zorp*'],
      { both: 'mild', zorp: 'severe' },
    ]);
  });

  test('an import is graded as the built-in list has its words, and says what the level then lets pass', async () => {
    const content = Buffer.from('damn\nfucking\nchink\nn1gger\nkys\nzorblat\ndamn you all\nyou faggot');
    await t.core.config.updateSettings(t.guild, { strictness: 'severe' }, ADMIN);
    const preview = await t.core.lists.read(t.guild, { list: 'blocked', content });
    expect(additionsOf(preview, preview.entries, 'auto')[0].word_severities).toEqual({
      damn: 'mild',
      fucking: 'strong',
      chink: 'severe',
      n1gger: 'severe',
      kys: 'strong',
      zorblat: 'strong',
      'damn you all': 'strong',
      'you faggot': 'severe',
    });
    expect(describeGrading(preview, preview.entries, 'auto')).toEqual([
      "The server's level, Relaxed, leaves 4 entries unfiltered: damn, fucking, zorblat, damn you all.",
    ]);
    expect(describeGrading(preview, preview.entries, 'strong')[1]).toContain(
      'lowers the built-in severity of 3 words',
    );
  });

  test('ungraded entries are counted, and graded on request', async () => {
    await create('spoilers');
    await add('spoilers', ['zorp']);
    await add(undefined, ['damn']);
    await add(undefined, ['noob'], 'severe');
    expect(policyFacts(await get()).ungraded).toBe(2);
    await t.core.config.gradeUngraded(t.guild, ADMIN);
    expect(await get()).toMatchObject({
      word_severities: { damn: 'mild', noob: 'severe' },
      lists: [{ word_severities: { zorp: 'strong' } }],
    });
  });
});
