import { createHash } from 'node:crypto';
import { trim } from '../world/world';
import type { Route } from './route';

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Fault {
  status: number;
  code: number;
  times: number;
  method?: string;
  path?: RegExp;
  retryAfter: number | null;
  /** The limit is on a resource that others use too. */
  shared: boolean;
  global: boolean;
  /** Carry the request out, then lose the answer. */
  afterEffect: boolean;
}

/** `false` lifts all limits. `global` is requests a second; `routes` multiplies each route's allowance. */
export type RateLimits = boolean | { global?: number; routes?: number };

export function tooManyRequests(
  seconds: number,
  global: boolean,
  headers: Record<string, string> = {},
): Reply {
  return {
    status: 429,
    body: {
      code: 0,
      message: 'You are being rate limited.',
      retry_after: Number(seconds.toFixed(3)),
      global,
    },
    headers: {
      ...headers,
      'Retry-After': String(Math.ceil(seconds)),
      'X-RateLimit-Scope': global ? 'global' : 'user',
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

export function faultReply({ status, code, retryAfter, global, shared }: Fault): Reply {
  if (status === 429 && retryAfter === null)
    return {
      status,
      body: { code: 0, message: 'You are being blocked from accessing our API temporarily.' },
    };
  if (status === 429 && retryAfter !== null) {
    const reply = tooManyRequests(retryAfter, global);
    return shared ? { ...reply, headers: { ...reply.headers, 'X-RateLimit-Scope': 'shared' } } : reply;
  }
  return { status, body: { code, message: `${status}: Injected failure` } };
}

/** Decides which requests get through: rate limits, and the failures that a test has ordered. */
export class Traffic {
  faults: Fault[] = [];
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(public limits: RateLimits) {}

  takeFault(method: string, path: string): Fault | undefined {
    const fault = this.faults.find(
      (it) => it.times > 0 && (it.method ?? method) === method && (it.path?.test(path) ?? true),
    );
    if (fault) fault.times--;
    return fault;
  }

  /** How many shards may identify in each five seconds. */
  get identifyConcurrency(): number {
    return this.limits === false ? 16 : 1;
  }

  admitsIdentify(shardId: number): boolean {
    return (
      this.limits === false || this.#count(`identify ${shardId % this.identifyConcurrency}`, 5).used === 1
    );
  }

  /** Counts a request. The answer is a 429, or a 200 with the headers that the real answer should carry. */
  admit(route: Route, major: string, caller: string): Reply {
    if (this.limits === false) return { status: 200 };
    const { global = 50, routes = 1 } = this.limits === true ? {} : this.limits;
    // Interaction routes are exempt from the global limit.
    if (route.auth !== 'none') {
      const window = this.#count(caller, 1);
      if (window.used > global) return tooManyRequests(window.secondsLeft, true);
    }
    const [requests, seconds] = route.limit ?? [50, 1];
    const limit = Math.ceil(requests * routes);
    const bucket = createHash('sha1').update(`${route.method} ${route.path}`).digest('hex');
    const { used, secondsLeft } = this.#count(`${caller} ${bucket} ${major}`, seconds);
    const headers = {
      'X-RateLimit-Bucket': bucket,
      'X-RateLimit-Limit': String(limit),
      'X-RateLimit-Remaining': String(Math.max(0, limit - used)),
      'X-RateLimit-Reset': (Date.now() / 1000 + secondsLeft).toFixed(3),
      'X-RateLimit-Reset-After': secondsLeft.toFixed(3),
    };
    return used > limit ? tooManyRequests(secondsLeft, false, headers) : { status: 200, headers };
  }

  #count(key: string, seconds: number): { used: number; secondsLeft: number } {
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + seconds * 1000 };
      this.#windows.set(key, window);
      trim(this.#windows, 20_000);
    }
    return { used: ++window.used, secondsLeft: Math.ceil(window.endsAt - now) / 1000 };
  }
}
