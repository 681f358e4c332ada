import { expect, test } from 'vitest';
import { createScheduler } from './scheduler';

/** Queues `[name, route, priority, group]`s while the global limit has no room, and gives the order they go in. */
async function orderOf(requests, cancelReason = () => undefined) {
  const scheduler = createScheduler(() => new Promise((resolve) => setImmediate(resolve)));
  const sent = [];
  const turns = requests.map(async ([name, route, priority, group], order) => {
    const release = await scheduler.turn(route, {
      priority,
      group,
      order,
      cancelReason: () => cancelReason(name, sent),
    });
    sent.push(name);
    release(0);
  });
  await Promise.allSettled(turns);
  return sent;
}

test('actions go before notices, those before logs, and those before the backlog, also within a route', async () => {
  const names = ['backlog', 'log', 'notice', 'action'];
  expect(await orderOf(names.map((name) => [name, name, name, 'one']))).toEqual(names.toReversed());
  expect(await orderOf(names.map((name) => [name, 'shared', name, 'one']))).toEqual(names.toReversed());
});

test('a quiet guild waits for one request of a busy one, not for all', async () => {
  const raid = ['a', 'b', 'c', 'd'].map((name) => [name, name, 'action', 'raided']);
  expect(await orderOf([...raid, ['quiet', 'q', 'action', 'quiet']])).toEqual(['a', 'quiet', 'b', 'c', 'd']);
});

test('a request that is no longer wanted is not sent, and holds up none', async () => {
  const requests = ['a', 'b', 'c'].map((name) => [name, 'shared', 'action', 'one']);
  expect(
    await orderOf(requests, (name, sent) => name === 'b' && sent.length && { code: 'pardoned' }),
  ).toEqual(['a', 'c']);
});

test('a request hears that its route is limited, whether it came before the limit or after', async () => {
  const scheduler = createScheduler(async () => {});
  const limited = [];
  const ticket = { priority: 'action', group: 'one', cancelReason: () => undefined };
  const turn = (order) => scheduler.turn('shared', { ...ticket, order, onLimit: () => limited.push(order) });
  const release = await turn(0);
  const early = turn(1);
  expect(limited).toEqual([]);
  release(1);
  const late = turn(2);
  expect(limited).toEqual([1, 2]);
  for (const waiting of [early, late]) (await waiting)(0);
});
