import type { Context } from '../context';
import { Refusal } from '../shared';
import type { createUsage } from '../status/usage';
import { runInSlices } from '../support/slices';
import { createRulesCache } from './cache';
import { matchersAt, type Rules } from './compile';
import { decide, type Text } from './decide';
import { findExemption } from './exemption';
import { explain, type Situation } from './explain';
import { findWorstPieces, inspect, type TextPart } from './inspect';
import { scan, type Where } from './scan';

/** For someone who is waiting for an answer. */
function known<T>(rules: T | undefined): T {
  if (!rules)
    throw new Refusal('unavailable', "The database is unreachable, so this server's rules are unknown.");
  return rules;
}

/** These come with a message that is counted already. */
const isSecondLook = ({ kind, parts }: Text) =>
  kind === 'app_reply' ||
  kind === 'nickname' ||
  kind === 'split' ||
  kind === 'reaction' ||
  parts.at(-1)?.context === 'file';

export function createRulesService(context: Context, usage: ReturnType<typeof createUsage>, ttlMs: number) {
  const cache = createRulesCache(context, ttlMs);
  const require = async (guildId: string) => known(await cache.get(guildId));

  return {
    ...cache,
    require,
    requireConfig: async (guildId: string) => known(await cache.config(guildId)),

    /** Decides on one live text, and counts it. */
    async decide(rules: Rules, text: Text) {
      const result = await runInSlices(decide(rules, text));
      const isCounted = !isSecondLook(text) && !result.exemption;
      if (isCounted) usage.count(result.detectionMs, result.decision !== undefined);
      return result;
    },

    /** Whether a word or a pattern matches, by default for anyone anywhere. Nothing is counted. */
    offends: async (rules: Rules, text: string, where?: Where) =>
      (await runInSlices(scan(matchersAt(rules, where), text))).length > 0,

    /** The same for the name of a member or a webhook. */
    nameOffends: async (rules: Rules, name: string, where?: Where) =>
      (await runInSlices(scan(matchersAt(rules, where), name, { method: 'scanName' }))).length > 0,

    /** Whether a message could offend from anyone, by default anywhere. Nothing is counted. */
    mayOffend: async (rules: Rules, parts: readonly TextPart[], where?: Where) =>
      (await runInSlices(inspect(matchersAt(rules, where), parts))) !== undefined,

    /** The few pieces of these text files that are worth judging, by default for anyone anywhere. */
    worstPieces: (rules: Rules, files: readonly Uint8Array[], where?: Where) =>
      runInSlices(findWorstPieces(matchersAt(rules, where), files)),

    /** Whether nobody is filtered in a place: a thread, its channel, and that one's category. */
    isExempt: (rules: Rules, channelIds: readonly string[]) =>
      findExemption(rules, undefined, channelIds) !== undefined,

    /** The live decision on a text, with its reasons. Nothing is counted or stored. */
    explain: async (guildId: string, text: string, situation?: Situation) =>
      runInSlices(explain(await require(guildId), text, situation)),
  };
}

export type RulesService = ReturnType<typeof createRulesService>;
