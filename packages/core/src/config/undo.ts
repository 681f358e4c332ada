import type { Context } from '../context';
import {
  type Actor,
  type Change,
  type GuildConfig,
  gradeOf,
  isGraded,
  Refusal,
  revertSetting,
  withGrades,
  without,
} from '../shared';
import { isRowId } from '../validate';
import { editConfig } from './edit';

export function reverse(config: GuildConfig, change: Change): GuildConfig {
  if (change.kind === 'setting') {
    const { key, from, to } = change;
    return {
      ...config,
      settings: { ...config.settings, [key]: revertSetting(key, from, to, config.settings[key]) },
    };
  }
  const { list, added, removed, graded = [] } = change;
  const next = { ...config, [list]: [...new Set([...without(config[list], added), ...removed])] };
  if (!isGraded(list)) return next;
  const asLeft = graded.filter(({ entry, to }) => (gradeOf(config, list, entry) ?? null) === to);
  return withGrades(
    next,
    list,
    asLeft.map(({ entry, from }) => [entry, from]),
  );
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
