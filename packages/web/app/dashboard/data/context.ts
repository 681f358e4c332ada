import { createContext, useContext } from 'react';
import type { Dashboard } from './load.server';

export const DashboardContext = createContext<Dashboard | undefined>(undefined);

export function useDashboard(): Dashboard {
  const dashboard = useContext(DashboardContext);
  if (!dashboard) throw new Error('useDashboard needs a DashboardContext above it.');
  return dashboard;
}
