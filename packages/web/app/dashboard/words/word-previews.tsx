import { counted, formatCount, type WordPreview } from '@bleep/core/shared';
import { Check, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Notice } from '../../components/ui/notice';
import { Spinner } from '../../components/ui/spinner';
import { toast } from '../../components/ui/toast';
import { useIntent } from '../data/use-intent';
import { WordBars } from '../parts/word-bars';

const PAUSE_MS = 350;
const HARMLESS_SHOWN = 3;
const RISKY_SHOWN = 10;
const CHIPS = 12;

function Preview({ preview, allowed }: { preview: WordPreview; allowed: string[] }) {
  const { word, disguises, ordinary, ordinary_total: total } = preview;
  const { run, busy } = useIntent('addWords', ['Failed to allow words', 'Error allowing words']);
  const allow = (words: string[]) =>
    run({ list: 'allowed', words }, (added) => toast.success(`Allowed ${counted(added, 'word')}`));
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? ordinary : ordinary.slice(0, CHIPS);
  return (
    <li className="space-y-2 text-sm">
      <WordBars words={[word]} />
      {allowed.includes(word) && (
        <Notice tone="warn" title="It is on the allow list, which wins. Remove it there to block it." />
      )}
      {disguises.length > 0 && (
        <p className="flex flex-wrap items-center gap-1">
          <span className="mr-1 text-muted">Also catches</span>
          {disguises.map((disguise) => (
            <bdi key={disguise} className="max-w-full truncate rounded-sm bg-sunken px-1.5 py-0.5">
              {disguise}
            </bdi>
          ))}
        </p>
      )}
      {total ? (
        <Notice tone="warn" title={`It would block ${counted(total, 'ordinary word')}`}>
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
      ) : (
        <p className="flex items-center gap-1.5 text-good">
          <Check className="size-4" /> Blocks no other ordinary English word
        </p>
      )}
    </li>
  );
}

/** What the entries being typed would catch, and what they would cost. */
export function WordPreviews({ words, allowed }: { words: string[]; allowed: string[] }) {
  const [previews, setPreviews] = useState<WordPreview[] | string>();
  const { run, busy } = useIntent('previewWords', (reason) =>
    setPreviews(reason ?? 'The preview could not be loaded.'),
  );
  const key = words.join('\n');
  // biome-ignore lint/correctness/useExhaustiveDependencies: allowing a word changes the server's answer
  useEffect(() => {
    const timer = setTimeout(() => run({ words: key.split('\n') }, setPreviews), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key, allowed.length, run]);

  const all = Array.isArray(previews) ? previews : [];
  const risky = all.filter((one) => one.ordinary_total).sort((a, b) => b.ordinary_total - a.ordinary_total);
  const shown = [
    ...risky.slice(0, RISKY_SHOWN),
    ...all.filter((one) => !one.ordinary_total).slice(0, HARMLESS_SHOWN),
  ];
  return (
    <section aria-label="Preview" aria-live="polite" className="mt-4 border-t pt-4">
      <h3 className="eyebrow mb-3 flex items-center gap-2">
        Preview {(busy || !previews) && <Spinner className="size-3" />}
      </h3>
      {typeof previews === 'string' && <p className="text-sm text-bad">{previews}</p>}
      <ul className="space-y-4">
        {shown.map((preview) => (
          <Preview key={preview.word} preview={preview} allowed={allowed} />
        ))}
      </ul>
      {all.length > shown.length && (
        <p className="mt-3 text-sm text-muted">
          And {formatCount(all.length - shown.length)} more, of which{' '}
          {formatCount(Math.max(0, risky.length - RISKY_SHOWN))} would block ordinary words.
        </p>
      )}
    </section>
  );
}
