import type { Queryable } from '../context';
import {
  type Change,
  DEFAULT_SETTINGS,
  GRADE_FIELDS,
  type Grades,
  type GuildConfig,
  gradesOfListed,
  headingOf,
  isGraded,
  type ListHeading,
  type ListName,
  noContent,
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
  lists: (ListHeading & { id: string })[] | null;
  groups: { list_id: string; list: ListName; items: string[]; grades: Grades[keyof Grades] | null }[] | null;
}

/** In `guild_entries`, for what is in no named list. */
const NO_LIST = '';

function fromRow(row?: Row): StoredConfig {
  function contentFor(id: string) {
    const content = noContent();
    for (const { list, items, grades } of row?.groups?.filter(({ list_id }) => list_id === id) ?? []) {
      Object.assign(content, { [list]: items });
      if (grades && isGraded(list)) content[GRADE_FIELDS[list]] = grades;
    }
    return content;
  }
  return {
    revision: row?.revision ?? null,
    config: {
      settings: { ...DEFAULT_SETTINGS, ...row?.settings },
      bypass_channels: [],
      bypass_roles: [],
      ...contentFor(NO_LIST),
      lists: (row?.lists ?? []).map((list) => ({ id: list.id, ...headingOf(list), ...contentFor(list.id) })),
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
    select wanted.id, revision, settings, lists,
      (select json_agg(grouped) from (
        select list_id, list, json_agg(value order by value) as items,
          json_object_agg(value, severity order by value) filter (where severity is not null) as grades
        from guild_entries where guild_id = wanted.id group by list_id, list) grouped) as groups
    from unnest(${ids}::text[]) wanted (id) left join guilds using (id)`;
  return new Map(rows.map((row) => [row.id, fromRow(row)]));
}

export async function readConfig(sql: Queryable, guildId: string): Promise<GuildConfig> {
  return ((await readConfigs(sql, [guildId])).get(guildId) ?? fromRow()).config;
}

export async function ensureGuild(sql: Queryable, guildId: string): Promise<void> {
  await sql`insert into guilds (id) values (${guildId}) on conflict do nothing`;
}

export async function writeChanges(sql: Queryable, guildId: string, config: GuildConfig, changes: Change[]) {
  const headings = config.lists.map((list) => ({ id: list.id, ...headingOf(list) }));
  await sql`
    update guilds set settings = ${JSON.stringify(config.settings)}::text::jsonb,
      lists = ${JSON.stringify(headings)}::text::jsonb, revision = default
    where id = ${guildId}`;
  for (const change of changes) {
    if (change.kind !== 'list') continue;
    const { list, list_id = NO_LIST, added, removed } = change;
    await sql`
      delete from guild_entries
      where guild_id = ${guildId} and list_id = ${list_id} and list = ${list} and value = any(${removed}::text[])`;
    await sql`
      insert into guild_entries (guild_id, list_id, list, value)
      select ${guildId}, ${list_id}, ${list}, unnest(${added}::text[])`;
    if (!change.graded) continue;
    await sql`
      insert into guild_entries (guild_id, list_id, list, value, severity)
      select ${guildId}, ${list_id}, ${list}, entry, "to"
      from json_to_recordset(${JSON.stringify(gradesOfListed(change))}::text::json) graded (entry text, "to" text)
      on conflict (guild_id, list_id, list, value) do update set severity = excluded.severity`;
  }
}

/** Without the lists, which may be long. */
export async function readSettings(sql: Queryable, guildId: string): Promise<Settings> {
  const [row] = await sql<Pick<Row, 'settings'>[]>`select settings from guilds where id = ${guildId}`;
  return { ...DEFAULT_SETTINGS, ...row?.settings };
}
