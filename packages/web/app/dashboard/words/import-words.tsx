import {
  countEntries,
  describeEntries,
  type ListPreview,
  type Split,
  type WordList,
} from '@bleep/core/shared';
import { useEffect, useState } from 'react';
import { Panel } from '../../components/ui/card';
import { toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import { useOperation } from '../data/use-operation';
import { FileDrop } from '../parts/file-drop';
import { useUpload } from '../parts/upload';
import type { Announce } from '../parts/use-undo';
import { wordPreviewUrl } from '../urls';
import { ReviewDialog } from './review-dialog';

const DONE_SHOWN_MS = 1_500;
const STAGES = { reading: 50, storing: 90, done: 100 };

export function ImportWords({ list, name, announce }: { list: WordList; name?: string; announce: Announce }) {
  const { guild } = useDashboard();
  const reader = useUpload<ListPreview>('Failed to add words');
  const { run, busy } = useOperation('importLists', ['Failed to add words', 'Error processing file']);
  const [review, setReview] = useState<{ file: File; preview: ListPreview }>();
  const [done, setDone] = useState(false);
  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(setDone, DONE_SHOWN_MS, false);
    return () => clearTimeout(timer);
  }, [done]);

  async function read(file: File, split?: Split) {
    const preview = await reader.upload(wordPreviewUrl(guild.id, list, name, split), file);
    if (!preview) return;
    const isNew = countEntries(preview.entries) > preview.existing.length;
    if (isNew || preview.skipped_total || preview.loosening.length || preview.ambiguous || split)
      setReview({ file, preview });
    else toast.error('No new valid words found in the file');
  }

  const canSplit = ({ layout, split, entries }: ListPreview) =>
    list !== 'patterns' &&
    layout === 'text' &&
    (split === 'words' || Object.values(entries).some((some) => some.some((one) => one.includes(' '))));

  const percent = reader.busy ? STAGES.reading : busy ? STAGES.storing : done && STAGES.done;
  return (
    <Panel title="Bulk Import">
      <FileDrop
        label="Choose a file, or drop it here"
        hint={`${list === 'patterns' ? 'One pattern a line, or JSON' : 'Text, CSV, TSV or JSON'}. You see it before it applies`}
        busy={reader.busy || busy}
        onFile={read}
      />
      {review && (
        <ReviewDialog
          key={review.preview.split}
          title={`Import ${review.file.name}`}
          preview={review.preview}
          busy={reader.busy || busy}
          onSplit={canSplit(review.preview) ? (split) => read(review.file, split) : undefined}
          onClose={() => setReview(undefined)}
          onApply={(additions) =>
            run({ additions }, ({ added, historyId }) => {
              setReview(undefined);
              setDone(true);
              announce(`Successfully added ${describeEntries(added)} from file!`, historyId);
            })
          }
        />
      )}
      {percent && (
        <div
          role="progressbar"
          aria-label="Import"
          aria-valuenow={percent}
          className="mt-3 flex items-center gap-3 text-xs font-medium tabular-nums"
        >
          <div className="h-1.5 flex-1 rounded-full bg-sunken">
            <div
              className="h-full rounded-full bg-accent transition-[width]"
              style={{ width: `${percent}%` }}
            />
          </div>
          {percent}%
        </div>
      )}
    </Panel>
  );
}
