import type { Severity } from '@profanity/filter-engine';
import type { Context } from '../context';
import { strikeWindowStart } from '../moderation/escalation';
import {
  type Actor,
  type Change,
  type ConfigBackup,
  diffConfig,
  formatCount,
  type GuildConfig,
  type HistoryEntry,
  isGraded,
  LIMITS,
  LIST_LABELS,
  LIST_NAMES,
  type ListName,
  Refusal,
  settingsConflict,
  withGrades,
  withoutStrayGrades,
} from '../shared';
import { storable } from '../validate';
import { saveBackup } from './backups';
import { ensureGuild, readConfig, writeChanges } from './store';

export interface Edit {
  actor: Actor;
  cause?: HistoryEntry['cause'];
  /** Keep the configuration as it was, in the same transaction. */
  backup?: ConfigBackup['reason'];
  apply(current: GuildConfig): GuildConfig;
}

export interface EditResult {
  config: GuildConfig;
  /** Empty when everything was already so; then nothing is written. */
  changes: Change[];
  /** Its entry in the history, by which it can be undone. Null when nothing changed. */
  historyId: string | null;
}

const LIST_LIMITS: Record<ListName, number> = {
  custom_words: LIMITS.words,
  allowed_words: LIMITS.words,
  patterns: LIMITS.patterns,
  bypass_channels: LIMITS.bypasses,
  bypass_roles: LIMITS.bypasses,
};

/** The rules that hold on every path: chat, dashboard, API, import and restore. */
export function checkConfig(config: GuildConfig, changes: Change[]): void {
  const conflict = settingsConflict(config.settings);
  if (conflict) throw new Refusal('invalid', conflict.message);
  for (const change of changes) {
    if (change.kind !== 'list') continue;
    const limit = LIST_LIMITS[change.list];
    const size = config[change.list].length;
    if (size > limit) {
      const sizes = `${formatCount(size)} entries, and the limit is ${formatCount(limit)}`;
      throw new Refusal('too_large', `${LIST_LABELS[change.list]} would have ${sizes}. Nothing was changed.`);
    }
  }
}

/** `exempt_roles` get the level `off`, and the blocked words and patterns get `severity`. */
export type Additions = Partial<Record<Exclude<ListName, 'bypass_roles'> | 'exempt_roles', string[]>> & {
  severity?: Severity | null;
};

export const turnedOff = (roleIds: string[]) => Object.fromEntries(roleIds.map((id) => [id, 'off' as const]));

export function withAdded(
  config: GuildConfig,
  additions: Additions & { bypass_roles?: string[] },
): GuildConfig {
  const { exempt_roles = [], severity } = additions;
  const role_levels = { ...config.settings.role_levels, ...turnedOff(exempt_roles) };
  let next = { ...config, settings: { ...config.settings, role_levels } };
  for (const name of LIST_NAMES) {
    const added = additions[name] ?? [];
    next[name] = [...new Set([...config[name], ...added])];
    if (severity === undefined || !isGraded(name)) continue;
    next = withGrades(
      next,
      name,
      added.map((entry) => [entry, severity]),
    );
  }
  return next;
}

/** The only writer of a guild's configuration: it validates, writes, records who did it, and publishes. */
export async function editConfig(context: Context, guildId: string, edit: Edit): Promise<EditResult> {
  const now = context.now();
  const result = await context.sql.begin(async (sql) => {
    await ensureGuild(sql, guildId);
    await sql`select from guilds where id = ${guildId} for no key update`;
    const before = await readConfig(sql, guildId);
    const config = withoutStrayGrades(edit.apply(before));
    const changes = diffConfig(before, config);
    if (!changes.length) return { config, changes, historyId: null };
    checkConfig(config, changes);

    if (edit.backup) await saveBackup({ ...context, sql }, guildId, before, edit.backup);
    await writeChanges(sql, guildId, config.settings, changes);
    const changed = (prefix: string) =>
      changes.some((one) => one.kind === 'setting' && one.key.startsWith(prefix));
    if (changed('strike_expiry')) {
      // A longer expiry must not bring back strikes that had already lapsed.
      const start = strikeWindowStart(before.settings, now);
      await sql`delete from strikes where guild_id = ${guildId} and created_at < ${start}`;
    }
    if (changed('export_schedule'))
      await sql`update guilds set exported_until = ${now} where id = ${guildId}`;
    const { id, name, via } = edit.actor;
    const [entry] = await sql<{ id: string }[]>`
      insert into config_history (guild_id, actor_id, actor_name, via, cause, changes, created_at)
      values (${guildId}, ${id}, ${storable(name)}, ${via}, ${edit.cause ?? 'edit'},
        ${JSON.stringify(changes)}::text::jsonb, ${now})
      returning id`;
    return { config, changes, historyId: entry?.id ?? null };
  });
  if (result.changes.length) await context.bus.publish({ type: 'config_changed', guildId });
  return result;
}
