import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../support/logger';
import { hasRedis, startRedis } from '../testing/redis-server';
import { connectRedisRelay } from './redis-relay';

describe.skipIf(!hasRedis)('a change of rules over Redis', () => {
  test('is confirmed by every process before it is reported, but waits for none for ever', async () => {
    const redis = await startRedis();
    const heard = [0, 0, 0];
    const relays = await Promise.all(
      heard.map((_, n) =>
        connectRedisRelay(
          redis.url,
          createLogger('silent'),
          ({ type }) => type === 'config_changed' && heard[n]++,
        ),
      ),
    );
    const stuck = new Redis(redis.url);
    onTestFinished(async () => {
      stuck.disconnect();
      await Promise.all(relays.map((relay) => relay.close()));
      await redis.close();
    });
    const change = () => relays[0].send({ type: 'config_changed', guildId: '1' });

    for (let changes = 1; changes <= 50; changes++) {
      await change();
      expect(heard).toEqual([0, changes, changes]);
    }
    await stuck.subscribe('bleep:0:events');
    await change();
    expect(heard).toEqual([0, 51, 51]);
  });
});
