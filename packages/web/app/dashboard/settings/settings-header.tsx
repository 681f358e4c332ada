import { useTabUrl } from '../data/context';
import { FilterBadge } from '../parts/filter-badge';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';

export function SettingsHeader({ section }: { section: 'settings' | 'data' | 'history' }) {
  const tabUrl = useTabUrl();
  return (
    <PageHeader
      title="Bot Settings"
      subtitle="Configure how the filter moderates your server"
      badges={<FilterBadge />}
    >
      <Segments
        label="Settings sections"
        items={[
          { to: tabUrl('settings'), label: 'General', current: section === 'settings' },
          {
            to: tabUrl('settings', { section: 'data' }),
            label: 'Backups & data',
            current: section === 'data',
          },
          {
            to: tabUrl('settings', { section: 'history' }),
            label: 'History',
            current: section === 'history',
          },
        ]}
      />
    </PageHeader>
  );
}
