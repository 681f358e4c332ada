import { addMinutes } from 'date-fns';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADMIN, createTestCore, newId } from '../testing';
import * as compile from './compile';

const words = async ({ core }, guild) => (await core.rules.get(guild))?.custom_words;
const add = ({ core }, guild, word) => core.config.addWords(guild, 'blocked', [word], ADMIN);

test('rules are read once in five minutes, and a change holds for the next message', async () => {
  const t = await createTestCore();
  const guild = newId();
  await Promise.all([words(t, guild), words(t, guild)]);
  await words(t, guild);
  expect(t.core.rules.stats()).toMatchObject({ queries: 1, hits: 1 });
  await add(t, guild, 'zorblat');
  const rules = await t.core.rules.get(guild);
  expect(rules.custom_words).toEqual(['zorblat']);

  t.clock.now = addMinutes(t.clock.now, 5);
  await words(t, guild);
  expect(t.core.rules.stats().queries).toBe(3);
  await t.core.rules.warm([guild]);
  expect((await t.core.rules.get(guild)).matchers).toBe(rules.matchers);
  await t.close();
});

test('messages that wait behind a long compile share one compile of the latest rules', async () => {
  const t = await createTestCore();
  const guild = newId();
  await add(t, guild, 'first');
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const compileRules = vi
    .spyOn(compile, 'compileRules')
    .mockImplementationOnce((config) => held.then(() => config));
  onTestFinished(() => compileRules.mockRestore());
  const waiting = [t.core.rules.get(guild)];
  for (const word of ['second', 'third']) {
    await add(t, guild, word);
    waiting.push(t.core.rules.get(guild));
    await t.core.rules.config(guild);
  }
  release();
  const [, second, third] = await Promise.all(waiting);
  expect([second.custom_words, second === third]).toEqual([['first', 'second', 'third'], true]);
  expect(compileRules).toHaveBeenCalledTimes(2);
  await t.close();
});

test('an idle filter is evicted, and compiled again without the database', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const t = await createTestCore();
  const guilds = [newId(), newId()];
  for (const guild of guilds) await add(t, guild, 'zorblat');
  const filters = () =>
    Promise.all(guilds.map(async (guild) => compile.matchersAt(await t.core.rules.get(guild)).filter));
  const [idle, busy] = await filters();

  t.clock.now = addMinutes(t.clock.now, 9);
  await words(t, guilds[1]);
  await t.database.close();
  t.clock.now = addMinutes(t.clock.now, 1);
  vi.advanceTimersByTime(60_000);
  const after = await filters();
  expect([after[0] === idle, after[1] === busy]).toEqual([false, true]);
  expect(after[0].test('a zorblat')).toBe(true);
  await t.core.close();
});
