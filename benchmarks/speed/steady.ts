import Benchmark from 'benchmark';
import type { Test } from '../filters';

/** In seconds. Short, so that the filters take turns often. */
const RUN = { minTime: 0.01, maxTime: 0.05 };

/**
 * Lets the same texts come round again and again, so that every cache is full. Each call of the result times the next
 * of them, and gives the microseconds that one takes.
 */
export function steadyTimer(test: Test, texts: string[]): () => number {
  for (const text of texts) test(text);
  let next = 0;
  const testNext = () => test(texts[next++ % texts.length] as string);
  return () => 1e6 / new Benchmark(testNext, RUN).run().hz;
}
