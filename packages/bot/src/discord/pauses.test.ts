import { expect, onTestFinished, test, vi } from 'vitest';
import { createPauses } from './pauses';

test('each pause after a block is twice the last, up to ten minutes, until a request gets through', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const seconds = [];
  const pauses = createPauses(1, (_, ms) => seconds.push(ms / 1_000));
  for (let round = 0; round < 11; round++) {
    // The second was in flight with the first.
    pauses.onBlock();
    pauses.onBlock();
    vi.advanceTimersByTime(seconds.at(-1) * 1_000);
  }
  pauses.onSuccess();
  pauses.onBlock();
  expect(seconds).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600, 2]);
});
