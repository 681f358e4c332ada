import { LRUCache } from 'lru-cache';
import type { Tasks } from './tasks';

/** For members' text. A value is dropped `ttl` after it was set, even if nothing asks for it again. */
export function createShortMemory<Value extends object>(tasks: Tasks, ttl: number) {
  const values = new LRUCache<string, Value>({ max: 10_000, ttl });
  // `ttlAutopurge` would cost a timer for each message.
  const timer = setInterval(
    () => (tasks.isStopping() ? clearInterval(timer) : values.purgeStale()),
    1_000,
  ).unref();
  return values;
}
