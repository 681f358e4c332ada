import type { LogEntry } from '@bleep/core/shared';
import { useId, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Input } from '../../components/ui/input';
import { WordBars } from '../parts/word-bars';
import { readTyped } from '../words/typed';
import { usePardon } from './use-pardon';

export function AllowDialog({ entry, onClose }: { entry: LogEntry; onClose(): void }) {
  const quoted = entry.blocked_words.map((word) => (/[\s,]/.test(word) ? `"${word}"` : word));
  const [text, setText] = useState(entry.exact ? quoted.join(', ') : '');
  const { words, problem } = readTyped(text);
  const { pardon, busy } = usePardon();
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
          if (words.length && !busy) pardon(entry.id, words, onClose);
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
          onChange={(event) => setText(event.target.value)}
        />
        <p role="alert" className="mt-1.5 text-sm text-bad wrap-anywhere">
          {problem}
        </p>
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
