export { type AutoModLists, wantsAutoMod } from './automod/plan';
export { type AutoModPort, type AutoModRule, fingerprint } from './automod/rule';
export { partialPath, writeAtomically } from './backup/atomic-file';
export { backupFolder, fileTime } from './backup/automatic/folder';
export { openWithBackups } from './backup/automatic/open';
export { replaceDamagedDatabase } from './backup/automatic/replace-damaged';
export { scheduleBackups } from './backup/automatic/schedule';
export { restoreBackup } from './backup/restore';
export { writeBackup } from './backup/write';
export type { Sighting } from './catch-up/exempt-members';
export { needsOtherKey } from './config/backups';
export { gradesSchema } from './config/content-schema';
export type { EditResult } from './config/edit';
export { type ExportedFile, withoutId } from './config/file-format';
export { severitySchema } from './config/settings-schema';
export { DEFAULT_CONFIG, readConfig } from './config/store';
export type { ListResult } from './config/words-editor';
export { type Core, type CoreOptions, createCore } from './core';
export type {
  DiscordPort,
  GuildLayout,
  GuildMember,
  HistoryReader,
  KeywordRule,
  PastMessage,
} from './discord-port';
export type {
  BotActions,
  FollowUpActions,
  FollowUpCall,
  StepCall,
  StoredStepCall,
} from './enforcement/actions';
export type { Enforcer } from './enforcement/enforcer';
export type { StandingNotice } from './enforcement/notices';
export { punishmentOf } from './enforcement/plan';
export { isDone, type Outcome, type Step, stepOf } from './enforcement/step';
export { repeat } from './enforcement/tries';
export type { PostedText } from './enforcement/violation';
export type { BusEvent } from './events/bus';
export { connectRedis, explainRedisError } from './events/redis';
export { connectSharedLimiter, type Rate } from './events/shared-limiter';
export { accessOf } from './guilds/access';
export { diagnose } from './guilds/diagnose';
export { withHidden } from './guilds/directory';
export { shardOf } from './guilds/service';
export type { ListSource } from './lists/read';
export { spellingsToAllow } from './moderation/spellings';
export type { Trial } from './replay/service';
export { EXPORT_FORMATS, type ExportFormat } from './reports/export';
export type { ReviewResult } from './review/decide';
export type { StandingMessage } from './review/open';
export { isAdministrator, mayManage, mayModerate } from './rights/actors';
export type { PermissionLayout } from './rights/channel-views';
export { requireRightToChange } from './rights/config-changes';
export { compileRules, type Rules } from './rules/compile';
export { type Decision, decide, type Text } from './rules/decide';
export { findExemption, roleLevelOf, type Speaker } from './rules/exemption';
export type { Explanation } from './rules/explain';
export { withoutMachineNames } from './rules/file-names';
export type { TextPart } from './rules/inspect';
export { MASK } from './rules/mask';
export type { RuleMatch, Where } from './rules/scan';
export type { DashboardRight, OpenGuild } from './sessions/guild-access';
export { type OAuthPort, type OAuthTokens, OAuthUnavailable } from './sessions/oauth-port';
export type { Session, Sessions } from './sessions/service';
export type { SessionUser } from './sessions/store';
export * from './shared';
export type { NotedWait } from './status/discord-waits';
export type { Health } from './status/health';
export { readErrorLog, readFeedback } from './status/read-inbox';
export { LEASE, type ShardLease, type Shards } from './status/shard-lease';
export type { Usage } from './status/usage';
export { DamagedDatabaseError, isCorruption } from './storage/corruption';
export { connectDatabase, type Database, openDatabase } from './storage/database';
export { createFolder, syncFolder } from './storage/disk';
export { readSchemaVersion, refuseNewerSchema, SCHEMA_VERSION } from './storage/migrate';
export { isOutage } from './storage/outage';
export { tryWrite } from './storage/try-write';
export { createKeyedQueue } from './support/keyed-queue';
export { createLogger, describeError, type Logger } from './support/logger';
export { createQuota } from './support/quota';
export { readText } from './support/read-text';
export { SetupError } from './support/setup-error';
export { runAtOnce } from './support/slices';
export { createTasks, type Tasks } from './support/tasks';
export { validate } from './support/validate';
export { createReactionWords, type Reactor } from './texts/reactions';
export { createSplitWords, NEXT_LETTER_MS } from './texts/split-words';
