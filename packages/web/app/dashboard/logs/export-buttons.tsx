import type { ExportFormat } from '@bleep/core';
import { ChevronDown, Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { download } from '../parts/download';
import { Menu } from '../parts/menu';
import { logExportUrl } from '../urls';
import { filterParams, withTimes } from './query';

/** Exports every row that passes the filter, not only this page. */
export function ExportButtons({ view }: { view: ViewOf<'logs'> }) {
  const { guild, timeZone } = useDashboard();
  const [busy, setBusy] = useState(false);
  async function save(format: ExportFormat) {
    if (!view.total) return void toast.error('No logs available to export');
    setBusy(true);
    const query = new URLSearchParams({
      ...filterParams(withTimes(view.filter, timeZone)),
      format,
      tz: timeZone,
    });
    await download(logExportUrl(guild.id, query), 'Failed to export logs');
    setBusy(false);
  }
  return (
    <div className="flex">
      <Button busy={busy} className="rounded-r-none" onClick={() => save('csv')}>
        <Download /> Export CSV
      </Button>
      <Menu
        trigger={
          <Button size="icon" aria-label="Other export formats" className="-ml-px h-10 rounded-l-none">
            <ChevronDown />
          </Button>
        }
        items={[
          {
            label: 'Detailed CSV',
            hint: 'Adds ids, strike count, severity and context',
            onSelect: () => save('detailed-csv'),
          },
          {
            label: 'JSON',
            hint: 'The same details and the spellings, for programs',
            onSelect: () => save('json'),
          },
        ]}
      />
    </div>
  );
}
