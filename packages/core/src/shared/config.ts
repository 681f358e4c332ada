import type { Grades } from './grades';
import type { NamedList } from './named-lists';
import type { Settings } from './settings';

export const LIST_LABELS = {
  custom_words: 'Blocked words',
  allowed_words: 'Allowed words',
  patterns: 'Patterns',
  bypass_channels: 'Exempt channels',
  bypass_roles: 'Bypass roles',
} as const;

export type ListName = keyof typeof LIST_LABELS;
export const LIST_NAMES = Object.keys(LIST_LABELS) as ListName[];

/** All that an admin sets for a server. Its own words and patterns are the main list. */
export interface GuildConfig extends Record<ListName, string[]>, Grades {
  settings: Settings;
  lists: NamedList[];
}

/** Who is asking. Core decides from this what they may do and see. */
export interface Actor {
  id: string;
  name: string;
  via: 'chat' | 'web';
  /** In the server as a whole. The owner has Administrator. */
  permissions: bigint;
  roleIds: readonly string[];
  /** Discord could not say. A role can hide a channel as well as show one, so they are shown none. */
  hasUnknownRoles?: boolean;
}

export interface ConfigBackup {
  id: string;
  reason: 'import' | 'restore' | 'clear' | 'repair' | 'manual' | 'removal';
  created_at: string;
  expires_at: string;
}
