import { createContext, useContext } from 'react';
import { dashboardUrl, type Tab } from '../tabs';
import type { Dashboard } from './use-shown';

export const DashboardContext = createContext<Dashboard | undefined>(undefined);

export function useDashboard(): Dashboard {
  const dashboard = useContext(DashboardContext);
  if (!dashboard) throw new Error('useDashboard needs a DashboardContext above it.');
  return dashboard;
}

/** Addresses within the server that is shown. */
export function useTabUrl() {
  const { guild } = useDashboard();
  return (tab: Tab, params?: Record<string, string>) => dashboardUrl(guild.id, tab, params);
}

/** For what a moderator is not offered. The server refuses it regardless. */
export const useIsManager = () => useDashboard().guild.access === 'manager';
