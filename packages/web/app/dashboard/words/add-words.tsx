import {
  counted,
  describeEntries,
  describeReading,
  entryNoun,
  isHarmful,
  type ListPreview,
  summarise,
  WORD_LISTS,
  type WordList,
  without,
} from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Textarea } from '../../components/ui/input';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';
import type { Announce } from '../parts/use-undo';
import { LIST_TYPES } from '../urls';
import { OtherSplit } from './reading-report';
import { ReviewDialog } from './review-dialog';
import { SeveritySelect } from './severity-select';
import { type Typed, TypedPreview } from './typed-preview';

const SEPARATE = 'Put commas or new lines between entries, and * at either end for a wildcard.';
const COPY = {
  blocked: {
    title: 'Add Words',
    label: 'Words to block',
    description: 'Add the plain spelling. Its disguises are caught for you.',
    example: 'noob, free nitro, scam*',
    hint: SEPARATE,
  },
  allowed: {
    title: 'Add Words',
    label: 'Words to allow',
    description: 'These are never blocked, whatever else matches.',
    example: 'damn, shit happens',
    hint: SEPARATE,
  },
  patterns: {
    title: 'Add Patterns',
    label: 'Patterns to block',
    description: 'Regular expressions, matched against the text as it was typed, in any letter case.',
    example: String.raw`discord\.gg/\w+`,
    hint: 'One a line, in RE2 syntax: no look-around and no back-references.',
  },
};
const FAILURE = ['Failed to add words', 'Error adding words'] as const;

/** Harmful, or more than a plain list: it is shown before it is stored. */
const needsReview = (preview: ListPreview) =>
  isHarmful(preview) || preview.layout !== 'text' || preview.skipped_total + preview.passed_over.length > 0;

export function AddWords({
  list,
  name,
  allowedCount,
  announce,
}: {
  list: WordList;
  /** Of a named list. */
  name?: string;
  allowedCount: number;
  announce: Announce;
}) {
  const [typed, setTyped] = useState<Typed>({ text: '', omit: [] });
  const [severity, setSeverity] = useState<Severity>();
  const [review, setReview] = useState<{ sent: Typed; preview: ListPreview }>();
  /** What can still be done about the last attempt. */
  const [offer, setOffer] = useState<ReactNode>();
  const read = useOperation('readTyped', FAILURE);
  const add = useOperation('addWords', FAILURE);
  const importLists = useOperation('importLists', FAILURE);
  const undo = useOperation('undo', FAILURE);
  const busy = read.busy || add.busy || undo.busy;
  const noun = entryNoun(list);

  /** What was typed meanwhile is kept. */
  const clear = (sent: Typed) =>
    setTyped(({ text }) => ({
      text: text.startsWith(sent.text) ? text.slice(sent.text.length).trimStart() : text,
      omit: [],
    }));

  function store(sent: Typed, preview: ListPreview) {
    setOffer(undefined);
    if (needsReview(preview)) return setReview({ sent, preview });
    const words = preview.entries[WORD_LISTS[list]];
    add.run({ type: LIST_TYPES[list], list: name, words, severity }, ({ added, undo_id }) => {
      clear(sent);
      toast.success(`Added ${counted(added.length, noun)}`);
      if (!preview.ambiguous || sent.split || !undo_id) return;
      setOffer(
        <>
          {describeReading(preview)}{' '}
          <OtherSplit
            split={preview.split}
            onSplit={(split) => {
              setOffer(undefined);
              undo.run({ id: undo_id }, () => submit({ text: sent.text, split, omit: [] }));
            }}
          />
        </>,
      );
    });
  }

  function submit(sent: Typed) {
    setOffer(undefined);
    read.run({ list, name, ...sent }, (preview) => {
      if (!preview.existing.length) return store(sent, preview);
      toast.error(`These ${noun}s already exist: ${summarise(preview.existing)}`);
      const { length } = without(Object.values(preview.entries).flat(), preview.existing);
      if (!length) return;
      setOffer(
        <button type="button" className="link" onClick={() => store(sent, preview)}>
          Add the other {counted(length, noun)}
        </button>,
      );
    });
  }

  const submitTyped = () => !busy && typed.text.trim() && submit(typed);
  const { title, label, description, example, hint } = COPY[list];
  return (
    <Panel
      title={title}
      description={name && list === 'allowed' ? 'These overrule this list, and no other.' : description}
    >
      <Textarea
        rows={3}
        aria-label={label}
        aria-describedby="add-words-hint"
        placeholder={example}
        autoCapitalize="none"
        spellCheck={false}
        className={list === 'patterns' ? 'font-mono' : undefined}
        value={typed.text}
        onChange={(event) => {
          setTyped({ text: event.target.value, omit: event.target.value ? typed.omit : [] });
          setOffer(undefined);
        }}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submitTyped()}
      />
      <p id="add-words-hint" className="mt-2 text-xs/5 text-muted">
        {hint}
        {list !== 'allowed' && ' An ungraded entry counts as strong, and is filtered at every level.'}
      </p>
      <div className="mt-3 flex justify-end gap-2">
        {list !== 'allowed' && (
          <SeveritySelect
            label="Severity"
            value={severity ?? null}
            onChange={(chosen) => setSeverity(chosen ?? undefined)}
          />
        )}
        <Button variant="primary" busy={busy} disabled={!typed.text.trim()} onClick={submitTyped}>
          <Plus /> {title}
        </Button>
      </div>
      <p role="status" className="text-sm not-empty:mt-3">
        {offer}
      </p>
      {typed.text.trim() && (
        <TypedPreview
          list={list}
          name={name}
          severity={severity}
          typed={typed}
          allowedCount={allowedCount}
          onChange={setTyped}
        />
      )}
      {review && (
        <ReviewDialog
          key={review.preview.split}
          title={`Add these ${noun}s?`}
          preview={review.preview}
          grading={severity ?? 'ungraded'}
          busy={importLists.busy || read.busy}
          onSplit={
            review.preview.ambiguous
              ? (split) => {
                  const sent = { text: review.sent.text, split, omit: [] };
                  read.run({ list, name, ...sent }, (preview) => setReview({ sent, preview }));
                }
              : undefined
          }
          onClose={() => setReview(undefined)}
          onApply={(additions) =>
            importLists.run({ additions }, ({ added, historyId }) => {
              clear(review.sent);
              setReview(undefined);
              announce(`Added ${describeEntries(added)}`, historyId);
            })
          }
        />
      )}
    </Panel>
  );
}
