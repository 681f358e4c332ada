import type { Severity } from '@profanity/filter-engine';
import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import {
  type Actor,
  CLASH,
  DEFAULT_SETTINGS,
  isMilder,
  isUntouched,
  type LadderStep,
  ladderOfMode,
  mergeSetting,
  type Punishment,
  Refusal,
  type RoleLevel,
  SETTING_KEYS,
  SETTING_LABELS,
  type Settings,
  type SeverityResponse,
} from '../shared';
import { validate } from '../support/validate';
import { editConfig } from './edit';
import { requireNewIds } from './require-ids';
import { settingsPatchSchema } from './settings-schema';
import { readSettings } from './store';

/** Changes to settings. Those to one part of a setting are made under the lock, so that two at once both stand. */
export function createSettingsEditor(context: Context, directory: Directory) {
  const { sql } = context;

  async function change(guildId: string, actor: Actor, patchOf: (settings: Settings) => unknown) {
    const checked = (settings: Settings) => validate(settingsPatchSchema, patchOf(settings));
    const stored = await readSettings(sql, guildId);
    await requireNewIds(directory, guildId, checked(stored), stored);
    return editConfig(context, guildId, {
      actor,
      apply: (current) => ({ ...current, settings: { ...current.settings, ...checked(current.settings) } }),
    });
  }

  return {
    /** `patch` is any subset of the settings, unchecked. */
    updateSettings: (guildId: string, patch: unknown, actor: Actor) => change(guildId, actor, () => patch),

    /** For a form, which may be out of date. `seen` is what it showed for the settings in `patch`. */
    mergeSettings: (guildId: string, seen: Record<string, unknown>, patch: unknown, actor: Actor) =>
      change(guildId, actor, (stored) => {
        const mine = validate(settingsPatchSchema, patch);
        const merged = SETTING_KEYS.filter((key) => key in mine).map(
          (key) => [key, mergeSetting(key, seen[key], mine[key], stored[key])] as const,
        );
        const clashes = merged.flatMap(([key, value]) => (value === CLASH ? `"${SETTING_LABELS[key]}"` : []));
        if (clashes.length)
          throw new Refusal(
            'conflict',
            `Someone else has just changed ${clashes.join(' and ')}. Nothing was saved.`,
          );
        return Object.fromEntries(merged);
      }),

    /** Null takes the channel's or role's own level away. */
    setLevel: (guildId: string, of: 'channel' | 'role', id: string, level: RoleLevel | null, actor: Actor) =>
      change(guildId, actor, (settings) => {
        const { [id]: _, ...others } = settings[`${of}_levels`];
        return { [`${of}_levels`]: level ? { ...others, [id]: level } : others };
      }),

    setResponse: (guildId: string, severity: Severity, given: Partial<SeverityResponse>, actor: Actor) =>
      change(guildId, actor, ({ responses }) => {
        const { message = responses[severity].message, strikes = responses[severity].strikes } = given;
        return { responses: { ...responses, [severity]: { message, strikes } } };
      }),

    /** Adds or replaces the step at so many strikes. A new ladder starts from those steps of the mode that it leaves in force. */
    setLadderStep: (guildId: string, strikes: number, punishment: Punishment, actor: Actor) =>
      change(guildId, actor, (settings) => {
        const isOvertaken = (step: LadderStep) => step.strikes > strikes && !isMilder(punishment, step);
        const steps = settings.ladder ?? ladderOfMode(settings).filter((step) => !isOvertaken(step));
        const others = steps.filter((step) => step.strikes !== strikes);
        return { ladder: [...others, { strikes, ...punishment }].sort((a, b) => a.strikes - b.strikes) };
      }),

    /** With its last step the ladder goes, and the mode applies again. */
    removeLadderStep: (guildId: string, strikes: number, actor: Actor) =>
      change(guildId, actor, ({ ladder }) => {
        if (!ladder?.some((step) => step.strikes === strikes))
          throw new Refusal('not_found', `The ladder has no step at strike ${strikes}.`);
        return { ladder: ladder.length > 1 ? ladder.filter((step) => step.strikes !== strikes) : null };
      }),

    /** Whether the server is new, and has neither chosen a setting nor turned the presets down. */
    async offersPresets(guildId: string): Promise<boolean> {
      const [row] = await sql<{ settings: Partial<Settings> }[]>`
        select settings from guilds where id = ${guildId} and offer_presets`;
      return row !== undefined && isUntouched({ ...DEFAULT_SETTINGS, ...row.settings });
    },

    async declinePresets(guildId: string): Promise<void> {
      await sql`update guilds set offer_presets = false where id = ${guildId}`;
    },
  };
}
