import type { Queryable } from '../context';
import {
  type Change,
  DEFAULT_SETTINGS,
  type GradedList,
  type Grades,
  type GuildConfig,
  gradesOfListed,
  type ListName,
  type Settings,
} from '../shared';

export interface StoredConfig {
  /** Null for a guild that has no row yet. */
  revision: string | null;
  config: GuildConfig;
}

interface Row {
  id: string;
  revision: string | null;
  settings: Partial<Settings> | null;
  lists: Partial<Record<ListName, string[]>> | null;
  grades: Partial<Record<GradedList, Grades[keyof Grades]>> | null;
}

function fromRow(row?: Row): StoredConfig {
  return {
    revision: row?.revision ?? null,
    config: {
      settings: { ...DEFAULT_SETTINGS, ...row?.settings },
      custom_words: [],
      allowed_words: [],
      patterns: [],
      bypass_channels: [],
      bypass_roles: [],
      ...row?.lists,
      word_severities: row?.grades?.custom_words ?? {},
      pattern_severities: row?.grades?.patterns ?? {},
    },
  };
}

export const DEFAULT_CONFIG = fromRow().config;

/** One query however many guilds; each id gets an answer. */
export async function readConfigs(
  sql: Queryable,
  ids: readonly string[],
): Promise<Map<string, StoredConfig>> {
  const rows = await sql<Row[]>`
    select wanted.id, revision, settings,
      (select json_object_agg(list, items) from (
        select list, json_agg(value order by value) as items from guild_entries
        where guild_id = wanted.id group by list) grouped) as lists,
      (select json_object_agg(list, items) from (
        select list, json_object_agg(value, severity order by value) as items from guild_entries
        where guild_id = wanted.id and severity is not null group by list) grouped) as grades
    from unnest(${ids}::text[]) wanted (id) left join guilds using (id)`;
  return new Map(rows.map((row) => [row.id, fromRow(row)]));
}

export async function readConfig(sql: Queryable, guildId: string): Promise<GuildConfig> {
  return ((await readConfigs(sql, [guildId])).get(guildId) ?? fromRow()).config;
}

export async function ensureGuild(sql: Queryable, guildId: string): Promise<void> {
  await sql`insert into guilds (id) values (${guildId}) on conflict do nothing`;
}

export async function writeChanges(sql: Queryable, guildId: string, settings: Settings, changes: Change[]) {
  await sql`
    update guilds set settings = ${JSON.stringify(settings)}::text::jsonb, revision = default where id = ${guildId}`;
  for (const change of changes) {
    if (change.kind !== 'list') continue;
    await sql`
      delete from guild_entries
      where guild_id = ${guildId} and list = ${change.list} and value = any(${change.removed}::text[])`;
    await sql`insert into guild_entries select ${guildId}, ${change.list}, unnest(${change.added}::text[])`;
    if (!change.graded) continue;
    await sql`
      insert into guild_entries
      select ${guildId}, ${change.list}, entry, "to"
      from json_to_recordset(${JSON.stringify(gradesOfListed(change))}::text::json) graded (entry text, "to" text)
      on conflict (guild_id, list, value) do update set severity = excluded.severity`;
  }
}

/** Without the lists, which may be long. */
export async function readSettings(sql: Queryable, guildId: string): Promise<Settings> {
  const [row] = await sql<Pick<Row, 'settings'>[]>`select settings from guilds where id = ${guildId}`;
  return { ...DEFAULT_SETTINGS, ...row?.settings };
}
