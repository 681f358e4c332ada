// When no request at all may be sent.
import { setTimeout as sleep } from 'node:timers/promises';
import type { DiscordWait } from '@bleep/core';

const BLOCK = { firstMs: 2_000, longestMs: 10 * 60_000 };
/** Discord bans an address at 10,000 answers of 401, 403 or 429 in ten minutes. Two windows in a row stay under that. */
const INVALID = { limit: 4_500, windowMs: 10 * 60_000 };

/** `share` is this process's part of the installation, which may all be at one address. */
export function createPauses(share: number, onPause: (cause: DiscordWait['cause'], ms: number) => void) {
  let pausedUntil = 0;
  /** Answers to interactions have no global limit, but they come from the same address. */
  let blockedUntil = 0;
  let blockMs = 0;
  let window = { count: 0, endsAt: 0 };
  let invalidRequests = 0;

  function pause(cause: DiscordWait['cause'], ms: number): void {
    const until = performance.now() + ms;
    if (cause !== 'global_limit') blockedUntil = Math.max(blockedUntil, until);
    pausedUntil = Math.max(pausedUntil, until);
    onPause(cause, ms);
  }

  return {
    /** Resolves when a request may be sent. */
    async ended(): Promise<void> {
      while (pausedUntil > performance.now()) await sleep(pausedUntil - performance.now());
    },

    isBlocked: () => blockedUntil > performance.now(),

    onGlobalLimit: (ms: number) => pause('global_limit', ms),

    /** A 429 that names no wait comes from Cloudflare, and lasts an hour or a day. Each pause is twice the last. */
    onBlock(): void {
      // The requests that were in flight together are one answer.
      if (blockedUntil > performance.now()) return;
      blockMs = Math.min(Math.max(2 * blockMs, BLOCK.firstMs), BLOCK.longestMs);
      pause('blocked', blockMs);
    },

    onSuccess(): void {
      if (blockedUntil <= performance.now()) blockMs = 0;
    },

    onInvalidRequest(): void {
      const now = performance.now();
      if (now >= window.endsAt) window = { count: 0, endsAt: now + INVALID.windowMs };
      invalidRequests++;
      if (++window.count === Math.ceil(INVALID.limit * share)) pause('invalid_requests', window.endsAt - now);
    },

    /** Since the start. */
    invalidRequests: () => invalidRequests,
  };
}
