import { addMinutes } from 'date-fns';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../storage/database';
import { ADMIN, createTestCore, newId } from '../testing';
import { hasPostgres, startPostgres } from '../testing/postgres-server';
import { hasRedis, startRedis } from '../testing/redis-server';
import { compileRules } from './compile';

vi.mock('./compile', { spy: true });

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
  expect((await t.core.rules.get(guild)).filter).toBe(rules.filter);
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
  vi.mocked(compileRules)
    .mockClear()
    .mockImplementationOnce((config) => held.then(() => config));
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
  const filters = () => Promise.all(guilds.map(async (guild) => (await t.core.rules.get(guild)).filter));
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

describe.skipIf(!hasPostgres || !hasRedis)('across processes (PostgreSQL and Redis)', () => {
  let postgres, redis, database, web, bot;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    database = await openDatabase({ url: postgres.url, directory: '' });
    [web, bot] = await Promise.all(
      [1, 2].map(() => createTestCore('postgres', { database, redisUrl: redis.url })),
    );
  });
  afterAll(async () => {
    await Promise.all([web.close(), bot.close()]);
    await database.close();
    await Promise.all([postgres.close(), redis.close()]);
  });

  test('a change reaches the other process, also one made while Redis was down', async () => {
    const guild = newId();
    await words(bot, guild);
    await add(web, guild, 'one');
    await expect.poll(() => words(bot, guild)).toEqual(['one']);
    await redis.stop();
    await expect.poll(() => bot.core.bus.state()).toBe('down');
    await add(web, guild, 'two');
    await redis.start();
    await expect.poll(() => words(bot, guild)).toEqual(['one', 'two']);
  });

  test('with the database down, known rules hold, unknown ones are not guessed, and violations wait', async () => {
    const [known, unknown] = [newId(), newId()];
    await add(bot, known, 'one');
    await words(bot, known);
    const { settings } = await bot.core.rules.get(known);
    await postgres.stop();
    bot.clock.now = addMinutes(bot.clock.now, 10);
    await bot.core.bus.publish({ type: 'resync' });
    expect(await words(bot, known)).toEqual(['one']);
    expect(await words(bot, unknown)).toBeUndefined();
    const waiting = [1, 2, 3].map(() => bot.core.moderation.record(bot.violation(known), settings));
    expect((await bot.core.status.health()).database).toBe('down');
    await postgres.start();
    expect((await Promise.all(waiting)).map(({ strikes }) => strikes)).toEqual([1, 2, 3]);
    bot.clock.now = addMinutes(bot.clock.now, 1);
    await expect.poll(() => words(bot, unknown)).toEqual([]);
  });
});
