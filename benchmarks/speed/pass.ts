import { createFilter } from '@profanity/filter-engine';
import type { Test } from '../filters';

/** The engine's cache is shared by every filter, and forgets only with time. So the clock is put forward. */
export function emptyCache(): void {
  const now = Date.now;
  Date.now = () => now() + 3_600_000;
  createFilter().cacheStats();
  Date.now = now;
  createFilter().cacheStats();
}

/** The microseconds that a text takes. */
export function pass(test: Test, texts: string[]): number {
  const start = performance.now();
  for (const text of texts) test(text);
  return ((performance.now() - start) * 1000) / texts.length;
}
