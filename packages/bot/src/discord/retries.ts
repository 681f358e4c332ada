import { isPunishment, PUNISHMENTS, type Step } from '@bleep/core';
import { type REST, RESTEvents, type RouteLike } from 'discord.js';
import type { Tasks } from '../support/tasks';
import { isTransient, stepFromError } from './steps';

/** On top of discord.js's own retries, which come without a pause. */
const RETRY_PAUSES_MS = [500, 2_000, 8_000];

/** Makes a call that is safe to repeat, through Discord's transient faults. `route` is the one that `send` calls. */
export type WithRetries = (
  action: Step['action'],
  route: RouteLike,
  send: () => Promise<unknown>,
) => Promise<Step>;

export function createRetries(rest: REST, tasks: Tasks): WithRetries {
  /** Removals under way, and whether an answer to one was lost. */
  const removals = new Map<string, boolean>();
  const noteLost = (route: string) => removals.has(route) && removals.set(route, true);
  rest.on(RESTEvents.Response, ({ path }, { status }) => void (status >= 500 && noteLost(path)));

  return async function withRetries(action, route, send) {
    if (action === 'delete' || (isPunishment(action) && PUNISHMENTS[action].expels))
      removals.set(route, false);
    try {
      for (let tries = 0; ; tries++) {
        try {
          await send();
          return { action, outcome: 'done' };
        } catch (error) {
          const pause = RETRY_PAUSES_MS[tries];
          if (pause === undefined || !isTransient(error)) {
            const step = stepFromError(action, error);
            // "Already gone" after a lost answer means that our own call went through.
            return step.outcome === 'skipped' && removals.get(route) ? { action, outcome: 'done' } : step;
          }
          noteLost(route);
          await tasks.pause(pause);
        }
      }
    } finally {
      removals.delete(route);
    }
  };
}
