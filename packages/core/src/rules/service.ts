import type { Context } from '../context';
import { previewWords } from '../preview/preview';
import { Refusal } from '../shared';
import type { createUsage } from '../status/usage';
import { createRulesCache } from './cache';
import type { Rules } from './compile';
import { explain, type Finding, inspect, type TextPart } from './inspect';

export function createRulesService(context: Context, usage: ReturnType<typeof createUsage>, ttlMs: number) {
  const cache = createRulesCache(context, ttlMs);

  /** For someone who is waiting for an answer. */
  async function require(guildId: string): Promise<Rules> {
    const rules = await cache.get(guildId);
    if (!rules)
      throw new Refusal('unavailable', "The database is unreachable, so this server's rules are unknown.");
    return rules;
  }

  return {
    ...cache,
    require,

    /** Judges one live message, and counts it. */
    inspect(rules: Rules, parts: readonly TextPart[]): Finding | undefined {
      const { filter } = rules;
      const started = performance.now();
      const finding = inspect(filter, parts);
      const detectionMs = performance.now() - started;
      usage.count(detectionMs, finding !== undefined);
      return finding && { ...finding, detectionMs };
    },

    /** The live verdict on a text, with its reasons. Nothing is counted or stored. */
    explain: async (guildId: string, text: string) => explain(await require(guildId), text),

    /** What these entries would catch, and the ordinary words that they would block. */
    preview: async (guildId: string, words: string[]) =>
      previewWords(words, (await require(guildId)).allowed_words),
  };
}
