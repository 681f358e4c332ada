import { type ImportPreview, isSnowflake } from '@bleep/core/shared';
import { useRevalidator } from '@remix-run/react';
import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Input } from '../../components/ui/input';
import { toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { useErase } from '../logs/use-erase';
import { download } from '../parts/download';
import { FileDrop } from '../parts/file-drop';
import { useUpload } from '../parts/upload';
import { useUndo } from '../parts/use-undo';
import { configExportUrl, configImportUrl } from '../urls';
import { BackupsPanel } from './backups-panel';
import { PreviewDialog } from './preview-dialog';
import { SettingsHeader } from './settings-header';

function TransferPanel({ view }: { view: ViewOf<'data'> }) {
  const { guild, loadedAt } = useDashboard();
  const { upload, busy: uploading } = useUpload<ImportPreview & { undo_id: string | null }>(
    'Failed to import',
  );
  const { announce } = useUndo();
  const { revalidate } = useRevalidator();
  const [chosen, setChosen] = useState<{ file: File; omit: string[]; preview: ImportPreview }>();
  // As with an action, the import is done once the page shows it: until then the top backup is an older one.
  const [stored, setStored] = useState<{ at: number; historyId: string | null }>();
  const busy = uploading || stored !== undefined;
  useEffect(() => {
    if (!stored || loadedAt < stored.at) return;
    setStored(undefined);
    setChosen(undefined);
    announce('Configuration imported', stored.historyId);
  });

  async function look(file: File, omit: string[] = []) {
    const preview = await upload(configImportUrl(guild.id, 'preview', omit), file);
    if (preview) setChosen({ file, omit, preview });
  }

  async function apply(file: File, omit: string[], previewId: string) {
    const applied = await upload(configImportUrl(guild.id, 'import', omit, previewId), file);
    // Someone may have changed the configuration since the preview.
    if (!applied) return look(file, omit);
    setStored({ at: performance.now(), historyId: applied.undo_id });
    revalidate();
  }

  return (
    <Panel
      title="Export and Import"
      description="Settings, words and bypasses in one file"
      actions={
        <Button onClick={() => download(configExportUrl(guild.id), 'Failed to export the configuration')}>
          <Download /> Export
        </Button>
      }
    >
      <FileDrop
        label="Choose a .json file to import, or drop it here"
        hint={busy ? 'Reading the file...' : 'You see what would change before anything does'}
        accept=".json,application/json"
        busy={busy}
        onFile={look}
      />
      {chosen && (
        <PreviewDialog
          title={`Import ${chosen.file.name}`}
          preview={chosen.preview}
          view={view}
          busy={busy}
          onClose={() => setChosen(undefined)}
          onLeaveOut={(entries) => look(chosen.file, [...chosen.omit, ...entries])}
          onApply={(previewId) => apply(chosen.file, chosen.omit, previewId)}
        />
      )}
    </Panel>
  );
}

function ErasePanel() {
  const [typed, setTyped] = useState('');
  const { erase, busy } = useErase();
  // A mention pasted from Discord holds the id too.
  const id = typed.trim().replace(/^<@!?(\d+)>$/, '$1');
  return (
    <Panel
      title="Erase a Member's Data"
      description="Removes their log entries and strikes in this server, for good"
    >
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (isSnowflake(id)) void erase(id, `user ${id}`, () => setTyped(''));
          else toast.error('A user ID is a number of 17 to 20 digits');
        }}
      >
        <Input
          aria-label="User ID"
          placeholder="User ID"
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="danger" busy={busy} disabled={!id}>
          Erase
        </Button>
      </form>
      <p className="mt-2 text-xs/5 text-muted">
        The ID is in the details of any of their entries in Logs, or under Copy User ID in Discord's Developer
        Mode.
      </p>
    </Panel>
  );
}

export function DataSection({ view }: { view: ViewOf<'data'> }) {
  return (
    <>
      <SettingsHeader section="data" />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <BackupsPanel view={view} />
        <div className="min-w-0 space-y-4">
          <TransferPanel view={view} />
          <ErasePanel />
        </div>
      </div>
    </>
  );
}
