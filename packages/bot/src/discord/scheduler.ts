import type { Reason } from '@bleep/core';
import { LRUCache } from 'lru-cache';

/** The most urgent first. `action` is a removal, a punishment, or an answer that someone is waiting for. */
const PRIORITIES = ['action', 'notice', 'log', 'backlog'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** A request that was given up before it was sent. */
export class Cancelled extends Error {
  override name = 'Cancelled';
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

/** By name, since `npm run dev` loads this module twice. */
export const isCancelled = (error: unknown): error is Cancelled => Object(error).name === 'Cancelled';

export interface Ticket {
  priority: Priority;
  /** Those of one priority are served in turn by this, which is their guild. */
  group: string;
  /** A request that Discord turned away keeps its place. */
  order: number;
  /** It does not count towards the global limit. */
  isExempt?: boolean;
  /** A reason not to send it any more. */
  cancelReason(): Reason | undefined;
  /** Called when it has to wait for its route's rate limit. */
  onLimit?(): void;
}

/** Ends a turn. `blockedMs` is how long Discord wants the route left alone. */
type Release = (blockedMs: number) => void;

interface Waiter extends Ticket {
  rank: number;
  resolve(release: Release): void;
  reject(error: Cancelled): void;
}

/** One rate-limited route. It has one request in flight at a time, so that each knows the last one's headers. */
interface Queue {
  route: string;
  waiting: Waiter[];
  state: 'idle' | 'busy' | 'blocked';
}

/** Decides which request goes next. `pace` resolves when the global limit has room for one. */
export function createScheduler(pace: () => Promise<void>) {
  const queues = new Map<string, Queue>();
  const ready = new Set<Queue>();
  const lastServed = new LRUCache<string, number>({ max: 5_000 });
  let served = 0;
  let isServing = false;

  function isLive(waiter: Waiter): boolean {
    const reason = waiter.cancelReason();
    if (reason) waiter.reject(new Cancelled(reason));
    return !reason;
  }

  function start(queue: Queue): void {
    ready.delete(queue);
    let waiter = queue.waiting.shift();
    while (waiter && !isLive(waiter)) waiter = queue.waiting.shift();
    if (!waiter) return void queues.delete(queue.route);
    queue.state = 'busy';
    if (!waiter.isExempt) lastServed.set(waiter.group, ++served);
    waiter.resolve((blockedMs) => {
      if (!blockedMs) return reopen(queue);
      queue.state = 'blocked';
      for (const { onLimit } of queue.waiting) onLimit?.();
      setTimeout(reopen, blockedMs, queue);
    });
  }

  function reopen(queue: Queue): void {
    queue.state = 'idle';
    if (queue.waiting[0]?.isExempt === false) ready.add(queue);
    else start(queue);
    if (!isServing) void serve();
  }

  function placeInLine({ waiting: [first] }: Queue): number {
    return first ? first.rank * (served + 1) + (lastServed.peek(first.group) ?? 0) : -1;
  }

  async function serve(): Promise<void> {
    isServing = true;
    while (ready.size) {
      // The choice comes after the wait, so that a deletion that arrives meanwhile goes first.
      await pace();
      start([...ready].reduce((best, queue) => (placeInLine(queue) < placeInLine(best) ? queue : best)));
    }
    isServing = false;
  }

  return {
    /** Resolves at the request's turn, or rejects with `Cancelled`. */
    turn(route: string, { isExempt = false, ...ticket }: Ticket): Promise<Release> {
      return new Promise((resolve, reject) => {
        const waiter = { ...ticket, isExempt, rank: PRIORITIES.indexOf(ticket.priority), resolve, reject };
        if (!isLive(waiter)) return;
        const queue = queues.get(route) ?? { route, waiting: [], state: 'idle' };
        queues.set(route, queue);
        const ahead = queue.waiting.findLastIndex(
          ({ rank, order }) => (rank - waiter.rank || order - waiter.order) < 0,
        );
        queue.waiting.splice(ahead + 1, 0, waiter);
        if (queue.state === 'blocked') waiter.onLimit?.();
        if (queue.state === 'idle') reopen(queue);
      });
    },

    /** Asks every waiting request's `cancelReason` now, and not only at its turn. */
    dropCancelled(): void {
      for (const queue of queues.values()) queue.waiting = queue.waiting.filter(isLive);
    },
  };
}
