import { CloudOff, Lock } from 'lucide-react';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { ChannelsTab } from '../bypass/channels-tab';
import { RolesTab } from '../bypass/roles-tab';
import { useDashboard } from '../data/context';
import { LogsTab } from '../logs/logs-tab';
import { MemberPage } from '../members/member-page';
import { StrangerPage } from '../members/stranger-page';
import { OverviewTab } from '../overview/overview-tab';
import { RefreshButton } from '../parts/refresh-button';
import { ReviewTab } from '../review/review-tab';
import { DataSection } from '../settings/data-section';
import { HistorySection } from '../settings/history-section';
import { SettingsTab } from '../settings/settings-tab';
import { TAB_LABELS } from '../tabs';
import { WordsTab } from '../words/words-tab';

export function OpenTab() {
  const { view, tab, error } = useDashboard();
  switch (view?.name) {
    case 'overview':
      return <OverviewTab view={view} />;
    case 'words':
      return <WordsTab view={view} />;
    case 'logs':
      return <LogsTab view={view} />;
    case 'member':
      return <MemberPage key={view.member.id} view={view} />;
    case 'stranger':
      return <StrangerPage />;
    case 'review':
      return <ReviewTab key={view.kind} view={view} />;
    case 'channels':
      return <ChannelsTab view={view} />;
    case 'roles':
      return <RolesTab view={view} />;
    case 'settings':
      return <SettingsTab view={view} />;
    case 'data':
      return <DataSection view={view} />;
    case 'history':
      return <HistorySection view={view} />;
    case 'closed':
      return (
        <Card>
          <h1 className="sr-only">{TAB_LABELS[tab]}</h1>
          <EmptyState icon={Lock} title={`${TAB_LABELS[tab]} is for admins`}>
            It needs the Manage Server permission. As a moderator you can open Overview, Logs and Review.
          </EmptyState>
        </Card>
      );
    default:
      return (
        <Card role="alert">
          <h1 className="sr-only">{TAB_LABELS[tab]}</h1>
          <EmptyState
            icon={CloudOff}
            title={`Error Loading ${TAB_LABELS[tab]}`}
            action={<RefreshButton variant="primary">Try Again</RefreshButton>}
          >
            {error}
          </EmptyState>
        </Card>
      );
  }
}
