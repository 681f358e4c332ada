import { setTimeout as sleep } from 'node:timers/promises';
import { connectSharedLimiter, type NotedWait, type Rate, type Reason } from '@bleep/core';
import {
  DiscordAPIError,
  type InternalRequest,
  parseResponse,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RequestData,
  RequestMethod,
  type RouteLike,
} from 'discord.js';
import { hasCode, isTransient } from './outcomes';
import { createPauses } from './pauses';
import { createScheduler, type Priority } from './scheduler';

const DEFAULT_REQUESTS_PER_SECOND = 50;
/** Of the global limit. Together they stay under it in any one second, wherever Discord begins that second. */
const STEADY_PART = 0.88;
const BURST_PART = 0.1;
/** Added to each of Discord's waits, which end by its clock. */
const MARGIN_MS = 25;
/** A limit that holds for this long is worth telling people of. */
const LONG_WAIT_MS = 30_000;
/** An interaction's token dies then. */
const INTERACTION_MS = 15 * 60_000;

export interface ApiOptions {
  token: string;
  /** Discord's base URL, without `/api`. */
  discordUrl: string;
  /** The application's global rate limit. Default: 50, Discord's usual one. */
  requestsPerSecond?: number;
  /** Through it, all the processes of an installation share that limit. */
  redisUrl?: string;
  /** The part of the limit that this process takes without Redis. Default: all of it. */
  share?: number;
}

export interface CallOptions {
  priority: Priority;
  /** Whose turn it uses. Default: the guild or channel in its route. */
  guildId?: string;
  /** At once, when Discord fails or does not answer. A rate limit is waited out. Default: 3. */
  retries?: number;
  /** A limit that holds only this kind of request on its route, and for longer, rejects with `RateLimitError`. */
  sublimitWaitMs?: number;
  /** For the wait and the request together. */
  deadlineMs?: number;
  /** In place of a deadline. */
  signal?: AbortSignal;
  /** Asked until it is sent. A reason makes it reject with `Cancelled`. */
  cancelReason?(): Reason | undefined;
  /** Called when it has to wait for its route's rate limit. */
  onLimit?(): void;
  /** Runs at its turn, and gives the parts of the request that depend on when that is. */
  prepare?(): Promise<RequestData>;
}

export type Rest = Pick<REST, 'get' | 'post' | 'put' | 'patch' | 'delete'>;

/** Discord limits a route for each channel, guild or webhook, whatever other ids or emoji it holds. */
const limitOf = (method: RequestMethod, route: RouteLike) =>
  `${method} ${route.replace(/(?<!^\/(?:channels|guilds|webhooks))\/\d{17,20}\b/g, '/:id').replace(/\/reactions\/.*/, '/reactions')}`;

/** The guild, channel or webhook that a route is limited for. */
const majorIdOf = (route: RouteLike) => /^\/\w+\/(\d+)/.exec(route)?.[1];

/** For the log. Ids have digits. A token, which may have none, is longer than any word of a route. */
const withoutSecrets = (route: string) => route.replace(/\/(?:[^/]*\d[^/]*|[^/]{30,})/g, '/:id');

/** It counts towards a ban of the address. */
const isInvalid = (error: unknown) =>
  error instanceof RateLimitError
    ? error.scope !== 'shared'
    : error instanceof DiscordAPIError && (error.status === 401 || error.status === 403);

const rateOf = (limit: number): Rate => ({
  intervalMs: 1_000 / (limit * STEADY_PART),
  burst: Math.max(1, Math.floor(limit * BURST_PART)),
});

/** A process's one client for Discord's REST API. discord.js makes the requests, and this decides their order. */
export function createDiscordApi(options: ApiOptions) {
  const { token, discordUrl, redisUrl, share = 1, requestsPerSecond = DEFAULT_REQUESTS_PER_SECOND } = options;
  const client = new REST({
    api: `${discordUrl}/api`,
    retries: 0,
    offset: 0,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: () => true,
  }).setToken(token);
  const limiter = redisUrl ? connectSharedLimiter(redisUrl) : undefined;
  const [sharedRate, ownRate] = [rateOf(requestsPerSecond), rateOf(Math.max(1, requestsPerSecond * share))];
  let ownDueAt = 0;
  let requests = 0;
  const twoFactorListeners = new Set<() => void>();
  const waitListeners = new Set<(wait: NotedWait) => void>();

  function tellOfWait(ms: number, wait: Omit<NotedWait, 'until'>): void {
    if (ms < LONG_WAIT_MS && wait.cause !== 'blocked') return;
    const until = new Date(Date.now() + ms).toISOString();
    for (const tell of waitListeners) tell({ ...wait, until });
  }

  const pauses = createPauses(share, (cause, ms) => tellOfWait(ms, { cause }));

  /** As the shared limiter's `reserve`. */
  function reserveOwn(): number {
    const now = performance.now();
    ownDueAt = Math.max(ownDueAt, now) + ownRate.intervalMs;
    return ownDueAt - now - ownRate.burst * ownRate.intervalMs;
  }

  const scheduler = createScheduler(async () => {
    await pauses.ended();
    const waitMs = (await limiter?.reserve('requests', sharedRate)) ?? reserveOwn();
    if (waitMs >= 1) await sleep(waitMs);
    await pauses.ended();
  });

  /** Gives how long its route is to be left alone. */
  function onRateLimit(error: RateLimitError, route: string, guildId: string | undefined): number {
    const waitMs = error.retryAfter + MARGIN_MS;
    if (!(error.retryAfter > 0)) {
      pauses.onBlock();
      return 0;
    }
    if (error.global) pauses.onGlobalLimit(waitMs);
    else tellOfWait(waitMs, { cause: 'route_limit', guildId, route: withoutSecrets(route) });
    return waitMs;
  }

  async function send(request: InternalRequest, call: CallOptions, isExempt = false) {
    const { priority, guildId, deadlineMs, prepare, onLimit } = call;
    // A signal of its own, since discord.js leaves a listener on each.
    const signal = deadlineMs
      ? AbortSignal.timeout(deadlineMs)
      : call.signal && AbortSignal.any([call.signal]);
    signal?.addEventListener('abort', scheduler.dropCancelled);
    const cancelReason = (): Reason | undefined =>
      signal?.aborted ? { code: 'no_answer' } : call.cancelReason?.();
    const route = limitOf(request.method, request.fullRoute);
    const owner = guildId ?? majorIdOf(request.fullRoute);
    const ticket = { priority, group: owner ?? '', order: requests++, cancelReason, onLimit };

    for (let retries = call.retries ?? 3; ; ) {
      const release = await scheduler.turn(route, { ...ticket, isExempt: isExempt && !pauses.isBlocked() });
      let blockedMs = 0;
      try {
        const response = await client.queueRequest({ ...request, ...(await prepare?.()), signal });
        pauses.onSuccess();
        const { headers } = response;
        if (headers.get('X-RateLimit-Remaining') === '0')
          blockedMs = Number(headers.get('X-RateLimit-Reset-After')) * 1_000 + MARGIN_MS;
        return response;
      } catch (error) {
        if (hasCode(error, RESTJSONErrorCodes.TwoFactorAuthenticationIsRequired))
          for (const tell of twoFactorListeners) tell();
        if (isInvalid(error)) pauses.onInvalidRequest();
        if (error instanceof RateLimitError) {
          if (error.sublimitTimeout > (call.sublimitWaitMs ?? Number.POSITIVE_INFINITY)) throw error;
          blockedMs = onRateLimit(error, route, owner);
        } else if (!isTransient(error) || retries-- === 0) throw error;
      } finally {
        release(blockedMs);
      }
    }
  }

  return {
    token,
    discordUrl,

    /** The usual methods, with these options on each call. */
    rest(call: CallOptions): Rest {
      const using = (method: RequestMethod) => async (fullRoute: RouteLike, data?: RequestData) =>
        parseResponse(await send({ ...data, fullRoute, method }, call));
      const { Get, Post, Put, Patch, Delete } = RequestMethod;
      return {
        get: using(Get),
        post: using(Post),
        put: using(Put),
        patch: using(Patch),
        delete: using(Delete),
      };
    },

    /** For discord.js's own requests. Those without the token answer interactions, which have no global limit. */
    queueRequest(request: InternalRequest) {
      const isAnswer = request.auth === false;
      const lapsesAt = performance.now() + INTERACTION_MS;
      const cancelReason = () =>
        isAnswer && performance.now() > lapsesAt ? ({ code: 'too_late' } as const) : undefined;
      return send(request, { priority: 'action', cancelReason }, isAnswer);
    },

    invalidRequests: pauses.invalidRequests,

    /** For each block, and each limit that holds for long. Gives the way to unsubscribe. */
    onWait(listener: (wait: NotedWait) => void) {
      waitListeners.add(listener);
      return () => void waitListeners.delete(listener);
    },

    /** Call it when a `cancelReason` has changed its answer. */
    dropCancelled: scheduler.dropCancelled,

    /** For each call that Discord refuses for want of two-factor authentication. Gives the way to unsubscribe. */
    onTwoFactorRefusal(listener: () => void) {
      twoFactorListeners.add(listener);
      return () => void twoFactorListeners.delete(listener);
    },

    /** Books a turn among all the installation's processes. Undefined without Redis. */
    reserve: async (name: string, rate: Rate) => limiter?.reserve(name, rate),

    close: () => limiter?.close(),
  };
}

export type DiscordApi = ReturnType<typeof createDiscordApi>;
