import { createHash } from 'node:crypto';
import type { Context, Queryable } from '../context';
import { strikeWindowStart } from '../moderation/strike-window';
import { requireRightToChange } from '../rights/config-changes';
import {
  type Actor,
  among,
  type Change,
  type ConfigBackup,
  diffConfig,
  findList,
  type GuildConfig,
  type HistoryEntry,
  LIST_NAMES,
  type ListName,
  Refusal,
  withoutStrayGrades,
} from '../shared';
import { storable } from '../support/validate';
import { saveBackup } from './backups';
import { checkConfig } from './check';
import { ensureGuild, readConfig, writeChanges } from './store';

type Items = Partial<Record<ListName, string[]>>;

/** Entries that an edit asked for, and their list had already. */
export interface Repeat {
  list: ListName;
  list_id?: string;
  repeated: string[];
}

export interface Edit {
  actor: Actor;
  cause?: HistoryEntry['cause'];
  /** Keep the configuration as it was, in the same transaction. */
  backup?: ConfigBackup['reason'];
  /** The entries that it asks for. Those that are listed already then outlast the undoing of an earlier edit. */
  brings?: (Items & { name?: string })[];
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

export const previewIdOf = (changes: Change[]) =>
  createHash('sha256').update(JSON.stringify(changes)).digest('hex');

function findRepeats(before: GuildConfig, { brings = [] }: Edit): Repeat[] {
  const repeats = brings.flatMap(({ name, ...brought }) => {
    const named = name === undefined ? undefined : findList(before, name);
    const had: Items = name === undefined ? before : (named ?? {});
    return LIST_NAMES.map((list) => ({
      list,
      list_id: named?.id,
      repeated: among(brought[list] ?? [], had[list] ?? []),
    }));
  });
  return repeats.filter(({ repeated }) => repeated.length);
}

export const withoutAnyStrayGrades = (config: GuildConfig): GuildConfig => ({
  ...withoutStrayGrades(config),
  lists: config.lists.map(withoutStrayGrades),
});

async function addToHistory(
  sql: Queryable,
  guildId: string,
  edit: Edit,
  before: GuildConfig,
  changes: Change[],
  at: Date,
) {
  const repeats = findRepeats(before, edit);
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
    const config = withoutAnyStrayGrades(await edit.apply(before, sql));
    const changes = diffConfig(before, config);
    if (edit.previewId && edit.previewId !== previewIdOf(changes))
      throw new Refusal('conflict', 'The configuration has changed since that preview. Nothing was applied.');
    requireRightToChange(edit.actor, before, config);
    if (changes.length) checkConfig(config, changes);
    const historyId = (await addToHistory(sql, guildId, edit, before, changes, now)) ?? null;
    if (!changes.length) return { config, changes, historyId: null };

    if (edit.backup) await saveBackup({ ...context, sql }, guildId, before, edit.backup);
    await writeChanges(sql, guildId, config, changes);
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
