import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWriteMonitor } from '../status/write-monitor';
import { createLogger } from '../support/logger';
import { createBatchWriters } from './batch-writers';

function setUp(up) {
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
  const writers = createBatchWriters(monitor);
  const { write: add, waiting } = writers.create(write);
  return { database, writers, monitor, add, waiting };
}

test('the first write goes alone, and those that gather behind it go together', async () => {
  const { database, add } = setUp(true);
  expect(await Promise.all(['a', 'b', 'c'].map(add))).toEqual(['A', 'B', 'C']);
  expect(database.batches).toEqual([['a'], ['b', 'c']]);
});

test('writes wait through an outage of an hour, at about one try a second', async () => {
  const { database, monitor, add } = setUp(false);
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
  expect(await Promise.all(['a', 'b'].map(add))).toEqual(['A', 'B']);
  expect(database.batches).toEqual([['a', 'b']]);
  expect(monitor.failures()).toBe(database.calls - 1);
  expect(database.calls).toBeLessThan(3_600);
});

test('an item that the database refuses holds up no other, and is written once it can be', async () => {
  const { database, waiting, add } = setUp(true);
  const [a, b, bad, c] = ['a', 'b', 'bad', 'c'].map(add);
  expect(await Promise.all([a, b, c])).toEqual(['A', 'B', 'C']);
  expect(waiting()).toBe(1);
  database.refuses = undefined;
  expect(await bad).toBe('BAD');
});

test('closing releases what still waits', async () => {
  const { writers, add } = setUp(false);
  const waiting = add('a');
  await writers.close(10);
  await expect(waiting).rejects.toThrow('Stopped');
});
