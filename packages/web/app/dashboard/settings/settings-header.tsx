import { FilterBadge } from '../parts/filter-badge';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';
import { tabUrl } from '../tabs';

export function SettingsHeader({ section }: { section: 'settings' | 'data' | 'history' }) {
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
