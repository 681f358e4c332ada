import { LRUCache } from 'lru-cache';

/** Allows each key so much in a window that opens with its first use. */
export function createQuota(limit: number, windowMs: number) {
  const used = new LRUCache<string, number>({ max: 10_000, ttl: windowMs, noUpdateTTL: true });
  return function take(key: string, amount = 1): boolean {
    const total = (used.get(key) ?? 0) + amount;
    if (total > limit) return false;
    used.set(key, total);
    return true;
  };
}
