import { compileRules } from '../rules/compile';
import {
  DEFAULT_SETTINGS,
  EVERYWHERE,
  type GuildConfig,
  type NamedList,
  newList,
  noEntries,
  type Settings,
} from '../shared';

export const configWith = (
  lists: Partial<GuildConfig> = {},
  settings: Partial<Settings> = {},
): GuildConfig => ({
  ...noEntries(),
  bypass_channels: [],
  bypass_roles: [],
  word_severities: {},
  pattern_severities: {},
  lists: [],
  ...lists,
  settings: { ...DEFAULT_SETTINGS, ...settings },
});

export const rulesWith = (...given: Parameters<typeof configWith>) => compileRules(configWith(...given));

export const listWith = (name: string, parts: Partial<NamedList> = {}): NamedList => ({
  ...newList([], { name, ...EVERYWHERE }),
  ...parts,
});
