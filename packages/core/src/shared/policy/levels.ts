import type { Category, Severity } from '@profanity/filter-engine';

/** A level is the mildest severity that is filtered, so the first is the strictest. */
export const LEVELS = ['mild', 'strong', 'severe'] as const satisfies Severity[];

/** No level lets "kill yourself" pass, though it is only strong. */
export const ALWAYS_FILTERED = ['harm'] as const satisfies Category[];

export type RoleLevel = Severity | 'off';

export const LEVEL_NAMES: Record<RoleLevel, string> = {
  mild: 'Strict',
  strong: 'Standard',
  severe: 'Relaxed',
  off: 'Off',
};

export const LEVEL_LABELS: Record<Severity, string> = {
  mild: 'Strict: mild words too',
  strong: 'Standard: swearing and slurs',
  severe: 'Relaxed: slurs and urging self-harm',
};

export const SEVERITY_LABELS: Record<Severity, string> = {
  mild: 'Mild words',
  strong: 'Strong words',
  severe: 'Severe words',
};

export const isAbove = (a: Severity, b: Severity) => LEVELS.indexOf(a) > LEVELS.indexOf(b);

/** The level in force, and what set it. */
export type Level = { severity: Severity } & (
  | { source: 'server' }
  | { source: 'channel' | 'role'; id: string }
);

interface Levels {
  strictness: Severity;
  channel_levels: Record<string, Severity>;
  role_levels: Record<string, RoleLevel>;
}

/** The nearest place's level, unless a role's is looser. `channelIds` runs upwards: thread, channel, category. */
export function findLevel(
  settings: Levels,
  channelIds: readonly string[],
  roleIds: readonly string[] = [],
): Level {
  let level: Level = { severity: settings.strictness, source: 'server' };
  for (const id of channelIds) {
    const severity = settings.channel_levels[id];
    if (!severity) continue;
    level = { severity, source: 'channel', id };
    break;
  }
  for (const id of roleIds) {
    const severity = settings.role_levels[id];
    if (severity && severity !== 'off' && isAbove(severity, level.severity))
      level = { severity, source: 'role', id };
  }
  return level;
}

/** Every level that can be in force somewhere, the strictest first. */
export function levelsInUse({ strictness, channel_levels, role_levels }: Levels): Severity[] {
  const places = [strictness, ...Object.values(channel_levels)];
  const roles = Object.values(role_levels);
  return LEVELS.filter(
    (level) => places.includes(level) || (roles.includes(level) && places.some((one) => isAbove(level, one))),
  );
}

/** The severities that a match can have. An admin's ungraded words count as strong, whatever the level. */
export const severitiesInUse = (settings: Levels): Severity[] =>
  LEVELS.slice(levelsInUse(settings).includes('mild') ? 0 : 1);

/** A channel's id, then those of the places that hold it. */
export function lineageIn(
  channels: readonly { id: string; parent_id: string | null }[],
  id: string | null,
): string[] {
  return id ? [id, ...lineageIn(channels, channels.find((one) => one.id === id)?.parent_id ?? null)] : [];
}
