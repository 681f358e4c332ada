import { LRUCache } from 'lru-cache';

/** Allows each key `limit` uses in a window that opens with its first. */
export function createQuota(limit: number, windowMs: number) {
  const used = new LRUCache<string, number>({ max: 10_000, ttl: windowMs, noUpdateTTL: true });
  return function take(key: string): boolean {
    const count = used.get(key) ?? 0;
    if (count >= limit) return false;
    used.set(key, count + 1);
    return true;
  };
}
