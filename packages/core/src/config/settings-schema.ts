import { z } from 'zod';
import { LEVELS, mapSettings, type Settings } from '../shared';

export const severitySchema = z.enum(LEVELS, { error: `must be one of ${LEVELS.join(', ')}` });

/** Any subset of the settings. An unknown name is refused, so that a typo does not pass for a save. */
export const settingsPatchSchema = z
  .strictObject(mapSettings((setting) => setting.schema(z)))
  .partial()
  .transform(
    (patch): Partial<Settings> =>
      Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined)),
  );
