import type { Context } from '../context';
import { type Actor, type Change, type GuildConfig, Refusal, sameValue, without } from '../shared';
import { isRowId } from '../validate';
import { editConfig } from './edit';

function reverse(config: GuildConfig, change: Change): GuildConfig {
  if (change.kind === 'list') {
    const { list, added, removed } = change;
    return { ...config, [list]: [...new Set([...without(config[list], added), ...removed])] };
  }
  const { key, from, to } = change;
  const isAsLeft = sameValue(config.settings[key], to);
  return isAsLeft ? { ...config, settings: { ...config.settings, [key]: from } } : config;
}

/** Takes back one entry of the history. Unlike restoring a backup, it keeps whatever else has changed since. */
export async function undoEdit(context: Context, guildId: string, id: string, actor: Actor) {
  const [row] = isRowId(id)
    ? await context.sql<{ changes: Change[] }[]>`
        select changes from config_history where guild_id = ${guildId} and id = ${id}`
    : [];
  if (!row) throw new Refusal('not_found', 'That change is no longer in the history.');
  return editConfig(context, guildId, {
    actor,
    cause: 'restore',
    apply: (current) => row.changes.reduce(reverse, current),
  });
}
