import { setFlagsFromString } from 'node:v8';

/**
 * V8 trades memory for speed as if it had the machine to itself: it lets the heap grow to four times what is
 * in use. Call this before loading anything large. `npm run bench:footprint` shows the effect.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
}
