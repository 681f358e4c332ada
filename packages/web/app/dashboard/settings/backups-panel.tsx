import { type ConfigBackup, type ImportPreview, RETENTION } from '@bleep/core/shared';
import { Archive, Download } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import { showFailure, useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { download } from '../parts/download';
import { Time } from '../parts/time';
import { useUndo } from '../parts/use-undo';
import { backupUrl } from '../urls';
import { PreviewDialog } from './preview-dialog';

const REASONS: Record<ConfigBackup['reason'], string> = {
  manual: 'Made on request',
  import: 'Before an import',
  restore: 'Before a restore',
  clear: 'Before a word list was cleared',
  repair: 'Before a word list was repaired',
  removal: 'When the bot was removed',
};

const RESTORE_FAILURE = ['Failed to restore the backup', 'Error restoring the backup'] as const;

export function BackupsPanel({ view }: { view: ViewOf<'data'> }) {
  const { backups } = view;
  const { guild } = useDashboard();
  const backUp = useOperation('backUp', ['Failed to back up', 'Error backing up']);
  const look = useOperation('previewBackup', RESTORE_FAILURE);
  const [chosen, setChosen] = useState<{ id: string; omit: string[]; preview?: ImportPreview }>();
  const { announce } = useUndo();
  const lookAt = (id: string, omit: string[]) =>
    look.run({ id, omit }, (preview) => setChosen({ id, omit, preview }));
  const restore = useOperation('restoreBackup', (reason) => {
    showFailure(RESTORE_FAILURE, reason);
    // Someone may have changed the configuration since the preview.
    if (chosen && reason !== null) lookAt(chosen.id, chosen.omit);
  });
  const close = () => setChosen(undefined);

  return (
    <Panel
      flush
      title="Backups"
      description={`Encrypted, and kept for ${RETENTION.backupDays} days`}
      actions={
        <Button
          busy={backUp.busy}
          onClick={() => backUp.run({}, () => toast.success('Configuration backed up'))}
        >
          <Archive /> Back up now
        </Button>
      }
    >
      {backups.length ? (
        <ul className="max-h-[32rem] divide-y overflow-y-auto">
          {backups.map(({ id, reason, created_at, expires_at }) => (
            <li key={id} className="flex items-center gap-1 py-3 pr-2 pl-4 sm:pr-3 sm:pl-5">
              <div className="min-w-0 flex-1">
                <Time iso={created_at} className="text-sm font-medium tabular-nums" />
                <p className="text-xs text-muted">
                  {REASONS[reason]} · kept until <Time iso={expires_at} pattern="MMM dd" />
                </p>
              </div>
              <Button
                size="sm"
                busy={look.busy && chosen?.id === id}
                onClick={() => {
                  setChosen({ id, omit: [] });
                  lookAt(id, []);
                }}
              >
                Restore
              </Button>
              <IconButton
                label="Download backup"
                onClick={() => download(backupUrl(guild.id, id), 'Failed to download the backup')}
              >
                <Download />
              </IconButton>
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState icon={Archive} title="No backups yet">
          One is taken for you before each import, restore, repair or Clear All.
        </EmptyState>
      )}
      {chosen?.preview && (
        <PreviewDialog
          title="Restore this backup"
          preview={chosen.preview}
          view={view}
          busy={restore.busy || look.busy}
          onLeaveOut={(entries) => lookAt(chosen.id, [...chosen.omit, ...entries])}
          onClose={close}
          onApply={(preview_id) =>
            restore.run({ id: chosen.id, omit: chosen.omit, preview_id }, ({ undo_id }) => {
              close();
              announce('Backup restored', undo_id);
            })
          }
        />
      )}
    </Panel>
  );
}
