import { connectRedis } from './redis';

/** A request cannot wait long for Redis. Past this it goes by its process's own share. */
const WAIT_MS = 100;

/** The generic cell rate algorithm, on Redis's clock. It answers with the milliseconds until the caller's turn. */
const RESERVE = `
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
local interval, burst = tonumber(ARGV[1]), tonumber(ARGV[2])
local due = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), now)
redis.call('SET', KEYS[1], string.format('%.3f', due + interval), 'PX', math.ceil(due + interval - now))
return math.max(0, math.floor(due - now - (burst - 1) * interval))`;

export interface Rate {
  intervalMs: number;
  /** How many may go at once after a rest. */
  burst: number;
}

/** Gives all the processes of an installation their turns at one of Discord's limits. */
export function connectSharedLimiter(redisUrl: string) {
  const redis = connectRedis(redisUrl, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: WAIT_MS,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1_000),
  });
  // The event bus reports the same outage.
  redis.on('error', () => {});
  let restUntil = 0;

  return {
    /** Books a turn, and gives the milliseconds until it. Undefined while Redis is away. */
    async reserve(name: string, { intervalMs, burst }: Rate): Promise<number | undefined> {
      if (performance.now() < restUntil) return undefined;
      try {
        return Number(await redis.eval(RESERVE, 1, `bleep:limit:${name}`, intervalMs, burst));
      } catch {
        restUntil = performance.now() + 10 * WAIT_MS;
        return undefined;
      }
    },

    close: () => redis.disconnect(),
  };
}
