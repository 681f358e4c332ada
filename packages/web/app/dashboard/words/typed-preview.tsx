import { additionsOf, type ListPreview, type Split, summarise, type WordList } from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { useEffect, useState } from 'react';
import { Notice } from '../../components/ui/notice';
import { Spinner } from '../../components/ui/spinner';
import { useOperation } from '../data/use-operation';
import { WordBars } from '../parts/word-bars';
import { TryOnChat } from '../replay/try-on-chat';
import { ImpactReport } from './impact-report';
import { ReadingReport } from './reading-report';

const PAUSE_MS = 350;
const ENTRIES_SHOWN = 12;

export interface Typed {
  text: string;
  split?: Split;
  /** Entries that the admin left out. */
  omit: string[];
}

interface TypedPreviewProps {
  list: WordList;
  name?: string;
  severity?: Severity;
  typed: Typed;
  allowedCount: number;
  onChange(typed: Typed): void;
}

/** How the text being typed is read, what it would catch, and what it would cost. */
export function TypedPreview({ list, name, severity, typed, allowedCount, onChange }: TypedPreviewProps) {
  const [answer, setAnswer] = useState<ListPreview | string>();
  const { run, busy } = useOperation('readTyped', (reason) =>
    setAnswer(reason ?? 'The preview could not be loaded.'),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: allowing a word changes the server's answer
  useEffect(() => {
    const timer = setTimeout(() => run({ list, name, ...typed }, setAnswer), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [list, name, typed, allowedCount, run]);

  const leaveOut = (some: string[]) => onChange({ ...typed, omit: [...new Set([...typed.omit, ...some])] });
  const preview = typeof answer === 'object' ? answer : undefined;
  return (
    <section aria-label="Preview" aria-live="polite" className="mt-4 space-y-3 border-t pt-4">
      <h3 className="eyebrow flex items-center gap-2">
        Preview {(busy || !answer) && <Spinner className="size-3" />}
      </h3>
      {typeof answer === 'string' && <p className="text-sm text-bad wrap-anywhere">{answer}</p>}
      {preview && (
        <>
          <ReadingReport
            reading={preview}
            onSplit={preview.ambiguous ? (split) => onChange({ ...typed, split, omit: [] }) : undefined}
          />
          <WordBars words={Object.values(preview.entries).flat()} max={ENTRIES_SHOWN} className="text-sm" />
          {typed.omit.length > 0 && (
            <p className="text-sm text-muted wrap-anywhere">
              Left out: {summarise(typed.omit)}.{' '}
              <button type="button" className="link" onClick={() => onChange({ ...typed, omit: [] })}>
                Put back
              </button>
            </p>
          )}
          {preview.overruled.length > 0 && (
            <Notice tone="warn" title="It is on the allow list, which wins. Remove it there to block it.">
              {summarise(preview.overruled)}
            </Notice>
          )}
          <ImpactReport detailed name={name} impact={preview} onLeaveOut={leaveOut} />
          {list !== 'allowed' && (
            <TryOnChat
              trial={{ additions: additionsOf(preview, preview.entries, severity ?? 'ungraded') }}
              onLeaveOut={leaveOut}
            />
          )}
        </>
      )}
    </section>
  );
}
