import {
  type Addition,
  chosenList,
  findList,
  GRADED_LISTS,
  type GuildConfig,
  gradeOf,
  type ListContent,
  mergeEntries,
  newList,
  tidyListName,
  withContent,
  withGrades,
  without,
} from '../shared';

/** An entry that the list has already keeps its severity. */
function merge(list: ListContent, added: ListContent): ListContent {
  return GRADED_LISTS.reduce(
    (next, field) =>
      withGrades(
        next,
        field,
        without(added[field], list[field]).map((entry) => [entry, gradeOf(added, field, entry) ?? null]),
      ),
    { ...list, ...mergeEntries([list, added]) },
  );
}

function withAddition(config: GuildConfig, addition: Addition): GuildConfig {
  const { name, scope } = addition;
  const isNew = name !== undefined && scope && !findList(config, name);
  const made = isNew ? [newList(config.lists, { name: tidyListName(name), ...scope })] : [];
  const next = { ...config, lists: [...config.lists, ...made] };
  return withContent(next, chosenList(next, name)?.id, (list) => merge(list, addition));
}

export const withAdditions = (config: GuildConfig, additions: readonly Addition[]) =>
  additions.reduce(withAddition, config);
