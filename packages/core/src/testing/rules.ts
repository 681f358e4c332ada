import { compileRules } from '../rules/compile';
import { DEFAULT_SETTINGS, type GuildConfig, noEntries, type Settings } from '../shared';

export const configWith = (
  lists: Partial<GuildConfig> = {},
  settings: Partial<Settings> = {},
): GuildConfig => ({
  ...noEntries(),
  bypass_channels: [],
  bypass_roles: [],
  word_severities: {},
  pattern_severities: {},
  ...lists,
  settings: { ...DEFAULT_SETTINGS, ...settings },
});

export const rulesWith = (...given: Parameters<typeof configWith>) => compileRules(configWith(...given));
