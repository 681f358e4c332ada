import {
  type AnyThreadChannel,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayDispatchPayload,
  type Interaction,
} from 'discord.js';
import { createNotices } from '../actions/notice';
import { createActions } from '../actions/registry';
import { createAutoModSync } from '../automod/sync';
import { createCatchUp } from '../catch-up/catch-up';
import { createMarks } from '../catch-up/marks';
import { createSightings } from '../catch-up/sightings';
import type { Bot } from '../context';
import { createRouter } from '../interactions/router';
import { toPostedText } from '../text';
import { createGuildGate } from './allowed-guilds';
import { createAutoModHandler } from './automod';
import { createGuildLifecycle } from './guilds';
import { createIntake } from './intake';
import { createLogUpdates } from './log-updates';
import { createMessageHandler } from './messages';
import { createNicknames } from './nicknames';
import type { Pipeline } from './pipeline';
import { createReactions } from './reactions';
import { createReviewUpdates } from './review-updates';
import { createFileReader } from './text-files';
import { createThreads } from './threads';

/**
 * discord.js would go on to build a Message that nothing reads, which nearly doubles the cost of clean chat
 * (`npm run bench:load`). It has no option against that, but it skips a packet of an unknown type. This is an
 * internal, so its version is pinned, and tests/bot/reading.test.ts fails if it moves.
 */
function skipInDiscordJs(packet: { t: string }): void {
  packet.t = 'CONSUMED';
}

/** Connects Discord's events and core's to their handlers. */
export function listen(bot: Bot) {
  const { core, client, tasks } = bot;
  const marks = createMarks(bot);
  const intake = createIntake(bot);
  const notices = createNotices(bot);
  const updateLog = createLogUpdates(bot);
  const updateReview = createReviewUpdates(bot);
  const enforcer = core.enforcement.start({
    runner: bot.runner,
    shards: bot.shards,
    tasks,
    actions: createActions(bot, notices),
    describe: toPostedText,
    isAvailable: (guildId) => client.guilds.cache.get(guildId)?.available === true,
    onUnrecorded: ({ guild, channel, user }) =>
      intake.noteUnread({ guildId: guild.id, channelId: channel?.id, user }, 'spool_full'),
    dropCancelled: bot.options.api.dropCancelled,
  });
  const sightings = createSightings(bot);
  const pipeline: Pipeline = { intake, readFiles: createFileReader(bot, intake), sightings, enforcer };
  const catchUp = createCatchUp(bot, pipeline, marks);
  const threads = createThreads(bot, pipeline);
  const nicknames = createNicknames(bot, pipeline);
  const messages = createMessageHandler(bot, pipeline, { threads, nicknames, marks, catchUp });
  const sync = createAutoModSync(bot, (): Promise<void> => guilds.stored());
  const autoMod = createAutoModHandler(bot, pipeline, sync);
  const guilds = createGuildLifecycle(bot, async (guildIds) => {
    sync.requestAmong(guildIds);
    await Promise.all([enforcer.sweep(), notices.removeLeft(guildIds)]);
  });
  const reactions = createReactions(bot, pipeline);
  const router = createRouter(bot);
  const gate = createGuildGate(bot);
  const onInteraction = (interaction: Interaction) =>
    gate.isAllowed(interaction.guildId) && router.onInteraction(interaction);
  const onThreadCreate = (thread: AnyThreadChannel, isNew: boolean) =>
    gate.isAllowed(thread.guildId) && threads.created(thread, isNew);
  const onThreadUpdate = (before: AnyThreadChannel, thread: AnyThreadChannel) =>
    gate.isAllowed(thread.guildId) && threads.updated(before, thread);

  function dispatch(packet: GatewayDispatchPayload, shardId: number): void {
    if (!gate.admits(packet)) return;
    const { t: type, d: data, s: sequence } = packet;
    switch (type) {
      case Dispatch.MessageCreate:
        if (data.author.id === client.user.id) notices.onMessage(data);
        messages.created(data);
        skipInDiscordJs(packet);
        break;
      case Dispatch.MessageUpdate:
        messages.updated(data);
        break;
      case Dispatch.MessageDelete:
        messages.deleted([data.id]);
        break;
      case Dispatch.MessageDeleteBulk:
        messages.deleted(data.ids);
        break;
      case Dispatch.MessageReactionAdd:
        tasks.run('member', data.guild_id, sightings.seen(data.guild_id, data.member));
        tasks.run('reaction', data.guild_id, reactions.added(data));
        break;
      case Dispatch.MessageReactionRemove:
      case Dispatch.MessageReactionRemoveEmoji:
        tasks.run('reaction', data.guild_id, reactions.removed(data));
        break;
      case Dispatch.MessageReactionRemoveAll:
        reactions.cleared(data);
        break;
      case Dispatch.InteractionCreate:
        tasks.run('member', data.guild_id, sightings.seen(data.guild_id, data.member));
        router.onRawInteraction(data);
        break;
      case Dispatch.Ready:
        autoMod.sessionBegan(shardId);
        guilds.listed(data, shardId);
        break;
      case Dispatch.GuildCreate:
        if (data.unavailable) break;
        guilds.described(data);
        catchUp.guildDescribed(data);
        break;
      case Dispatch.GuildUpdate:
        guilds.renamed(data.id, data.name);
        layoutChanged(data.id);
        break;
      case Dispatch.GuildDelete:
        // With `unavailable` it is an outage, which must never start the deletion of a server's data.
        if (data.unavailable) break;
        guilds.removed(data.id);
        marks.forget(data.id);
        break;
      case Dispatch.GuildMemberAdd:
      case Dispatch.GuildMemberUpdate:
        tasks.run('member', data.guild_id, sightings.seen(data.guild_id, data));
        if (data.user.id === client.user.id) layoutChanged(data.guild_id);
        else tasks.run('member', data.guild_id, nicknames.memberChanged(data));
        break;
      case Dispatch.AutoModerationActionExecution:
        tasks.run('automod', data.guild_id, autoMod.executed(data, shardId, sequence));
        break;
      case Dispatch.ThreadUpdate:
        if (data.guild_id) tasks.run('automod', data.guild_id, sync.threadChanged(data.guild_id, data.id));
        break;
      case Dispatch.GuildRoleCreate:
      case Dispatch.GuildRoleUpdate:
      case Dispatch.GuildRoleDelete:
      case Dispatch.AutoModerationRuleDelete:
        layoutChanged(data.guild_id);
        break;
      case Dispatch.ChannelCreate:
      case Dispatch.ChannelUpdate:
      case Dispatch.ChannelDelete:
        guilds.channelChanged(data, type === Dispatch.ChannelDelete);
        layoutChanged(data.guild_id);
        break;
      case Dispatch.AutoModerationRuleCreate:
        sync.ruleCreated(data);
        break;
      case Dispatch.AutoModerationRuleUpdate:
        sync.ruleChanged(data);
        break;
    }
  }

  function layoutChanged(guildId: string): void {
    tasks.run('layout', guildId, core.bus.publish({ type: 'layout_changed', guildId }));
    // discord.js applies an event to its cache just after it shows it to us.
    queueMicrotask(() => {
      sync.layoutChanged(guildId);
      guilds.rolesChanged(guildId);
    });
  }

  client.on(Events.Raw, dispatch);
  client.on(Events.InteractionCreate, onInteraction);
  client.on(Events.ThreadCreate, onThreadCreate);
  client.on(Events.ThreadUpdate, onThreadUpdate);
  const subscriptions = [
    enforcer.stop,
    core.bus.on('config_changed', ({ guildId }) => sync.request(guildId)),
    core.bus.on('resync', () => sync.requestAmong([...client.guilds.cache.keys()])),
    core.bus.on('violation_updated', ({ guildId, entry, isNewAppeal }) => {
      if (client.guilds.cache.has(guildId))
        tasks.run('log channel', guildId, updateLog(guildId, entry, isNewAppeal));
    }),
    core.bus.on('review_changed', ({ guildId, item, isNew }) => {
      if (client.guilds.cache.has(guildId))
        tasks.run('log channel', guildId, updateReview(guildId, item, isNew));
    }),
  ];

  return {
    guildsStored: guilds.stored,
    saveMarks: marks.saveAll,
    stop(): void {
      client.off(Events.Raw, dispatch);
      client.off(Events.InteractionCreate, onInteraction);
      client.off(Events.ThreadCreate, onThreadCreate);
      client.off(Events.ThreadUpdate, onThreadUpdate);
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
