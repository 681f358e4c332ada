import { createHash, randomUUID } from 'node:crypto';
import { wantsAutoMod } from '@bleep/core';
import {
  AutoModerationActionType,
  type GatewayAutoModerationActionExecutionDispatchData as Execution,
  type Guild,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { AutoModSync } from '../automod/sync';
import type { Bot } from '../context';
import { fetchChannel, fetchMember, unknownUser } from '../discord/members';
import { type DiscordText, decide } from '../text';
import type { Pipeline } from './pipeline';

/** A block has no id. The same text from the same member within this long is the same attempt. */
const SAME_ATTEMPT_MS = 2_000;

/** Counts a block by our rule as a violation. */
export function createAutoModHandler(bot: Bot, { intake, enforcer }: Pipeline, sync: AutoModSync) {
  const { core, client } = bot;
  const recent = new LRUCache<string, true>({ max: 5_000, ttl: SAME_ATTEMPT_MS });
  /** Sequence numbers start again with each session, so each session gets a name. */
  const sessions = new Map<number, string>();

  async function judgeBlock(guild: Guild, channelId: string, { rule_id, user_id, content }: Execution) {
    const rules = await core.rules.get(guild.id);
    if (!rules || !wantsAutoMod(rules.settings) || !(await sync.isOurRule(guild.id, rule_id)))
      return undefined;
    const channel = guild.channels.cache.get(channelId) ?? (await fetchChannel(guild, channelId));
    const member = await fetchMember(client.rest, guild.id, user_id);
    if (!channel || !member) return undefined;
    // The rule can be a moment behind the policy, so its word alone earns no strike.
    const parts = [{ context: 'automod', text: content } as const];
    const text: DiscordText = { kind: 'blocked', guild, channel, user: member.user, member, parts };
    const { decision } = await decide(bot, rules, text);
    return decision && { text, decision };
  }

  return {
    sessionBegan: (shardId: number) => void sessions.set(shardId, randomUUID()),

    async executed(event: Execution, shardId: number, sequence: number) {
      const { guild_id, channel_id, user_id, content } = event;
      const key = event.message_id ?? `automod:${sessions.get(shardId)}:${sequence}`;
      const guild = client.guilds.cache.get(guild_id);
      // Discord sends an event for each of a rule's actions.
      if (!guild || !channel_id || event.action.type !== AutoModerationActionType.BlockMessage) return;
      const postedAt = new Date();
      const attempt = createHash('sha256')
        .update(`${event.rule_id}/${channel_id}/${user_id}/${content}`)
        .digest('base64');
      if (recent.has(attempt)) return;
      recent.set(attempt, true);

      const source = { guildId: guild_id, channelId: channel_id, user: unknownUser(user_id) };
      const found = await intake.admit(source, () => judgeBlock(guild, channel_id, event));
      if (found) await enforcer.enforce({ ...found.text, key, postedAt }, found.decision);
    },
  };
}
