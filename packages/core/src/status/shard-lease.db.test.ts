import { expect, onTestFinished, test } from 'vitest';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('the lease of a shard', (t) => {
  function leaseOf(ids, total) {
    const lease = t.core.lease({ ids, total });
    onTestFinished(lease.release);
    return lease;
  }

  test('keeps off any other that would hear the same guilds, under any total', async () => {
    expect(await leaseOf([0], 2).take()).toBe(true);
    const others = [leaseOf([0, 1], 2), leaseOf([2], 4), leaseOf([1], 3), leaseOf([1, 3], 4)];
    const taken = [];
    for (const other of others) taken.push(await other.take());
    expect(taken).toEqual([false, false, false, true]);
  });

  test('passes on when it has expired, and its old holder learns that', async () => {
    const [first, second] = [leaseOf([0], 1), leaseOf([0], 1)];
    await first.take();
    await t.sql`update shards set held_until = now() - interval '1 second'`;
    expect([await second.take(), await first.renew([0]), await second.renew([0])]).toEqual([
      true,
      false,
      true,
    ]);
  });
});
