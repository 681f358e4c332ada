import {
  type AutoModStatus,
  describeReason,
  fingerprint,
  isOutage,
  isRefusal,
  type Rules,
  sentencesFor,
  wantsAutoMod,
} from '@bleep/core';
import { type APIAutoModerationRule, DiscordAPIError, type Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { guildObstacle } from '../discord/obstacles';
import { explain, outcomeOf } from '../discord/outcomes';
import { voiceOf } from '../messages/voice';
import { createBatches } from '../support/batches';
import { createAutoModPort, RULE_NAME, toRule } from './rule';

/** Between two syncs of one guild: moving one role sends an event for every role. */
const GAP_MS = 1_000;
const RETRY_MS = 15_000;

/**
 * Keeps each guild's AutoMod rule in step, one sync at a time. `guildsStored` resolves when core knows the hidden
 * channels.
 */
export function createAutoModSync(bot: Bot, guildsStored: () => Promise<void>) {
  const { core, client, tasks } = bot;
  /** By guild: the rule as the last sync left it. The event for our own change must not start another. */
  const fingerprints = new Map<string, string>();
  /** Guilds that want a rule or still have one, and its id. */
  const watched = new Map<string, string | null>();
  /** A new rule can block a message before its sync has ended, but never before the gateway has told of it. */
  const newRules = new LRUCache<string, true>({ max: 5_000 });

  async function bringInStep(
    guild: Guild,
    rules: Rules,
    before: AutoModStatus,
  ): Promise<Partial<AutoModStatus>> {
    const wanted = wantsAutoMod(rules.settings);
    const { rule_id } = before;
    const obstacle = guildObstacle(guild, 'ManageGuild');
    if (obstacle && !wanted && !rule_id) return {};
    if (obstacle?.code === 'two_factor') return { rule_id, state: 'failed', error: sentencesFor(obstacle) };
    if (obstacle) {
      const effect = wanted ? '' : ` Its rule still stands: delete "${RULE_NAME}" in AutoMod, or:`;
      const { reason, cure } = describeReason(obstacle);
      return { rule_id, state: 'needs_permission', error: `${reason}${effect} ${cure}` };
    }
    await guildsStored();
    try {
      const port = createAutoModPort(bot, guild.id, voiceOf(guild, rules).t.notice.blocked);
      const { status, rule } = await core.writeAutoModRule(port, guild.id, rules);
      if (rule) fingerprints.set(guild.id, fingerprint(await port.translateNotice(rule)));
      else fingerprints.delete(guild.id);
      return status;
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      const { reason, cure = 'It is tried again at the next change.' } = explain(outcomeOf(error));
      return { rule_id, state: 'failed', error: `${reason} ${cure}` };
    }
  }

  async function sync(guildId: string): Promise<void> {
    const guild = client.guilds.cache.get(guildId);
    if (!guild?.available) return void watched.delete(guildId);
    const { settings } = await core.rules.requireConfig(guildId);
    const before = await core.guilds.autoModStatus(guildId);
    if (!wantsAutoMod(settings) && before.state === 'off') return void watched.delete(guildId);
    watched.set(guildId, watched.get(guildId) ?? before.rule_id);
    const status = await bringInStep(guild, await core.rules.require(guildId), before);
    if (status.state) watched.set(guildId, status.rule_id ?? null);
    else watched.delete(guildId);
    await core.guilds.saveAutoModStatus(guildId, status);
    await tasks.pause(GAP_MS);
  }

  async function retry(again: () => void, err: unknown) {
    core.logger[isOutage(err) || isRefusal(err) ? 'debug' : 'warn'](
      { err },
      'The AutoMod sync will be tried again',
    );
    await tasks.pause(RETRY_MS);
    if (!tasks.isStopping()) again();
  }

  const batches = createBatches<true>(tasks, 'automod', async (queue, guildId) => {
    queue.length = 0;
    await sync(guildId).catch((err) => retry(() => queue.push(true), err));
  });

  function request(guildId: string): void {
    if (client.guilds.cache.has(guildId)) batches.add(guildId, true);
  }

  function requestAmong(guildIds: string[]): void {
    const finding = core.guilds.withAutoMod(guildIds).then(
      (ids) => ids.forEach(request),
      (err) => retry(() => requestAmong(guildIds), err),
    );
    tasks.run('automod', undefined, finding);
  }

  return {
    request,
    /** Syncs those that want a rule or still have one. */
    requestAmong,
    /** Roles, channels, rules or the language changed in Discord. */
    layoutChanged: (guildId: string) => void (watched.has(guildId) && request(guildId)),
    ruleCreated({ id, creator_id }: APIAutoModerationRule): void {
      if (creator_id === client.user.id) newRules.set(id, true);
    },
    ruleChanged(rule: APIAutoModerationRule): void {
      const { guild_id, creator_id } = rule;
      if (creator_id === client.user.id && fingerprints.get(guild_id) !== fingerprint(toRule(bot, rule)))
        request(guild_id);
    },
    /** An archived thread is not in the layout, so one with a level or an exemption joins the rule on its return. */
    async threadChanged(guildId: string, threadId: string): Promise<void> {
      const config = watched.has(guildId) ? await core.rules.config(guildId) : undefined;
      if (config?.settings.channel_levels[threadId] || config?.bypass_channels.includes(threadId))
        request(guildId);
    },
    isOurRule: async (guildId: string, ruleId: string) =>
      newRules.has(ruleId) ||
      ruleId === (watched.get(guildId) ?? (await core.guilds.autoModStatus(guildId)).rule_id),
  };
}

export type AutoModSync = ReturnType<typeof createAutoModSync>;
