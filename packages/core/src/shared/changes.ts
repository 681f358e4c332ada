// How one configuration differs from another: what the history records, and a preview shows.
import { type Actor, type GuildConfig, LIST_LABELS, LIST_NAMES, type ListName } from './config';
import { diffGrades, type GradeChange, type Grades, isGraded } from './grades';
import type { Impact } from './lists';
import {
  describeScope,
  headingOf,
  type ListHeading,
  type NamedList,
  noContent,
  SCOPE_FIELDS,
} from './named-lists';
import { differingParts, SETTING_KEYS, SETTINGS, type Settings, sameValue } from './settings';
import { formatCount, type ShowItem, summarise, without } from './text';
import { ENTRY_FIELDS, mapEntries } from './words';

type SettingValue = Settings[keyof Settings];

export interface ItemsChange {
  kind: 'list';
  list: ListName;
  /** Present for the entries of a named list. The name is the one that it had then. */
  list_id?: string;
  list_name?: string;
  added: string[];
  removed: string[];
  /** Present when severities changed. */
  graded?: GradeChange[];
  /** Present when the lists are cut short. */
  totals?: { added: number; removed: number; graded?: number };
}

/** A named list was made, deleted, renamed or given another scope. It comes before the changes to its entries. */
export interface HeadingChange {
  kind: 'named_list';
  list_id: string;
  from: ListHeading | null;
  to: ListHeading | null;
}

export type Change =
  | { kind: 'setting'; key: keyof Settings; from: SettingValue; to: SettingValue }
  | ItemsChange
  | HeadingChange;

export interface HistoryEntry {
  id: string;
  timestamp: string;
  actor: Pick<Actor, 'id' | 'name' | 'via'>;
  cause: 'edit' | 'import' | 'restore' | 'pardon' | 'undo';
  changes: Change[];
  undone: boolean;
}

/** Its impact is that of the blocked words and patterns that it adds. */
export interface ImportPreview extends Impact {
  changes: Change[];
  /** Names those changes. An import that is given it makes them and no others, or is refused. */
  preview_id: string;
  /** Ids in the file that this server lacks. They are left out. */
  missing: { kind: 'channel' | 'role'; id: string }[];
  /** Ids that a program rounded, and the one channel or role that each fits. */
  repaired: { from: string; to: string }[];
}

type Holder = Grades & Partial<Record<ListName, string[]>>;

function diffItems(before: Holder, after: Holder, list: ListName): ItemsChange[] {
  const added = without(after[list] ?? [], before[list] ?? []);
  const removed = without(before[list] ?? [], after[list] ?? []);
  const graded = isGraded(list) ? diffGrades(before, after, list) : [];
  if (!added.length && !removed.length && !graded.length) return [];
  return [{ kind: 'list', list, added, removed, ...(graded.length > 0 && { graded }) }];
}

const sameScope = (a: ListHeading, b: ListHeading) =>
  SCOPE_FIELDS.every((field) => a[field].toSorted().join() === b[field].toSorted().join());

function diffList(list_id: string, before?: NamedList, after?: NamedList): Change[] {
  const list_name = (after ?? before)?.name;
  const entries = ENTRY_FIELDS.flatMap((list) =>
    diffItems(before ?? noContent(), after ?? noContent(), list),
  );
  const named = entries.map((change) => ({ ...change, list_id, list_name }));
  if (before && after && before.name === after.name && sameScope(before, after)) return named;
  const from = before ? headingOf(before) : null;
  const to = after ? headingOf(after) : null;
  return [{ kind: 'named_list', list_id, from, to }, ...named];
}

export function diffConfig(before: GuildConfig, after: GuildConfig): Change[] {
  const changes: Change[] = [];
  for (const key of SETTING_KEYS) {
    const [from, to] = [before.settings[key], after.settings[key]];
    if (!sameValue(from, to)) changes.push({ kind: 'setting', key, from, to });
  }
  for (const list of LIST_NAMES) changes.push(...diffItems(before, after, list));
  for (const id of new Set([...before.lists, ...after.lists].map((list) => list.id))) {
    const listIn = ({ lists }: GuildConfig) => lists.find((list) => list.id === id);
    changes.push(...diffList(id, listIn(before), listIn(after)));
  }
  return changes;
}

/** What some changes add to any of the lists. */
export const addedEntries = (changes: Change[]) =>
  mapEntries((field) => [
    ...new Set(
      changes.flatMap((change) => (change.kind === 'list' && change.list === field ? change.added : [])),
    ),
  ]);

export const LIST_KINDS = {
  custom_words: 'word',
  allowed_words: 'word',
  patterns: 'word',
  bypass_channels: 'channel',
  bypass_roles: 'role',
} as const;

/** How many added, and how many removed, items a change's line names. */
export const ITEMS_NAMED = 5;

/** The severity of a removed entry is recorded only so that an undo can bring it back. */
export function gradesOfListed({ graded = [], removed }: ItemsChange): GradeChange[] {
  const gone = new Set(removed);
  return graded.filter(({ entry }) => !gone.has(entry));
}

function describeHeadingChange({ from, to }: HeadingChange, show: ShowItem): string {
  const subject = `List ${show((from ?? to)?.name ?? '', 'word')}`;
  if (!to) return `${subject}: deleted`;
  if (!from) return `${subject}: made, and applies ${describeScope(to, show)}`;
  const parts = [
    from.name !== to.name && `renamed to ${show(to.name, 'word')}`,
    !sameScope(from, to) && `applied ${describeScope(from, show)} → applies ${describeScope(to, show)}`,
  ];
  return `${subject}: ${parts.filter(Boolean).join('; ')}`;
}

/** One line for a change. */
export function describeChange(change: Change, show: ShowItem = (value) => value): string {
  if (change.kind === 'named_list') return describeHeadingChange(change, show);
  if (change.kind === 'setting') {
    const setting = SETTINGS[change.key];
    const [from, to] = [differingParts(change.from, change.to), differingParts(change.to, change.from)];
    return `${setting.label}: ${setting.show(from, show)} → ${setting.show(to, show)}`;
  }
  const parts = (['added', 'removed'] as const)
    .filter((verb) => change[verb].length)
    .map((verb) => {
      const total = change.totals?.[verb] ?? change[verb].length;
      const items = change[verb].slice(0, ITEMS_NAMED).map((item) => show(item, LIST_KINDS[change.list]));
      return `${verb} ${formatCount(total)} (${summarise(items, ITEMS_NAMED, total)})`;
    });
  const graded = gradesOfListed(change);
  const total = change.totals?.graded ?? graded.length;
  const items = graded
    .slice(0, ITEMS_NAMED)
    .map(({ entry, to }) => `${show(entry, 'word')} ${to ?? 'ungraded'}`);
  if (total) parts.push(`graded ${formatCount(total)} (${summarise(items, ITEMS_NAMED, total)})`);
  const owner = change.list_name === undefined ? '' : ` of ${show(change.list_name, 'word')}`;
  return `${LIST_LABELS[change.list]}${owner}: ${parts.join('; ')}`;
}
