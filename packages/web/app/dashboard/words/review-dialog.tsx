import {
  type Addition,
  additionsOf,
  countEntries,
  counted,
  describeEntries,
  type Entries,
  type Grading,
  type Impact,
  isHarmful,
  type ListPreview,
  LOOSENING_LEFT_OUT,
  type Split,
  summarise,
  tidyWord,
  without,
  withoutEntries,
} from '@bleep/core/shared';
import { useMemo, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { SearchInput } from '../../components/ui/input';
import { Notice } from '../../components/ui/notice';
import { useOperation } from '../data/use-operation';
import { Sentences } from '../parts/sentences';
import { TryOnChat } from '../replay/try-on-chat';
import { GradingChoice } from './grading-choice';
import { ImpactReport } from './impact-report';
import { ReadingReport } from './reading-report';
import { WordRows } from './word-rows';

const TITLES = {
  custom_words: 'Words to block',
  patterns: 'Patterns',
  allowed_words: 'Words to allow',
} as const;

function EntryList({
  name,
  entries,
  onLeaveOut,
}: {
  name: keyof Entries;
  entries: string[];
  onLeaveOut(entry: string): void;
}) {
  const [search, setSearch] = useState('');
  const query = tidyWord(search);
  const found = useMemo(
    () => entries.filter((entry) => entry.toLowerCase().includes(query)),
    [entries, query],
  );
  return (
    <section aria-label={`${TITLES[name]}, as read`} className="overflow-hidden rounded-xl border">
      <div className="flex items-center gap-3 px-4 py-2">
        <h3 className="eyebrow flex-1 py-1">{TITLES[name]}</h3>
        {entries.length > 20 && (
          <SearchInput
            label="Search"
            className="w-40"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
      </div>
      <WordRows
        key={query}
        words={found}
        patterns={name === 'patterns'}
        rows={4.5}
        verb="Remove"
        onDelete={onLeaveOut}
      />
    </section>
  );
}

interface ReviewDialogProps {
  title: string;
  preview: ListPreview;
  /** Where the entries go, what was left out, and what will behave otherwise. */
  notes?: string[];
  /** The severity that is chosen at first. */
  grading?: Grading;
  busy: boolean;
  place?(line: number): string;
  onSplit?(split: Split): void;
  onApply(additions: Addition[]): void;
  onClose(): void;
}

/** What was read and what it would block, before anything is stored. Give it a new key for a new preview. */
export function ReviewDialog(props: ReviewDialogProps) {
  const { title, preview, notes = [], busy, place, onSplit, onApply, onClose } = props;
  const [{ entries, impact }, setDraft] = useState({ entries: preview.entries, impact: preview as Impact });
  const [grading, setGrading] = useState(props.grading ?? 'auto');
  const additions = useMemo(() => additionsOf(preview, entries, grading), [preview, entries, grading]);
  const measure = useOperation('measureEntries', ['Failed to preview', 'Error loading the preview']);
  /** The entries change together with their figures, so the two never disagree. */
  function change(next: Entries) {
    if (!measure.busy)
      measure.run({ entries: next, name: preview.targets[0]?.name }, (measured) =>
        setDraft({ entries: next, impact: measured }),
      );
  }

  const leaveOut = (some: string[]) => change(withoutEntries(entries, some));
  const suggested = without(preview.suggested_patterns, entries.patterns);
  const fresh: Entries = useMemo(
    () => ({
      ...withoutEntries(entries, preview.existing),
      allowed_words: without(entries.allowed_words, preview.existing),
    }),
    [entries, preview.existing],
  );
  const known = countEntries(entries) - countEntries(fresh);
  const label = countEntries(fresh) ? `Add ${describeEntries(fresh)}` : 'Import';
  return (
    <Dialog
      wide
      forReading
      title={title}
      description="Nothing is stored yet. A backup is taken first, and you can undo it."
      onClose={onClose}
    >
      <div className="space-y-3">
        <ReadingReport reading={preview} onSplit={onSplit} place={place} />
        {notes.length > 0 && <Sentences items={notes} />}
        {preview.loosening.length > 0 && (
          <Notice tone="warn">
            {LOOSENING_LEFT_OUT}: {summarise(preview.loosening, 20)}
          </Notice>
        )}
        {suggested.length > 0 && (
          <Button
            size="sm"
            busy={measure.busy}
            onClick={() => change({ ...entries, patterns: [...entries.patterns, ...suggested] })}
          >
            Include {counted(suggested.length, 'regular expression')} as{' '}
            {suggested.length > 1 ? 'patterns' : 'a pattern'}
          </Button>
        )}
        <ImpactReport impact={impact} busy={measure.busy} onLeaveOut={leaveOut} />
        {fresh.custom_words.length + fresh.patterns.length > 0 && (
          <>
            <GradingChoice preview={preview} entries={entries} grading={grading} onChange={setGrading} />
            <TryOnChat trial={{ additions }} onLeaveOut={leaveOut} />
          </>
        )}
        {(Object.keys(TITLES) as (keyof Entries)[])
          .filter((name) => entries[name].length)
          .map((name) => (
            <EntryList
              key={name}
              name={name}
              entries={entries[name]}
              onLeaveOut={(entry) => change({ ...entries, [name]: without(entries[name], [entry]) })}
            />
          ))}
        {known > 0 && (
          <p className="text-sm text-muted">Already listed: {counted(known, 'entry', 'entries')}.</p>
        )}
      </div>
      <DialogActions sticky>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant={isHarmful(impact) ? 'danger' : 'primary'}
          className="h-auto! min-h-10 whitespace-normal!"
          busy={busy || measure.busy}
          disabled={!countEntries(fresh)}
          onClick={() => onApply(additions)}
        >
          {isHarmful(impact) ? `${label} anyway` : label}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
