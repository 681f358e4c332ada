import {
  resolveSetting,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  sameValue,
} from '@bleep/core/shared';
import { useState } from 'react';
import { type Draft, type Edits, review } from './draft';

/** The unsaved edits of the Settings tab. */
export function useSettingsForm(stored: Settings) {
  const [edits, setEdits] = useState<Edits>({});
  /** Number fields that were emptied, and so show their default. */
  const [defaulted, setDefaulted] = useState<SettingKey[]>([]);
  const reviewed = review(stored, edits);

  /** An edit of a clashing field keeps its `base`, so that the clash stays until it is answered. */
  function put(key: SettingKey, value: unknown, keepsClash = reviewed.clashes.includes(key)) {
    setDefaulted((now) => now.filter((other) => other !== key));
    setEdits(({ [key]: before, ...others }) =>
      // A field that is put back is no edit, and follows the stored value again.
      sameValue(value, stored[key]) || value === String(stored[key])
        ? others
        : { ...others, [key]: { base: keepsClash && before ? before.base : stored[key], value } },
    );
  }

  return {
    ...reviewed,
    defaulted,
    set: <Key extends SettingKey>(key: Key, value: Draft[Key]) => put(key, value),

    setAll(values: Partial<Settings>): void {
      for (const key of SETTING_KEYS) if (key in values) put(key, values[key]);
    },

    /** It stays a blank, which is never saved, until a click on Save has pointed it out. */
    showDefault: (key: SettingKey) => setDefaulted((now) => [...now, key]),

    fillWithDefault(key: SettingKey): void {
      put(key, SETTINGS[key].default);
      setDefaulted((now) => [...now, key]);
    },

    /** Only the parts that clash are decided: the other edits of both stay. */
    resolve: (key: SettingKey, side: 'mine' | 'theirs') =>
      put(key, resolveSetting(key, side)(edits[key]?.base, reviewed.draft[key], stored[key]), false),

    discard(): void {
      setEdits({});
      setDefaulted([]);
    },

    /** Call it on the form whose `change` was saved. Edits made while the request ran are still unsaved. */
    markSaved(): void {
      const { patch } = reviewed.change;
      setDefaulted([]);
      setEdits((now) =>
        Object.fromEntries(
          Object.entries(now)
            .filter(([key, edit]) => edit !== edits[key as SettingKey])
            .map(([key, edit]) => [key, key in patch ? { ...edit, base: patch[key] } : edit]),
        ),
      );
    },
  };
}

export type SettingsForm = ReturnType<typeof useSettingsForm>;
