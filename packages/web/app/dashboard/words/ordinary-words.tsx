import { counted, formatCount, type WordPreview } from '@bleep/core/shared';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Notice } from '../../components/ui/notice';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';

const SHOWN = 12;

const headline = (total: number) => `It would block ${counted(total, 'ordinary word')}`;

export function OrdinaryWords({ preview: { ordinary, ordinary_total: total } }: { preview: WordPreview }) {
  return (
    <p className="text-muted wrap-anywhere">
      {headline(total)}: {ordinary.slice(0, SHOWN).join(', ')}
      {total > SHOWN && '…'}
    </p>
  );
}

/** Each word is a button that puts it on the allow list. */
export function AllowableWords({ preview, name }: { preview: WordPreview; name?: string }) {
  const { ordinary, ordinary_total: total } = preview;
  const { run, busy } = useOperation('addWords', ['Failed to allow words', 'Error allowing words']);
  const allow = (words: string[]) =>
    run({ type: 'allowed', list: name, words }, ({ added }) =>
      toast.success(`Allowed ${counted(added.length, 'word')}`),
    );
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? ordinary : ordinary.slice(0, SHOWN);
  return (
    <Notice tone="warn" title={headline(total)}>
      <div className="my-2 flex flex-wrap gap-1">
        {shown.map((one) => (
          <button
            key={one}
            type="button"
            aria-label={`Allow ${one}`}
            disabled={busy}
            onClick={() => allow([one])}
            className="flex h-7 items-center gap-1 rounded-md border bg-surface px-2 text-[0.8125rem] hover:border-line-strong"
          >
            <Plus className="size-3 text-muted" /> {one}
          </button>
        ))}
        {shown.length < ordinary.length && (
          <button
            type="button"
            onClick={() => setExpanded(true)}
            className="h-7 px-1.5 text-[0.8125rem] underline"
          >
            Show {ordinary.length - shown.length} more
          </button>
        )}
      </div>
      <Button size="sm" busy={busy} onClick={() => allow(shown)}>
        {shown.length === 1 ? 'Allow it' : `Allow these ${formatCount(shown.length)}`}
      </Button>
    </Notice>
  );
}
