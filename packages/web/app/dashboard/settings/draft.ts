import {
  DEFAULT_SETTINGS,
  SETTING_BOUNDS,
  SETTING_KEYS,
  type Settings,
  settingsConflict,
} from '@bleep/core/shared';

export type NumberKey = keyof typeof SETTING_BOUNDS;
/** A number is text while it is being typed. */
export type Draft = Omit<Settings, NumberKey> & Record<NumberKey, number | string>;

const NUMBER_KEYS = Object.keys(SETTING_BOUNDS) as NumberKey[];

/** Whether the form shows the field, given the other choices. */
export function isShown(key: NumberKey, draft: Draft): boolean {
  if (key === 'strike_expiry_days') return draft.strike_expiry === 'days';
  if (key === 'kick_after_swears') return draft.action_type === 'delete_timeout_kick';
  return draft.action_type !== 'delete_only';
}

/** An empty or non-numeric entry falls back to the default. */
export function toNumber(key: NumberKey, value: number | string): number {
  return String(value).trim() && Number.isFinite(Number(value)) ? Number(value) : DEFAULT_SETTINGS[key];
}

/**
 * Lays the admin's edits over what is stored. Only what differs is saved, so a change that someone made in
 * chat meanwhile shows in the form and survives the save.
 */
export function review(stored: Settings, edits: Partial<Draft>) {
  const draft: Draft = { ...stored, ...edits };
  const next = { ...draft } as Settings;
  const errors: Partial<Record<keyof Settings, string>> = {};
  for (const key of NUMBER_KEYS) {
    const { min, max } = SETTING_BOUNDS[key];
    next[key] = toNumber(key, draft[key]);
    if (Number.isInteger(next[key]) && next[key] >= min && next[key] <= max) continue;
    if (isShown(key, draft)) errors[key] = `Enter a whole number from ${min} to ${max}.`;
    else next[key] = stored[key];
  }
  const conflict = settingsConflict(next);
  if (conflict) errors[conflict.key] ??= conflict.message;
  const changed = SETTING_KEYS.filter((key) => String(next[key]) !== String(stored[key]));
  return {
    draft,
    errors,
    dirty: changed.length > 0,
    patch: Object.fromEntries(changed.map((key) => [key, next[key]])),
  };
}

export interface SettingsForm extends Pick<ReturnType<typeof review>, 'draft' | 'errors'> {
  set<Key extends keyof Draft>(key: Key, value: Draft[Key]): void;
}
