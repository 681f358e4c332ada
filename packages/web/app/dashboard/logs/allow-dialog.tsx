import { isRefusal, readTypedLine, type Split, type Violation } from '@bleep/core/shared';
import { useId, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Input } from '../../components/ui/input';
import { WordBars } from '../parts/word-bars';
import { OtherSplit } from '../words/reading-report';
import { useReview } from './use-review';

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
  const quoted = entry.blocked_words.map((word) => (/[\s,;]/.test(word) ? `"${word}"` : word));
  const [text, setText] = useState(entry.exact ? quoted.join(', ') : '');
  const [chosen, setChosen] = useState<Split>();
  const { words, split, ambiguous, problem } = readField(text, chosen);
  const { pardon, deciding } = useReview();
  const busy = Boolean(deciding(entry));
  const id = useId();
  return (
    <Dialog
      title={`Pardon ${entry.username} and allow the word`}
      description={
        entry.exact
          ? 'The strike goes, and these words are allowed for everyone from now on.'
          : 'This was not an exact match, and what the member typed is never stored. Enter the form of the word to allow.'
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
          Matched <WordBars words={entry.blocked_words} />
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
