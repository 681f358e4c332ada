import { createFilter } from '@profanity/filter-engine';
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
  LIMITS,
  LIST_LABELS,
  Refusal,
  settingsConflict,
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
}

/** The rules that hold on every path: chat, dashboard, API, import and restore. */
export function checkConfig(config: GuildConfig, changes: Change[]): void {
  const conflict = settingsConflict(config.settings);
  if (conflict) throw new Refusal('invalid', conflict.message);
  for (const change of changes) {
    if (change.kind !== 'list') continue;
    const isWords = change.list.endsWith('_words');
    const limit = isWords ? LIMITS.words : LIMITS.bypasses;
    const size = config[change.list].length;
    if (size > limit) {
      const sizes = `${formatCount(size)} entries, and the limit is ${formatCount(limit)}`;
      throw new Refusal('too_large', `${LIST_LABELS[change.list]} would have ${sizes}. Nothing was changed.`);
    }
    if (isWords && change.added.length) checkCompiles(change.added);
  }
}

/** An entry that the engine rejects must never be stored: it would leave the server without a filter. */
export function checkCompiles(words: string[]): void {
  try {
    createFilter({ words, builtIn: false });
  } catch (error) {
    throw new Refusal(
      'invalid',
      error instanceof Error ? error.message : 'The filter cannot use that entry.',
    );
  }
}

/** The only writer of a guild's configuration: it validates, writes, records who did it, and publishes. */
export async function editConfig(context: Context, guildId: string, edit: Edit): Promise<EditResult> {
  const now = context.now();
  const result = await context.sql.begin(async (sql) => {
    await ensureGuild(sql, guildId);
    await sql`select from guilds where id = ${guildId} for no key update`;
    const before = await readConfig(sql, guildId);
    const config = edit.apply(before);
    const changes = diffConfig(before, config);
    if (!changes.length) return { config, changes };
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
    await sql`
      insert into config_history (guild_id, actor_id, actor_name, via, cause, changes, created_at)
      values (${guildId}, ${id}, ${storable(name)}, ${via}, ${edit.cause ?? 'edit'},
        ${JSON.stringify(changes)}::text::jsonb, ${now})`;
    return { config, changes };
  });
  if (result.changes.length) await context.bus.publish({ type: 'config_changed', guildId });
  return result;
}
