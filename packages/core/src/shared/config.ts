import { diffGrades, type GradeChange, type Grades, isGraded } from './grades';
import type { Impact } from './lists';
import { differingParts, SETTING_KEYS, SETTINGS, type Settings, sameValue } from './settings';
import { formatCount, type ShowItem, summarise, without } from './text';

export const LIST_LABELS = {
  custom_words: 'Blocked words',
  allowed_words: 'Allowed words',
  patterns: 'Patterns',
  bypass_channels: 'Exempt channels',
  bypass_roles: 'Bypass roles',
} as const;

export type ListName = keyof typeof LIST_LABELS;
export const LIST_NAMES = Object.keys(LIST_LABELS) as ListName[];

/** All that an admin sets for a server. */
export interface GuildConfig extends Record<ListName, string[]>, Grades {
  settings: Settings;
}

/** Who is asking. Core decides from this what they may do and see. */
export interface Actor {
  id: string;
  name: string;
  via: 'chat' | 'web';
  /** In the server as a whole. The owner has Administrator. */
  permissions: bigint;
  roleIds: readonly string[];
  /** Discord could not say. A role can hide a channel as well as show one, so they are shown none. */
  hasUnknownRoles?: boolean;
}

type SettingValue = Settings[keyof Settings];

export type Change =
  | { kind: 'setting'; key: keyof Settings; from: SettingValue; to: SettingValue }
  | {
      kind: 'list';
      list: ListName;
      added: string[];
      removed: string[];
      /** Present when severities changed. */
      graded?: GradeChange[];
      /** Present when the lists are cut short. */
      totals?: { added: number; removed: number; graded?: number };
    };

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

export interface ConfigBackup {
  id: string;
  reason: 'import' | 'restore' | 'clear' | 'repair' | 'manual' | 'removal';
  created_at: string;
  expires_at: string;
}

export function diffConfig(before: GuildConfig, after: GuildConfig): Change[] {
  const changes: Change[] = [];
  for (const key of SETTING_KEYS) {
    const [from, to] = [before.settings[key], after.settings[key]];
    if (!sameValue(from, to)) changes.push({ kind: 'setting', key, from, to });
  }
  for (const list of LIST_NAMES) {
    const added = without(after[list], before[list]);
    const removed = without(before[list], after[list]);
    const graded = isGraded(list) ? diffGrades(before, after, list) : [];
    if (added.length || removed.length || graded.length)
      changes.push({ kind: 'list', list, added, removed, ...(graded.length > 0 && { graded }) });
  }
  return changes;
}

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
export function gradesOfListed({ graded = [], removed }: Extract<Change, { kind: 'list' }>): GradeChange[] {
  const gone = new Set(removed);
  return graded.filter(({ entry }) => !gone.has(entry));
}

/** One line for a change. */
export function describeChange(change: Change, show: ShowItem = (value) => value): string {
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
  return `${LIST_LABELS[change.list]}: ${parts.join('; ')}`;
}
