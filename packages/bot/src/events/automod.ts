import { createHash, randomUUID } from 'node:crypto';
import { findExemption, wantsAutoMod } from '@bleep/core';
import { AutoModerationActionType, type GatewayAutoModerationActionExecutionDispatchData } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { AutoModSync } from '../actions/automod-sync';
import type { Enforce } from '../actions/enforce';
import type { Bot } from '../context';
import { fetchChannel, fetchMember, lineageOf, speakerOf } from '../discord/members';

/** A block has no id. The same text from the same member within this long is the same attempt. */
const SAME_ATTEMPT_MS = 2_000;

/** Counts a block by our rule as a strike. */
export function createAutoModHandler({ core, client }: Bot, enforce: Enforce, sync: AutoModSync) {
  const recent = new LRUCache<string, true>({ max: 5_000, ttl: SAME_ATTEMPT_MS });
  /** Sequence numbers start again with each session, so each session gets a name. */
  const sessions = new Map<number, string>();

  return {
    sessionBegan: (shardId: number) => void sessions.set(shardId, randomUUID()),

    async executed(
      event: GatewayAutoModerationActionExecutionDispatchData,
      shardId: number,
      sequence: number,
    ) {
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

      const rules = await core.rules.get(guild_id);
      if (!rules || !wantsAutoMod(rules.settings) || !(await sync.isOurRule(guild_id, event.rule_id))) return;
      const channel = guild.channels.cache.get(channel_id) ?? (await fetchChannel(guild, channel_id));
      const member = await fetchMember(guild, user_id);
      if (!channel || !member) return;
      // AutoMod holds only so many exemptions, and knows nothing of "Moby Dick". Its word alone earns no strike.
      if (findExemption(rules, speakerOf(guild, user_id, member.roles), lineageOf(channel))) return;
      const finding = await core.rules.inspect(rules, [{ context: 'automod', text: content }]);
      if (!finding) return;
      await enforce({
        guild,
        channel,
        user: member.user,
        member,
        rules,
        finding: { ...finding, context: 'automod' },
        key,
        postedAt,
        strike: !member.user.bot,
        removal: Promise.resolve({ action: 'block', outcome: 'done' }),
      });
    },
  };
}
