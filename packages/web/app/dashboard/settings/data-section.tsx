import { decodeFile, type ImportPreview, isSnowflake } from '@bleep/core/shared';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Input } from '../../components/ui/input';
import { toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import { useIntent } from '../data/use-intent';
import type { ViewOf } from '../data/views.server';
import { useErase } from '../logs/use-erase';
import { download } from '../parts/download';
import { FileDrop } from '../parts/file-drop';
import { configExportUrl } from '../urls';
import { BackupsPanel } from './backups-panel';
import type { Names } from './change-list';
import { PreviewDialog } from './preview-dialog';
import { SettingsHeader } from './settings-header';

const IMPORT_FAILURE = ['Failed to import', 'Error processing file'] as const;

function TransferPanel({ names }: { names: Names }) {
  const { guild } = useDashboard();
  const look = useIntent('previewImport', IMPORT_FAILURE);
  const apply = useIntent('importConfig', IMPORT_FAILURE);
  const [file, setFile] = useState<{ name: string; text: string; preview: ImportPreview }>();
  const close = () => setFile(undefined);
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
        hint={look.busy ? 'Reading the file...' : 'You see what would change before anything does'}
        accept=".json,application/json"
        busy={look.busy}
        onFile={(name, bytes) => {
          const text = decodeFile(bytes);
          look.run({ text }, (preview) => setFile({ name, text, preview }));
        }}
      />
      {file && (
        <PreviewDialog
          title={`Import ${file.name}`}
          preview={file.preview}
          names={names}
          busy={apply.busy}
          onClose={close}
          onApply={() =>
            apply.run({ text: file.text }, () => {
              close();
              toast.success('Configuration imported');
            })
          }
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
          <TransferPanel names={view.names} />
          <ErasePanel />
        </div>
      </div>
    </>
  );
}
