import type { Category, Severity } from '@profanity/filter-engine';

export const ACTION_TYPES = ['delete_only', 'delete_timeout', 'delete_timeout_kick'] as const;
export const STRIKE_EXPIRIES = ['never', 'monthly', 'days'] as const;
export const EXPORT_SCHEDULES = ['off', 'daily', 'weekly', 'monthly'] as const;

export type ActionType = (typeof ACTION_TYPES)[number];
export type StrikeExpiry = (typeof STRIKE_EXPIRIES)[number];
export type ExportSchedule = (typeof EXPORT_SCHEDULES)[number];
export type WordCategory = Exclude<Category, 'custom'>;

export interface Settings {
  enabled: boolean;
  action_type: ActionType;
  timeout_after_swears: number;
  timeout_minutes: number;
  kick_after_swears: number;
  log_channel_id: string | null;
  /** The mildest severity that is blocked. */
  strictness: Severity;
  categories: WordCategory[];
  built_in_list: boolean;
  /** Record violations, but delete nothing, count no strike and punish nobody. */
  log_only: boolean;
  strike_expiry: StrikeExpiry;
  strike_expiry_days: number;
  notify_in_channel: boolean;
  notify_by_dm: boolean;
  scan_nicknames: boolean;
  automod_sync: boolean;
  export_schedule: ExportSchedule;
  export_channel_id: string | null;
}

export const ACTION_TYPE_LABELS: Record<ActionType, string> = {
  delete_only: 'Delete only',
  delete_timeout: 'Delete + timeout',
  delete_timeout_kick: 'Delete + timeout + kick',
};

export const STRICTNESS_LABELS: Record<Severity, string> = {
  mild: 'Strict: mild words too',
  strong: 'Standard: swearing and slurs',
  severe: 'Relaxed: slurs only',
};

export const STRIKE_EXPIRY_LABELS: Record<StrikeExpiry, string> = {
  never: 'Never',
  monthly: 'At the start of each month',
  days: 'After a number of days',
};

export const CATEGORY_LABELS: Record<WordCategory, string> = {
  swearing: 'Swearing',
  sexual: 'Sexual terms',
  insult: 'Insults',
  slur: 'Slurs',
  harm: 'Urging self-harm',
};

export const SETTING_LABELS: Record<keyof Settings, string> = {
  enabled: 'Enable Filter',
  action_type: 'Action on Violation',
  timeout_after_swears: 'Timeout after swears',
  timeout_minutes: 'Timeout duration (minutes)',
  kick_after_swears: 'Kick after swears',
  log_channel_id: 'Log Channel',
  strictness: 'Strictness',
  categories: 'Categories',
  built_in_list: 'Built-in list',
  log_only: 'Log-only mode',
  strike_expiry: 'Strike expiry',
  strike_expiry_days: 'Days until a strike expires',
  notify_in_channel: 'Notice in the channel',
  notify_by_dm: 'Direct message',
  scan_nicknames: 'Check nicknames',
  automod_sync: 'Block before posting',
  export_schedule: 'Scheduled export',
  export_channel_id: 'Export channel',
};

export const SETTING_KEYS = Object.keys(SETTING_LABELS) as (keyof Settings)[];

export const SETTING_BOUNDS = {
  timeout_after_swears: { min: 1, max: 50 },
  timeout_minutes: { min: 1, max: 1440 },
  kick_after_swears: { min: 1, max: 50 },
  strike_expiry_days: { min: 1, max: 365 },
} as const;

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  enabled: true,
  action_type: 'delete_only',
  timeout_after_swears: 3,
  timeout_minutes: 5,
  kick_after_swears: 5,
  log_channel_id: null,
  strictness: 'strong',
  categories: Object.keys(CATEGORY_LABELS) as WordCategory[],
  built_in_list: true,
  log_only: false,
  strike_expiry: 'never',
  strike_expiry_days: 30,
  notify_in_channel: true,
  notify_by_dm: false,
  scan_nicknames: false,
  automod_sync: false,
  export_schedule: 'off',
  export_channel_id: null,
};

/** What is wrong between settings that are each valid alone. */
export function settingsConflict(settings: Settings): { key: keyof Settings; message: string } | undefined {
  const { action_type, kick_after_swears: kick, timeout_after_swears: timeout } = settings;
  if (action_type === 'delete_timeout_kick' && kick <= timeout) {
    const message = `Kick after swears (${kick}) must be higher than the timeout threshold (${timeout}).`;
    return { key: 'kick_after_swears', message };
  }
  if (settings.export_schedule !== 'off' && !settings.export_channel_id) {
    return { key: 'export_channel_id', message: 'Choose a channel for the scheduled export.' };
  }
  return undefined;
}
