import { ladderFault } from '../policy/ladder';
import type { Setting } from './kinds';
import { TABLE } from './table';

export type { Setting } from './kinds';
export { CATEGORY_LABELS, type WordCategory } from './table';

export type SettingKey = keyof typeof TABLE;
export type Settings = { [Key in SettingKey]: (typeof TABLE)[Key]['default'] };
export type ExportSchedule = Settings['export_schedule'];

/** The table, for code that treats all settings alike. */
export const SETTINGS: Record<SettingKey, Setting> = TABLE;
export const SETTING_KEYS = Object.keys(TABLE) as SettingKey[];

export function mapSettings<T>(pick: (setting: Setting) => T) {
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, pick(SETTINGS[key])])) as Record<SettingKey, T>;
}

export const DEFAULT_SETTINGS = mapSettings((setting) => setting.default) as Readonly<Settings>;
export const SETTING_LABELS = mapSettings(({ label }) => label);
export const ACTION_TYPE_LABELS = TABLE.action_type.choices;
export const STRICTNESS_LABELS = TABLE.strictness.choices;

/** Compares by content. The order of an object's keys does not count, because jsonb does not keep it. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const others = new Map(Object.entries(b));
  const own = Object.entries(a);
  return own.length === others.size && own.every(([key, value]) => sameValue(value, others.get(key)));
}

/** Whether a value has named parts, as the levels and the responses do. */
export const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The parts of `value` that `other` has otherwise. A value without parts is given whole. */
export function differingParts(value: unknown, other: unknown): unknown {
  if (!hasParts(value) || !hasParts(other)) return value;
  return Object.fromEntries(Object.entries(value).filter(([name, part]) => !sameValue(part, other[name])));
}

/** What is wrong between settings that are each valid alone. */
export function settingsConflict(settings: Settings): { key: SettingKey; message: string } | undefined {
  const { action_type, kick_after_swears: kick, timeout_after_swears: timeout } = settings;
  if (action_type === 'delete_timeout_kick' && kick <= timeout) {
    const message = `Kick after swears (${kick}) must be higher than the timeout threshold (${timeout}).`;
    return { key: 'kick_after_swears', message };
  }
  const fault = settings.ladder && ladderFault(settings.ladder);
  if (fault) return { key: 'ladder', message: fault };
  if (settings.ban_for_slurs && !settings.responses.severe.strikes) {
    return { key: 'ban_for_slurs', message: 'To ban for a slur, severe words must earn a strike.' };
  }
  if (settings.export_schedule !== 'off' && !settings.export_channel_id) {
    return { key: 'export_channel_id', message: 'Choose a channel for the scheduled export.' };
  }
  return undefined;
}

export type FilterMode = 'active' | 'log_only' | 'disabled';

export function modeOf({ enabled, log_only }: Settings): FilterMode {
  if (!enabled) return 'disabled';
  return log_only ? 'log_only' : 'active';
}
