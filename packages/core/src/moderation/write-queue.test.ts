import { expect, test } from 'vitest';
import { createLogger } from '../logger';
import { createWriteQueue } from './write-queue';

function setUp(capacity) {
  const database = { up: false, rows: [] };
  const write = (row) => async () => {
    if (!database.up) throw Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
    if (row) database.rows.push(row);
  };
  return { database, write, queue: createWriteQueue(write(), createLogger('silent'), capacity) };
}

test('writes wait through an outage, in order, up to the bound', async () => {
  const { database, write, queue } = setUp(2);
  const waiting = ['a', 'b'].map((row) => queue.run('lane', write(row)));
  await expect(queue.run('lane', write('c'))).rejects.toThrow('Too many');
  waiting.push(queue.run('lane', write('d'), { followUp: true }));
  database.up = true;
  await Promise.all(waiting);
  expect(database.rows).toEqual(['a', 'b', 'd']);
  expect(queue.stats()).toEqual({ waiting: 0, dropped: 1 });
});

test('a fault that is no outage is not retried, and does not block its lane', async () => {
  const { queue } = setUp(5);
  await expect(queue.run('lane', () => Promise.reject(new Error('syntax')))).rejects.toThrow('syntax');
  expect(await queue.run('lane', async () => 'next')).toBe('next');
});

test('closing releases what still waits', async () => {
  const { write, queue } = setUp(5);
  const waiting = queue.run('lane', write('a'));
  await queue.close(10);
  await expect(waiting).rejects.toThrow('Stopped');
});
