import {
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  sameValue,
  settingsConflict,
} from '@bleep/core/shared';

/** A number is text while it is being typed. */
export type Draft = { [Key in SettingKey]: Settings[Key] extends number ? number | string : Settings[Key] };

/** Whether the form shows the field, given the other choices. */
export function isShown(key: SettingKey, draft: Record<string, unknown>): boolean {
  return Object.entries(SETTINGS[key].shownWhen ?? {}).every(([other, values]) =>
    values.includes(draft[other]),
  );
}

/** An empty or non-numeric entry falls back to the default. */
export function toNumber(key: SettingKey, typed: unknown): number {
  return Number(String(typed).trim() && Number.isFinite(Number(typed)) ? typed : SETTINGS[key].default);
}

/**
 * Lays the admin's edits over what is stored. Only what differs is saved, so a change that someone made in
 * chat meanwhile shows in the form and survives the save.
 */
export function review(stored: Settings, edits: Partial<Draft>) {
  const draft: Draft = { ...stored, ...edits };
  const next: Record<SettingKey, unknown> = { ...draft };
  const errors: Partial<Record<SettingKey, string>> = {};
  for (const key of SETTING_KEYS) {
    const setting = SETTINGS[key];
    if (setting.kind !== 'integer') continue;
    const { min, max } = setting;
    const number = toNumber(key, draft[key]);
    next[key] = number;
    if (Number.isInteger(number) && number >= min && number <= max) continue;
    if (isShown(key, draft)) errors[key] = `Enter a whole number from ${min} to ${max}.`;
    else next[key] = stored[key];
  }
  const conflict = settingsConflict(next as Settings);
  if (conflict) errors[conflict.key] ??= conflict.message;
  const changed = SETTING_KEYS.filter((key) => !sameValue(next[key], stored[key]));
  const valid = changed.filter((key) => !errors[key]).map((key) => [key, next[key]]);
  return {
    draft,
    /** What the policy is stated from. */
    preview: { ...stored, ...Object.fromEntries(valid) } as Settings,
    errors,
    dirty: changed.length > 0,
    patch: Object.fromEntries(changed.map((key) => [key, next[key]])),
  };
}

export interface SettingsForm extends Pick<ReturnType<typeof review>, 'draft' | 'errors'> {
  set<Key extends SettingKey>(key: Key, value: Draft[Key]): void;
}
