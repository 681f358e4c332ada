import type { Context } from '../context';
import { Refusal } from '../shared';
import { runInSlices } from '../slices';
import type { createUsage } from '../status/usage';
import { createRulesCache } from './cache';
import type { Rules } from './compile';
import { explain, type Finding, inspect, type TextPart } from './inspect';
import { scan } from './scan';

/** For someone who is waiting for an answer. */
function known<T>(rules: T | undefined): T {
  if (!rules)
    throw new Refusal('unavailable', "The database is unreachable, so this server's rules are unknown.");
  return rules;
}

/** Timed inside the steps: by the time an await returns, other messages have been judged too. */
function* timedInspect(rules: Rules, parts: readonly TextPart[]) {
  const started = performance.now();
  const finding = yield* inspect(rules, parts);
  return { finding, detectionMs: performance.now() - started };
}

export function createRulesService(context: Context, usage: ReturnType<typeof createUsage>, ttlMs: number) {
  const cache = createRulesCache(context, ttlMs);
  const require = async (guildId: string) => known(await cache.get(guildId));

  return {
    ...cache,
    require,
    requireConfig: async (guildId: string) => known(await cache.config(guildId)),

    /** Judges one live message, and counts it. */
    async inspect(rules: Rules, parts: readonly TextPart[]): Promise<Finding | undefined> {
      const { finding, detectionMs } = await runInSlices(timedInspect(rules, parts));
      usage.count(detectionMs, finding !== undefined);
      return finding && { ...finding, detectionMs };
    },

    /** Whether a word or a pattern matches. Nothing is counted. */
    offends: async (rules: Rules, text: string) => (await runInSlices(scan(rules, text))).length > 0,

    /** The live verdict on a text, with its reasons. Nothing is counted or stored. */
    explain: async (guildId: string, text: string) => runInSlices(explain(await require(guildId), text)),
  };
}

export type RulesService = ReturnType<typeof createRulesService>;
