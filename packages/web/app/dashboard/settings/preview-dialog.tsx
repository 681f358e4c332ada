import { counted, type ImportPreview, isHarmful, summarise } from '@bleep/core/shared';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Notice } from '../../components/ui/notice';
import type { ViewOf } from '../data/views.server';
import { MissingPermissions } from '../parts/missing-permissions';
import { ImpactReport } from '../words/impact-report';
import { ChangeList } from './change-list';

interface PreviewDialogProps {
  title: string;
  preview: ImportPreview;
  view: ViewOf<'data'>;
  busy: boolean;
  onLeaveOut(entries: string[]): void;
  onApply(previewId: string): void;
  onClose(): void;
}

/** What an import or a restore would change, before it does. */
export function PreviewDialog({
  title,
  preview,
  view,
  busy,
  onLeaveOut,
  onApply,
  onClose,
}: PreviewDialogProps) {
  const { changes, missing, repaired } = preview;
  const { names, settings, botPermissions } = view;
  const changed = changes.flatMap((change) => (change.kind === 'setting' ? [[change.key, change.to]] : []));
  return (
    <Dialog
      wide
      title={title}
      description={
        changes.length
          ? 'Your present configuration is backed up first. Then all of this is applied, or none of it.'
          : 'Nothing would change: this server already has that configuration.'
      }
      onClose={onClose}
    >
      <div className="space-y-3">
        {changes.length > 0 && (
          <div className="rounded-lg border bg-page p-3.5">
            <ChangeList changes={changes} names={names} />
          </div>
        )}
        <ImpactReport impact={preview} busy={busy} onLeaveOut={onLeaveOut} />
        {missing.length > 0 && (
          <Notice tone="warn" title="Left out, because this server lacks them">
            {summarise(missing.map(({ kind, id }) => `${kind} ${id}`))}
          </Notice>
        )}
        {repaired.length > 0 && (
          <Notice tone="info" title={`${counted(repaired.length, 'rounded id')} repaired`}>
            {summarise(repaired.map(({ from, to }) => `${from} → ${names?.[to] ?? to}`))}
          </Notice>
        )}
        <MissingPermissions
          settings={{ ...settings, ...Object.fromEntries(changed) }}
          botPermissions={botPermissions}
        />
      </div>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        {changes.length > 0 && (
          <Button
            variant={isHarmful(preview) ? 'danger' : 'primary'}
            busy={busy}
            onClick={() => onApply(preview.preview_id)}
          >
            Apply {counted(changes.length, 'change')}
            {isHarmful(preview) && ' anyway'}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
