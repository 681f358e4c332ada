import type { DashboardRight } from '@bleep/core';

export const TABS = ['overview', 'words', 'logs', 'appeals', 'channels', 'roles', 'settings'] as const;
export type Tab = (typeof TABS)[number];

export const TABS_FOR: Record<DashboardRight, readonly Tab[]> = {
  manager: TABS,
  moderator: ['overview', 'logs', 'appeals'],
};

export const TAB_LABELS: Record<Tab, string> = {
  overview: 'Overview',
  words: 'Words',
  logs: 'Logs',
  appeals: 'Appeals',
  channels: 'Channels',
  roles: 'Roles',
  settings: 'Settings',
};

/** `value` if it is one of `choices`. An address that was edited by hand falls back instead of failing. */
export function oneOf<T extends string>(choices: readonly T[], value: string | null): T | undefined {
  return choices.find((choice) => choice === value);
}

export function tabOf(params: URLSearchParams): Tab {
  return oneOf(TABS, params.get('tab')) ?? 'overview';
}

export function dashboardUrl(
  guild: string,
  tab: Tab = 'overview',
  params: Record<string, string> = {},
): string {
  return `/dashboard?${new URLSearchParams({ guild, ...(tab !== 'overview' && { tab }), ...params })}`;
}
