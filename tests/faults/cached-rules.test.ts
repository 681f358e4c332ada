import { openDatabase } from '@bleep/core';
import { ADMIN, createTestCore, IDS, newId, startFakeBot } from '@bleep/core/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasPostgres, hasRedis, startPostgres, startRedis } from '../support/services';

const addMinutes = (date, minutes) => new Date(+date + minutes * 60_000);
const words = async ({ core }, guild) => (await core.rules.get(guild))?.custom_words;
const add = ({ core }, guild, word) => core.config.addWords(guild, 'blocked', [word], ADMIN);

describe.skipIf(!hasPostgres || !hasRedis)('cached rules across processes (PostgreSQL and Redis)', () => {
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
    const fake = startFakeBot(bot.core);
    const waiting = [1, 2, 3].map(() => fake.post(known, settings));
    expect((await bot.core.status.health()).database).toBe('down');
    await postgres.start();
    await Promise.all(waiting).then(fake.stop);
    expect(await bot.core.moderation.strikes(known, IDS.member)).toBe(3);
    bot.clock.now = addMinutes(bot.clock.now, 1);
    await expect.poll(() => words(bot, unknown)).toEqual([]);
  });
});
