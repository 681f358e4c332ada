export const TABS = ['overview', 'words', 'logs', 'channels', 'roles', 'settings'] as const;
export type Tab = (typeof TABS)[number];

export const TAB_LABELS: Record<Tab, string> = {
  overview: 'Overview',
  words: 'Words',
  logs: 'Logs',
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

export function tabUrl(tab: Tab, params: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(tab === 'overview' ? params : { tab, ...params }));
  return query ? `/dashboard?${query}` : '/dashboard';
}
