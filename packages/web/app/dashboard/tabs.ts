import type { DashboardRight } from '@bleep/core';

export const TABS = ['overview', 'words', 'logs', 'review', 'channels', 'roles', 'settings'] as const;
export type Tab = (typeof TABS)[number];

export const TABS_FOR: Record<DashboardRight, readonly Tab[]> = {
  manager: TABS,
  moderator: ['overview', 'logs', 'review'],
};

export const TAB_LABELS: Record<Tab, string> = {
  overview: 'Overview',
  words: 'Words',
  logs: 'Logs',
  review: 'Review',
  channels: 'Channels',
  roles: 'Roles',
  settings: 'Settings',
};

/** `value` if it is one of `choices`. An address that was edited by hand falls back instead of failing. */
export function oneOf<T extends string>(choices: readonly T[], value: string | null): T | undefined {
  return choices.find((choice) => choice === value);
}

export function tabOf(params: URLSearchParams): Tab {
  const name = params.get('tab');
  // Appeals are in Review, and links to them are still about.
  return name === 'appeals' ? 'review' : (oneOf(TABS, name) ?? 'overview');
}

export function dashboardUrl(
  guild: string,
  tab: Tab = 'overview',
  params: Record<string, string> = {},
): string {
  return `/dashboard?${new URLSearchParams({ guild, ...(tab !== 'overview' && { tab }), ...params })}`;
}
