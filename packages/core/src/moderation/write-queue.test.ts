import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWriteMonitor } from '../status/write-monitor';
import { createLogger } from '../support/logger';
import { createWriteQueue } from './write-queue';

function setUp(capacity, up) {
  const database = { up, refuses: 'bad', batches: [], calls: 0 };
  async function write(rows) {
    database.calls++;
    if (!database.up) throw Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
    if (rows.includes(database.refuses)) throw new Error('syntax');
    if (rows.length) database.batches.push(rows);
    return rows.map((row) => row.toUpperCase());
  }
  const logger = createLogger('silent');
  const monitor = createWriteMonitor({ on() {}, publish() {} }, logger);
  onTestFinished(monitor.close);
  const queue = createWriteQueue(monitor, logger, capacity);
  return { database, queue, add: queue.writer(write), finish: queue.writer(write, { followUp: true }) };
}

test('the first write goes alone, and those that gather behind it go together', async () => {
  const { database, add } = setUp(5, true);
  expect(await Promise.all(['a', 'b', 'c'].map(add))).toEqual(['A', 'B', 'C']);
  expect(database.batches).toEqual([['a'], ['b', 'c']]);
});

test('writes wait through an outage of an hour, up to the bound, at about one try a second', async () => {
  const { database, queue, add, finish } = setUp(2, false);
  let elapsed = 0;
  const sleep = vi.spyOn(timers, 'setTimeout').mockImplementation(async (ms) => {
    await timers.setImmediate();
    // Two writers are sleeping side by side.
    elapsed += ms / 2;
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
  expect(queue.stats()).toEqual({ waiting: 0, dropped: 1, failed: database.calls - 2 });
  expect(database.calls).toBeLessThan(2 * 3_600);
});

test('an item that the database refuses holds up no other, and is written once it can be', async () => {
  const { database, queue, add } = setUp(5, true);
  const [a, b, bad, c] = ['a', 'b', 'bad', 'c'].map(add);
  expect(await Promise.all([a, b, c])).toEqual(['A', 'B', 'C']);
  expect(queue.stats().waiting).toBe(1);
  database.refuses = undefined;
  expect(await bad).toBe('BAD');
});

test('closing releases what still waits', async () => {
  const { queue, add } = setUp(5, false);
  const waiting = add('a');
  await queue.close(10);
  await expect(waiting).rejects.toThrow('Stopped');
});
