import type { Impact } from './lists';
import {
  ACTION_TYPE_LABELS,
  CATEGORY_LABELS,
  SETTING_KEYS,
  SETTING_LABELS,
  type Settings,
  STRICTNESS_LABELS,
  STRIKE_EXPIRY_LABELS,
} from './settings';
import { formatCount, summarise, without } from './text';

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
export interface GuildConfig extends Record<ListName, string[]> {
  settings: Settings;
}

export interface Actor {
  id: string;
  name: string;
  via: 'chat' | 'web';
}

type SettingValue = Settings[keyof Settings];

export type Change =
  | { kind: 'setting'; key: keyof Settings; from: SettingValue; to: SettingValue }
  | {
      kind: 'list';
      list: ListName;
      added: string[];
      removed: string[];
      /** Present when the two are cut short. */
      totals?: { added: number; removed: number };
    };

export interface HistoryEntry {
  id: string;
  timestamp: string;
  actor: Actor;
  cause: 'edit' | 'import' | 'restore' | 'pardon';
  changes: Change[];
}

/** Its impact is that of the blocked words and patterns that it adds. */
export interface ImportPreview extends Impact {
  changes: Change[];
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
    if (String(from) !== String(to)) changes.push({ kind: 'setting', key, from, to });
  }
  for (const list of LIST_NAMES) {
    const added = without(after[list], before[list]);
    const removed = without(before[list], after[list]);
    if (added.length || removed.length) changes.push({ kind: 'list', list, added, removed });
  }
  return changes;
}

export type ItemKind = 'word' | 'channel' | 'role';
export type ShowItem = (value: string, kind: ItemKind) => string;

export const LIST_KINDS = {
  custom_words: 'word',
  allowed_words: 'word',
  patterns: 'word',
  bypass_channels: 'channel',
  bypass_roles: 'role',
} as const;

const VALUE_LABELS: Partial<Record<keyof Settings, Record<string, string>>> = {
  action_type: ACTION_TYPE_LABELS,
  strictness: STRICTNESS_LABELS,
  strike_expiry: STRIKE_EXPIRY_LABELS,
};

export function showSetting(key: keyof Settings, value: SettingValue, show: ShowItem): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.map((name) => CATEGORY_LABELS[name]).join(', ') || 'none';
  if (value === null) return 'none';
  if (key.endsWith('_channel_id')) return show(String(value), 'channel');
  return VALUE_LABELS[key]?.[value] ?? String(value);
}

/** How many added, and how many removed, items a change's line names. */
export const ITEMS_NAMED = 5;

/** One line for a change. `show` turns a word or an id into what the surface displays. */
export function describeChange(change: Change, show: ShowItem = (value) => value): string {
  if (change.kind === 'setting') {
    const { key, from, to } = change;
    return `${SETTING_LABELS[key]}: ${showSetting(key, from, show)} → ${showSetting(key, to, show)}`;
  }
  const parts = (['added', 'removed'] as const)
    .filter((verb) => change[verb].length)
    .map((verb) => {
      const total = change.totals?.[verb] ?? change[verb].length;
      const items = change[verb].slice(0, ITEMS_NAMED).map((item) => show(item, LIST_KINDS[change.list]));
      return `${verb} ${formatCount(total)} (${summarise(items, ITEMS_NAMED, total)})`;
    });
  return `${LIST_LABELS[change.list]}: ${parts.join('; ')}`;
}
