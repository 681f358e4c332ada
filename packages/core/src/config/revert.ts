// Takes an edit's changes back from a configuration, which may have changed since.
import {
  type Change,
  countEntries,
  type GuildConfig,
  gradeOf,
  type HeadingChange,
  type ItemsChange,
  isGraded,
  type ListContent,
  mapScope,
  type NamedList,
  noContent,
  quoted,
  Refusal,
  revertSetting,
  withContent,
  withGrades,
  without,
} from '../shared';

const revertItems = (items: string[], { added, removed }: Pick<ItemsChange, 'added' | 'removed'>) => [
  ...new Set([...without(items, added), ...removed]),
];

function revertEntries(
  content: ListContent,
  list: keyof ListContent & ItemsChange['list'],
  change: ItemsChange,
) {
  const next = { ...content, [list]: revertItems(content[list], change) };
  if (!isGraded(list)) return next;
  const asLeft =
    change.graded?.filter(({ entry, to }) => (gradeOf(content, list, entry) ?? null) === to) ?? [];
  return withGrades(
    next,
    list,
    asLeft.map(({ entry, from }) => [entry, from]),
  );
}

function revertHeading(lists: NamedList[], { list_id: id, from, to }: HeadingChange): NamedList[] {
  if (!from) return lists;
  if (!to) return lists.some((list) => list.id === id) ? lists : [...lists, { id, ...from, ...noContent() }];
  const reverted = (list: NamedList): NamedList => ({
    ...list,
    name: list.name === to.name ? from.name : list.name,
    ...mapScope((field) =>
      revertItems(list[field], {
        added: without(to[field], from[field]),
        removed: without(from[field], to[field]),
      }),
    ),
  });
  return lists.map((list) => (list.id === id ? reverted(list) : list));
}

function revertOne(config: GuildConfig, change: Change): GuildConfig {
  if (change.kind === 'named_list') return { ...config, lists: revertHeading(config.lists, change) };
  if (change.kind === 'setting') {
    const { key, from, to } = change;
    return {
      ...config,
      settings: { ...config.settings, [key]: revertSetting(key, from, to, config.settings[key]) },
    };
  }
  const { list, list_id, list_name = '', removed } = change;
  if (list === 'bypass_channels' || list === 'bypass_roles')
    return { ...config, [list]: revertItems(config[list], change) };
  if (removed.length && list_id !== undefined && !config.lists.some(({ id }) => id === list_id))
    throw new Refusal('conflict', `The list ${quoted(list_name)} has been deleted since. Undo that first.`);
  return withContent(config, list_id, (content) => revertEntries(content, list, change));
}

/** A list that the edit made stays if it has been given other entries since. */
export function revert(config: GuildConfig, changes: Change[]): GuildConfig {
  const made = changes.flatMap((change) =>
    change.kind === 'named_list' && !change.from ? change.list_id : [],
  );
  const next = changes.reduce(revertOne, config);
  return { ...next, lists: next.lists.filter((list) => !made.includes(list.id) || countEntries(list) > 0) };
}
