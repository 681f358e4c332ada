import { CATEGORIES, SEVERITIES } from '@profanity/filter-engine';
import { z } from 'zod';
import { ACTION_TYPES, EXPORT_SCHEDULES, SETTING_BOUNDS, type Settings, STRIKE_EXPIRIES } from '../shared';

function bounded({ min, max }: { min: number; max: number }) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

function oneOf<const T extends readonly string[]>(values: T) {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` });
}

const flag = z.boolean({ error: 'must be true or false' });
const channelId = z
  .string({ error: 'must be a channel id written as a string, or null' })
  .nullable()
  .transform((id) => id || null);

const fields = {
  enabled: flag,
  action_type: oneOf(ACTION_TYPES),
  timeout_after_swears: bounded(SETTING_BOUNDS.timeout_after_swears),
  timeout_minutes: bounded(SETTING_BOUNDS.timeout_minutes),
  kick_after_swears: bounded(SETTING_BOUNDS.kick_after_swears),
  log_channel_id: channelId,
  strictness: oneOf(SEVERITIES),
  categories: z
    .array(oneOf(CATEGORIES))
    .transform((chosen) => CATEGORIES.filter((name) => chosen.includes(name))),
  built_in_list: flag,
  log_only: flag,
  strike_expiry: oneOf(STRIKE_EXPIRIES),
  strike_expiry_days: bounded(SETTING_BOUNDS.strike_expiry_days),
  notify_in_channel: flag,
  notify_by_dm: flag,
  scan_nicknames: flag,
  automod_sync: flag,
  export_schedule: oneOf(EXPORT_SCHEDULES),
  export_channel_id: channelId,
} satisfies { [Key in keyof Settings]: z.ZodType<Settings[Key]> };

/** Any subset of the settings. An unknown name is refused, so that a typo does not pass for a save. */
export const settingsPatchSchema = z
  .strictObject(fields)
  .partial()
  .transform(
    (patch): Partial<Settings> =>
      Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined)),
  );
