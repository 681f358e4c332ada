import { formatCount, parseWordFile, type WordList, without } from '@bleep/core/shared';
import { useEffect, useState } from 'react';
import { Panel } from '../../components/ui/card';
import { toast } from '../../components/ui/toast';
import { useIntent } from '../data/use-intent';
import { FileDrop } from '../parts/file-drop';

const DONE_SHOWN_MS = 1_500;
const STAGES = { sending: 50, reloading: 90, done: 100 };

export function ImportWords({ list, existing }: { list: WordList; existing: string[] }) {
  const { run, busy, reloading } = useIntent('addWords', ['Failed to add words', 'Error processing file']);
  const [done, setDone] = useState(false);
  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(setDone, DONE_SHOWN_MS, false);
    return () => clearTimeout(timer);
  }, [done]);

  function take(name: string, bytes: Uint8Array) {
    const words = without(parseWordFile(name, bytes), existing);
    if (!words.length) return void toast.error('No new valid words found in the file');
    run({ list, words }, (added) => {
      setDone(true);
      toast.success(`Successfully added ${formatCount(added)} words from file!`);
    });
  }

  const percent = reloading ? STAGES.reloading : busy ? STAGES.sending : done && STAGES.done;
  return (
    <Panel title="Bulk Import">
      <FileDrop
        label="Choose a .txt file, or drop it here"
        hint="One word a line, or separated by commas"
        accept=".txt,text/plain"
        busy={busy}
        onFile={take}
      />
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
