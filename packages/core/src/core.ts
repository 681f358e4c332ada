import type { AutoModPort } from './automod/rule';
import { writeRule } from './automod/write-rule';
import { type BacklogText, decideBacklog } from './catch-up/backlog';
import { createExemptMembers } from './catch-up/exempt-members';
import { createCatchUpStore } from './catch-up/store';
import { createConfigService } from './config/service';
import { createTransfer } from './config/transfer';
import type { Context } from './context';
import type { DiscordPort } from './discord-port';
import { createDirectMessageLimits } from './enforcement/direct-messages';
import { createEnforcer, type EnforcerOptions } from './enforcement/enforcer';
import { createFollowUps } from './enforcement/follow-ups';
import { createNoticeStore } from './enforcement/notices';
import { openRecorder } from './enforcement/recorder';
import { createStepStore } from './enforcement/store';
import { createBus } from './events/bus';
import { connectRedisRelay } from './events/redis-relay';
import { createDirectory } from './guilds/directory';
import { createGuildService } from './guilds/service';
import { createScheduler } from './jobs/scheduler';
import { createListService } from './lists/service';
import { createAppeals } from './moderation/appeals';
import { createMemberRecords } from './moderation/members';
import { createPardons } from './moderation/pardon';
import { createReplayService } from './replay/service';
import { createReports } from './reports/service';
import { createDecisions } from './review/decide';
import { createOpening } from './review/open';
import { createQueue } from './review/queue';
import { createRankCheck } from './rights/members';
import { createVisibility } from './rights/visibility';
import type { Rules } from './rules/compile';
import { createRulesService } from './rules/service';
import type { OAuthPort } from './sessions/oauth-port';
import { createSessions } from './sessions/service';
import { RULES_CACHE_MINUTES, within } from './shared';
import { createDiscordWaits } from './status/discord-waits';
import { createHealth } from './status/health';
import { createInbox } from './status/inbox';
import { createShardLease, type Shards } from './status/shard-lease';
import { createUsage } from './status/usage';
import { createWriteMonitor } from './status/write-monitor';
import { createBatchWriters } from './storage/batch-writers';
import type { Database } from './storage/database';
import { createCipher } from './support/cipher';
import { createLogger, type Logger } from './support/logger';
import { createWorker } from './worker/pool';

const DRAIN_MS = 10_000;

export interface CoreOptions {
  /** The caller closes it, after the core. */
  database: Database;
  discord: DiscordPort;
  secretKey: string;
  redisUrl?: string;
  /** For a process that runs a bot. Without it, nothing is removed while the database is away. */
  spoolFolder?: string;
  logger?: Logger;
  now?: () => Date;
  /** 0 reads the rules for every message, which is the load benchmark's baseline. */
  rulesTtlMs?: number;
}

export async function createCore(options: CoreOptions) {
  const { database, discord, redisUrl, logger = createLogger(), now = () => new Date() } = options;
  const { sql } = database;
  const bus = await createBus(
    logger,
    redisUrl ? (deliver) => connectRedisRelay(redisUrl, logger, deliver) : undefined,
  );
  const cipher = createCipher(options.secretKey);
  const worker = createWorker();
  const context: Context = { sql, bus, discord, logger, now, cipher, worker };

  const directory = createDirectory(context);
  const visibility = createVisibility(context, directory);
  const requireHigherRank = createRankCheck(context, directory);
  const config = createConfigService(context, directory);
  const usage = createUsage(context);
  const monitor = createWriteMonitor(bus, logger);
  const waits = createDiscordWaits(context);
  const writers = createBatchWriters(monitor);
  const rules = createRulesService(context, usage, options.rulesTtlMs ?? RULES_CACHE_MINUTES * 60_000);
  const { saveFeedback, reportError } = createInbox(context);
  const jobs = createScheduler({ ...context, visibility }, reportError);
  const store = createStepStore(context, writers);
  const stepParts = { store, reportError, directMessages: createDirectMessageLimits(context, waits) };
  const followUps = createFollowUps(context, stepParts);
  const lists = createListService(context, directory, rules);
  const moderation = {
    ...createPardons(context, config, visibility, requireHigherRank, followUps),
    ...createAppeals(context, visibility, followUps),
    ...createMemberRecords(context, requireHigherRank, followUps),
  };
  // Only one process can open the embedded database, so a lease in it is a dead process's.
  if (database.kind === 'embedded')
    await sql`delete from shards`.catch((err) => logger.debug({ err }, 'An old lease is left to expire'));
  const recorder = await openRecorder(context, monitor, writers, options.spoolFolder);

  return {
    bus,
    logger,
    now,
    config,
    rules,
    lists,
    replay: createReplayService(context, directory),
    transfer: createTransfer(context, directory),
    guilds: createGuildService(context, directory),
    writeAutoModRule: (port: AutoModPort, guildId: string, compiled: Rules) =>
      writeRule(context, directory, port, guildId, compiled),
    enforcement: {
      /** One for each lease that a bot holds. */
      start: <Text>(bot: EnforcerOptions<Text>) =>
        createEnforcer(context, { ...stepParts, rules, recorder }, bot),
      notices: createNoticeStore(context, writers),
      saveLogMessage: store.saveLogMessage,
    },
    moderation,
    review: {
      ...createQueue(context, visibility),
      ...createOpening(context, rules),
      ...createDecisions(context, { rules, lists, visibility, requireHigherRank, moderation }),
    },
    catchUp: {
      ...createCatchUpStore(context, visibility),
      ...createExemptMembers(context),
      decide: (guildId: string, compiled: Rules, texts: BacklogText[]) =>
        decideBacklog(context, rules, guildId, compiled, texts),
    },
    lease: (shards: Shards) => createShardLease(context, monitor, shards),
    logs: createReports(context, visibility),
    /** Only the web server holds the OAuth secret, so it brings the port. */
    sessions: (oauth: OAuthPort) => createSessions(context, oauth),
    status: {
      ...createHealth(context, monitor, waits),
      /** In this process. */
      areWritesFailing: monitor.isFailingHere,
      waitsHere: waits.here,
      noteWait: waits.note,
      usage: usage.read,
      /** This process alone, since it started. */
      counters: () => ({
        messages: usage.own(),
        cache: rules.stats(),
        writes: { ...recorder.stats(), failed: monitor.failures() },
      }),
    },
    jobs,
    saveFeedback,
    reportError,

    /** Writes what is waiting, for as long as that is reasonable. */
    async close(): Promise<void> {
      rules.close();
      await Promise.all([
        writers.close(DRAIN_MS).then(recorder.close),
        within(DRAIN_MS, Promise.all([usage.close(), jobs.stop()]), undefined),
      ]);
      monitor.close();
      waits.close();
      await Promise.all([bus.close(), worker.close()]);
    },
  };
}

export type Core = Awaited<ReturnType<typeof createCore>>;
