import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../logger';
import { createWriteQueue } from './write-queue';

function setUp(capacity, up) {
  const database = { up, batches: [], calls: 0 };
  async function write(rows) {
    database.calls++;
    if (!database.up) throw Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
    if (rows.includes('bad')) throw new Error('syntax');
    if (rows.length) database.batches.push(rows);
    return rows.map((row) => row.toUpperCase());
  }
  const queue = createWriteQueue(() => write([]), createLogger('silent'), capacity);
  return { database, queue, add: queue.writer(write), finish: queue.writer(write, { followUp: true }) };
}

test('the first write goes alone, and those that gather behind it go together', async () => {
  const { database, add } = setUp(5, true);
  expect(await Promise.all(['a', 'b', 'c'].map(add))).toEqual(['A', 'B', 'C']);
  expect(database.batches).toEqual([['a'], ['b', 'c']]);
});

test('writes wait through an outage of an hour, up to the bound, at one probe a second', async () => {
  const { database, queue, add, finish } = setUp(2, false);
  let elapsed = 0;
  const sleep = vi.spyOn(timers, 'setTimeout').mockImplementation(async (ms) => {
    await timers.setImmediate();
    elapsed += ms;
    database.up = elapsed >= 3_600_000;
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    sleep.mockRestore();
    syncBuiltinESMExports();
  });
  const waiting = ['a', 'b'].map(add);
  await expect(add('c')).rejects.toThrow('Too many');
  waiting.push(finish('d'));
  expect(await Promise.all(waiting)).toEqual(['A', 'B', 'D']);
  expect(database.batches.flat().sort()).toEqual(['a', 'b', 'd']);
  expect(queue.stats()).toEqual({ waiting: 0, dropped: 1 });
  // The write that failed, the probes, and the three that followed.
  expect(database.calls).toBe(1 + 3_600 + 3);
});

test('a fault that is no outage fails its own item alone', async () => {
  const results = await Promise.allSettled(['a', 'b', 'bad', 'c'].map(setUp(5, true).add));
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(['A', 'B', 'syntax', 'C']);
});

test('closing releases what still waits', async () => {
  const { queue, add } = setUp(5, false);
  const waiting = add('a');
  await queue.close(10);
  await expect(waiting).rejects.toThrow('Stopped');
});
