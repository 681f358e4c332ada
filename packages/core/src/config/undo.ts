import type { Context, Queryable } from '../context';
import { type Actor, among, type Change, Refusal, without } from '../shared';
import { isRowId } from '../support/validate';
import { editConfig, type Repeat } from './edit';
import { revert } from './revert';

interface Edited {
  changes: Change[];
  repeats: Repeat[];
}

interface Mention {
  list: Repeat['list'];
  list_id: string | null;
  entry: string;
  isLater: boolean;
  isUndone: boolean;
}

/** For each entry, the latest other edit that still has a say in it. An undone one that had added it has handed it on. */
function findMentions(tx: Queryable, guildId: string, id: string, { changes, repeats }: Edited) {
  const entries = [
    ...changes.flatMap((change) => (change.kind === 'list' ? [...change.added, ...change.removed] : [])),
    ...repeats.flatMap(({ repeated }) => repeated),
  ];
  return tx<Mention[]>`
    select distinct on (1, 2, 3) change->>'list' as list, change->>'list_id' as list_id, entry,
      id > ${id} as "isLater", undone_at is not null as "isUndone"
    from config_history, jsonb_array_elements(changes || repeats) change,
      unnest(array['added', 'removed', 'repeated']) verb, jsonb_array_elements_text(change->verb) entry
    where guild_id = ${guildId} and cause <> 'undo' and ${repeats.length ? tx`id <> ${id}` : tx`id > ${id}`}
      and (undone_at is null or (id < ${id} and verb = 'added')) and entry in (select unnest(${entries}::text[]))
    order by 1, 2, 3, id desc`;
}

/** What is still this edit's doing: not what a later one asked for too, but also what an undone one left for its sake. */
function ownChanges({ changes, repeats }: Edited, mentions: Mention[]): Change[] {
  const entriesWhere = ({ list, list_id }: Omit<Repeat, 'repeated'>, flag: 'isLater' | 'isUndone') =>
    mentions
      .filter((mention) => mention.list === list && mention.list_id === (list_id ?? null) && mention[flag])
      .map(({ entry }) => entry);
  const made = changes.map((change): Change => {
    if (change.kind !== 'list') return change;
    const later = entriesWhere(change, 'isLater');
    const relisted = new Set(among(change.removed, later));
    return {
      ...change,
      added: without(change.added, later),
      removed: without(change.removed, later),
      graded: change.graded?.filter(({ entry }) => !relisted.has(entry)),
    };
  });
  const inherited = repeats.map(({ repeated, ...place }): Change => {
    return { kind: 'list', ...place, added: among(repeated, entriesWhere(place, 'isUndone')), removed: [] };
  });
  return [...made, ...inherited];
}

/** Takes back one entry of the history, once. Unlike restoring a backup, it keeps whatever else has changed since. */
export async function undoEdit(context: Context, guildId: string, id: string, actor: Actor) {
  const known =
    isRowId(id) &&
    (await context.sql`select from config_history where guild_id = ${guildId} and id = ${id}`).count;
  if (!known) throw new Refusal('not_found', 'That change is no longer in the history.');
  return editConfig(context, guildId, {
    actor,
    cause: 'undo',
    async apply(current, tx) {
      const [edited] = await tx<Edited[]>`
        update config_history set undone_at = ${context.now()} where id = ${id} and undone_at is null
        returning changes, repeats`;
      if (!edited) return current;
      return revert(current, ownChanges(edited, await findMentions(tx, guildId, id, edited)));
    },
  });
}
