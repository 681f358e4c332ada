import { counted, summarise, type WordList } from '@bleep/core/shared';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Textarea } from '../../components/ui/input';
import { toast } from '../../components/ui/toast';
import { useIntent } from '../data/use-intent';
import type { ViewOf } from '../data/views.server';
import { readTyped } from './typed';
import { WordPreviews } from './word-previews';

const COPY = {
  blocked: {
    description: 'Add the plain spelling. Its disguises are caught for you.',
    example: 'noob, "free nitro", scam*',
  },
  allowed: {
    description: 'These are never blocked, whatever else matches.',
    example: 'damn, "shit happens"',
  },
};

export function AddWords({ list, view }: { list: WordList; view: ViewOf<'words'> }) {
  const [text, setText] = useState('');
  const { words, problem } = useMemo(() => readTyped(text), [text]);
  const { run, busy } = useIntent('addWords', ['Failed to add words', 'Error adding words']);

  function add() {
    if (problem) return void toast.error(`Failed to add words: ${problem}`);
    if (!words.length || busy) return;
    const existing = new Set(view[list]);
    const repeated = words.filter((word) => existing.has(word));
    if (repeated.length) return void toast.error(`These words already exist: ${summarise(repeated)}`);
    run({ list, words }, (added) => {
      // What was typed meanwhile is kept.
      setText((current) => (current.startsWith(text) ? current.slice(text.length).trimStart() : current));
      toast.success(`Added ${counted(added, 'word')}`);
    });
  }

  return (
    <Panel title="Add Words" description={COPY[list].description}>
      <Textarea
        rows={3}
        aria-label={list === 'blocked' ? 'Words to block' : 'Words to allow'}
        aria-describedby="add-words-hint"
        placeholder={COPY[list].example}
        autoCapitalize="none"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && add()}
      />
      <div className="mt-3 flex items-start justify-between gap-4">
        <p id="add-words-hint" className="min-w-0 text-xs/5 text-muted wrap-anywhere">
          {problem ? (
            <span className="text-warn">{problem}</span>
          ) : (
            'Separate with commas, spaces or new lines. Put a phrase in quotes, and * at either end for a wildcard.'
          )}
        </p>
        <Button variant="primary" busy={busy} disabled={!text.trim()} onClick={add}>
          <Plus /> Add Words
        </Button>
      </div>
      {list === 'blocked' && words.length > 0 && <WordPreviews words={words} allowed={view.allowed} />}
    </Panel>
  );
}
