import { expect, onTestFinished, test, vi } from 'vitest';
import { runInSlices } from './slices';

/** Each step takes `ms` on a clock that only the steps move. */
async function run(steps, ms) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const order = [];
  const other = new Promise((resolve) => setImmediate(() => resolve(order.push('other work'))));
  function* work() {
    for (let step = 0; step < steps; step++, now += ms) yield;
    return 'done';
  }
  order.push(await runInSlices(work()));
  await other;
  return order;
}

test('short work ends without a pause', async () => expect(await run(3, 1)).toEqual(['done', 'other work']));
test('long work lets other work run', async () => expect(await run(6, 5)).toEqual(['other work', 'done']));
