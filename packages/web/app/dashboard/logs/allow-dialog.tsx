import { allowableSpellings, isRefusal, readTypedLine, type Split, type Violation } from '@bleep/core/shared';
import { useId, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Input } from '../../components/ui/input';
import { OtherSplit } from '../words/reading-report';
import { EntryWords } from './entry-words';
import { usePardons } from './use-pardons';

/** The entries in the field, or why it cannot be read yet. */
function readField(text: string, split?: Split) {
  try {
    return { ...readTypedLine(text, 'allowed', split), problem: undefined };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { words: [], split: 'phrases' as const, ambiguous: false, problem: error.message };
  }
}

export function AllowDialog({ entry, onClose }: { entry: Violation; onClose(): void }) {
  const forms = entry.exact ? entry.blocked_words : allowableSpellings(entry).map(({ typed }) => typed);
  const [text, setText] = useState(
    forms.map((word) => (/[\s,;]/.test(word) ? `"${word}"` : word)).join(', '),
  );
  const [chosen, setChosen] = useState<Split>();
  const { words, split, ambiguous, problem } = readField(text, chosen);
  const { pardon, deciding } = usePardons();
  const busy = Boolean(deciding(entry));
  const id = useId();
  return (
    <Dialog
      title={`Pardon ${entry.username} and allow the word`}
      description={
        entry.exact
          ? 'The strike goes, and these words are allowed for everyone from now on.'
          : 'The strike goes, and what you enter is allowed for everyone from now on. Allowing one spelling leaves the others blocked.'
      }
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (words.length && !busy) pardon(entry, words, onClose);
        }}
      >
        <div className="mb-4 flex items-center gap-2 text-sm text-muted">
          Matched <EntryWords entry={entry} />
        </div>
        <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
          Words to allow
        </label>
        <Input
          id={id}
          value={text}
          autoCapitalize="none"
          autoComplete="off"
          aria-invalid={Boolean(problem)}
          onChange={(event) => {
            setText(event.target.value);
            setChosen(undefined);
          }}
        />
        <p role="alert" className="mt-1.5 text-sm text-bad wrap-anywhere">
          {problem}
        </p>
        {ambiguous && (
          <p role="status" className="text-sm text-muted">
            {split === 'phrases'
              ? 'Read as a phrase, so its words stay blocked elsewhere.'
              : 'Read as separate words, each allowed everywhere.'}{' '}
            <OtherSplit split={split} onSplit={setChosen} />
          </p>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={!words.length}>
            Pardon and allow
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
