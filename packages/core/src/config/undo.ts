import type { Context } from '../context';
import {
  type Actor,
  type Change,
  type GuildConfig,
  gradeOf,
  hasParts,
  isGraded,
  Refusal,
  sameValue,
  withGrades,
  without,
} from '../shared';
import { isRowId } from '../validate';
import { editConfig } from './edit';

/** Puts back what still is as the change left it. Of the levels and the responses, each part counts alone. */
function restore(now: unknown, from: unknown, to: unknown): unknown {
  if (!hasParts(now) || !hasParts(from) || !hasParts(to)) return sameValue(now, to) ? from : now;
  const parts = Object.keys({ ...now, ...from }).map((name) => [
    name,
    restore(now[name], from[name], to[name]),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

export function reverse(config: GuildConfig, change: Change): GuildConfig {
  if (change.kind === 'setting') {
    const { key, from, to } = change;
    return { ...config, settings: { ...config.settings, [key]: restore(config.settings[key], from, to) } };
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
