import {
  CLASH,
  mergeSetting,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  sameValue,
  settingsConflict,
} from '@bleep/core/shared';

/** A number is text while it is being typed. */
export type Draft = { [Key in SettingKey]: Settings[Key] extends number ? number | string : Settings[Key] };

/** `base` is what was stored when the admin made the edit. */
export type Edits = Partial<Record<SettingKey, { base: unknown; value: unknown }>>;

/** Whether the form shows the field, given the other choices. */
export function isShown(key: SettingKey, draft: Record<string, unknown>): boolean {
  return Object.entries(SETTINGS[key].shownWhen ?? {}).every(([other, values]) =>
    values.includes(draft[other]),
  );
}

export const isBlank = (typed: unknown) => !String(typed).trim() || !Number.isFinite(Number(typed));

const isNumber = (key: SettingKey) => SETTINGS[key].kind === 'integer';

function typedValue(key: SettingKey, value: unknown): unknown {
  if (SETTINGS[key].kind === 'line') return String(value).trim();
  if (!isNumber(key)) return value;
  return isBlank(value) ? SETTINGS[key].default : Number(value);
}

/**
 * Merges the admin's edits with what is stored now, so that a change that someone else made meanwhile shows in
 * the form and survives the save. Where both changed the same thing, the admin must choose.
 */
export function review(stored: Settings, edits: Edits) {
  const shown: Record<SettingKey, unknown> = { ...stored };
  const next = { ...shown };
  const clashes: SettingKey[] = [];
  for (const key of SETTING_KEYS) {
    const edit = edits[key];
    if (!edit) continue;
    const mine = typedValue(key, edit.value);
    const merged = mergeSetting(key, edit.base, mine, stored[key]);
    if (merged === CLASH) clashes.push(key);
    next[key] = merged === CLASH ? mine : merged;
    shown[key] = next[key] === mine ? edit.value : next[key];
  }

  const errors: Partial<Record<SettingKey, string>> = {};
  for (const key of SETTING_KEYS) {
    const setting = SETTINGS[key];
    if (setting.kind !== 'integer') continue;
    const [number, { min, max }] = [Number(next[key]), setting];
    const isValid = Number.isInteger(number) && number >= min && number <= max;
    if (!isShown(key, shown) && (!isValid || isBlank(shown[key]))) next[key] = stored[key];
    else if (!isValid) errors[key] = `Enter a whole number from ${min} to ${max}.`;
  }
  // Nobody can mend a field that is hidden, so what was typed among those is dropped.
  const first = settingsConflict(next as Settings);
  if (first && !isShown(first.key, shown))
    for (const key of SETTING_KEYS) if (!isShown(key, shown)) next[key] = stored[key];
  const conflict = settingsConflict(next as Settings);
  if (conflict) errors[conflict.key] ??= conflict.message;

  const changed = SETTING_KEYS.filter((key) => !sameValue(next[key], stored[key]));
  const valuesOf = (keys: SettingKey[], from: Record<string, unknown>) =>
    Object.fromEntries(keys.map((key) => [key, from[key]]));
  return {
    draft: shown as Draft,
    /** What the policy is stated from. */
    preview: {
      ...stored,
      ...valuesOf(
        changed.filter((key) => !errors[key]),
        next,
      ),
    } as Settings,
    errors,
    clashes,
    blanks: SETTING_KEYS.filter((key) => isNumber(key) && isShown(key, shown) && isBlank(shown[key])),
    dirty: changed.length > 0,
    /** The server merges again, in case this page is behind. */
    change: { seen: valuesOf(changed, stored), patch: valuesOf(changed, next) },
  };
}
