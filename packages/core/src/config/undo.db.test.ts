import { expect, test } from 'vitest';
import { noContent } from '../shared';
import { ADMIN } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('undo', (t) => {
  const bring = async (...custom_words) =>
    (await t.core.config.importLists(t.guild, [{ ...noContent(), custom_words }], ADMIN)).historyId;
  const undo = (id) => t.core.config.undo(t.guild, id, ADMIN);
  const words = async () => (await t.core.config.get(t.guild)).custom_words;

  test('works once, so a second leaves a word that was added by hand since', async () => {
    const id = await bring('zorp');
    await undo(id);
    await t.core.config.addWords(t.guild, 'blocked', ['zorp'], ADMIN);
    expect([(await undo(id)).changes, await words()]).toEqual([[], ['zorp']]);
  });

  test('leaves what a later import brought too, until that is undone as well', async () => {
    const [first, second] = [await bring('zorp', 'both'), await bring('both', 'quux')];
    await undo(first);
    expect(await words()).toEqual(['both', 'quux']);
    await undo(second);
    expect(await words()).toEqual([]);
  });

  test('of a later import leaves what an earlier one brought', async () => {
    const [first, second] = [await bring('both'), await bring('both', 'quux')];
    await undo(second);
    expect(await words()).toEqual(['both']);
    await undo(first);
    expect(await words()).toEqual([]);
  });

  test('leaves a word that was removed and added again, or asked for by an import that added nothing', async () => {
    const id = await bring('zorp', 'again', 'asked');
    await t.core.config.removeWords(t.guild, 'blocked', ['again'], ADMIN);
    await t.core.config.addWords(t.guild, 'blocked', ['again'], ADMIN);
    await bring('asked');
    await undo(id);
    expect(await words()).toEqual(['again', 'asked']);
  });

  test('clearing the words that were shown leaves a later one', async () => {
    await bring('shown', 'later');
    await t.core.config.clearWords(t.guild, 'blocked', ADMIN, { shown: ['shown'] });
    expect(await words()).toEqual(['later']);
  });
});
