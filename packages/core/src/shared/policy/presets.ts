import type { LanguageCode } from '../languages';
import { DEFAULT_SETTINGS, SETTING_KEYS, type Settings, sameValue } from '../settings';
import { DOUBTFUL_MATCHES, describePolicy } from './describe';
import { DEFAULT_RESPONSE } from './responses';

/** Every preset sets these, so that nothing of the one before it stays. Levels, words and notices are left alone. */
const BASE = {
  log_only: false,
  strictness: 'strong',
  responses: DEFAULT_SETTINGS.responses,
  ban_for_slurs: false,
  ladder: null,
  action_type: 'delete_timeout',
  timeout_after_swears: DEFAULT_SETTINGS.timeout_after_swears,
  timeout_minutes: DEFAULT_SETTINGS.timeout_minutes,
  kick_after_swears: DEFAULT_SETTINGS.kick_after_swears,
  strike_expiry: 'days',
  strike_expiry_days: DEFAULT_SETTINGS.strike_expiry_days,
} satisfies Partial<Settings>;

const SLURS_COST_MORE = { ...BASE.responses, severe: { ...DEFAULT_RESPONSE, strikes: 3 } };

const preset = (label: string, settings: Partial<Settings>) => ({
  label,
  settings: { ...BASE, ...settings },
});

export const PRESETS = {
  family: preset('Family', {
    strictness: 'mild',
    responses: { ...SLURS_COST_MORE, mild: { message: 'censor', strikes: 0 } },
    action_type: 'delete_timeout_kick',
  }),
  community: preset('Community', { responses: SLURS_COST_MORE }),
  adults: preset('Adults', {
    strictness: 'severe',
    ladder: [
      { strikes: 1, action: 'timeout', minutes: 60 },
      { strikes: 2, action: 'timeout', minutes: 1_440 },
      { strikes: 3, action: 'ban' },
    ],
  }),
  watch: preset('Watch only', { log_only: true }),
};

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** What goes with any preset: the language of the server's locale, unless it has chosen some already. */
export const withLanguage = ({ languages }: Settings, suggested?: LanguageCode | null): Partial<Settings> =>
  suggested && languages.length === 0 ? { languages: [suggested] } : {};

/** What sets it apart, on the default settings. A server's own levels and words stay, and are stated once it is chosen. */
export const describePreset = (name: PresetName) =>
  describePolicy({ ...DEFAULT_SETTINGS, ...PRESETS[name].settings }).filter(
    (one) => one !== DOUBTFUL_MATCHES,
  );

/** An admin who has chosen anything but a log channel has seen the settings. */
export const isUntouched = (settings: Settings) =>
  SETTING_KEYS.every((key) => key === 'log_channel_id' || sameValue(settings[key], DEFAULT_SETTINGS[key]));
