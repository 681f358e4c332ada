import { createHash } from 'node:crypto';
import type { Severity } from '@profanity/filter-engine';
import type { Context, Queryable } from '../context';
import { strikeWindowStart } from '../moderation/strike-window';
import { requireRightToChange } from '../rights/config-changes';
import {
  type Actor,
  among,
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
import { storable } from '../support/validate';
import { saveBackup } from './backups';
import { ensureGuild, readConfig, writeChanges } from './store';

export interface Edit {
  actor: Actor;
  cause?: HistoryEntry['cause'];
  /** Keep the configuration as it was, in the same transaction. */
  backup?: ConfigBackup['reason'];
  /** The entries that it asks for. Those that are listed already then outlast the undoing of an earlier edit. */
  brings?: Partial<Record<ListName, string[]>>;
  /** Refuse it if its changes are no longer those of this preview. */
  previewId?: string;
  apply(current: GuildConfig, tx: Queryable): GuildConfig | Promise<GuildConfig>;
}

export interface EditResult {
  config: GuildConfig;
  /** Empty when everything was already so. */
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

/** The blocked words and patterns get `severity`. */
type Additions = Partial<Record<ListName, string[]>> & { severity?: Severity | null };

export function withAdded(config: GuildConfig, additions: Additions): GuildConfig {
  const { severity } = additions;
  let next = { ...config };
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

export const previewIdOf = (changes: Change[]) =>
  createHash('sha256').update(JSON.stringify(changes)).digest('hex');

async function addToHistory(
  sql: Queryable,
  guildId: string,
  edit: Edit,
  before: GuildConfig,
  changes: Change[],
  at: Date,
) {
  const repeats = LIST_NAMES.map((list) => ({
    list,
    repeated: among(edit.brings?.[list] ?? [], before[list]),
  })).filter(({ repeated }) => repeated.length);
  if (!changes.length && !repeats.length) return undefined;
  const { id, name, via } = edit.actor;
  const [entry] = await sql<{ id: string }[]>`
    insert into config_history (guild_id, actor_id, actor_name, via, cause, changes, repeats, created_at)
    values (${guildId}, ${id}, ${storable(name)}, ${via}, ${edit.cause ?? 'edit'},
      ${JSON.stringify(changes)}::text::jsonb, ${JSON.stringify(repeats)}::text::jsonb, ${at})
    returning id`;
  return entry?.id;
}

/** The only writer of a guild's configuration: it checks the actor's rights, validates, writes, records who did it, and publishes. */
export async function editConfig(context: Context, guildId: string, edit: Edit): Promise<EditResult> {
  const now = context.now();
  const result = await context.sql.begin(async (sql) => {
    await ensureGuild(sql, guildId);
    await sql`select from guilds where id = ${guildId} for no key update`;
    const before = await readConfig(sql, guildId);
    const config = withoutStrayGrades(await edit.apply(before, sql));
    const changes = diffConfig(before, config);
    if (edit.previewId && edit.previewId !== previewIdOf(changes))
      throw new Refusal('conflict', 'The configuration has changed since that preview. Nothing was applied.');
    requireRightToChange(edit.actor, before, config);
    const historyId = (await addToHistory(sql, guildId, edit, before, changes, now)) ?? null;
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
    return { config, changes, historyId };
  });
  if (result.changes.length) await context.bus.publish({ type: 'config_changed', guildId });
  return result;
}
