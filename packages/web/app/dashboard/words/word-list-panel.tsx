import {
  among,
  counted,
  entryNoun,
  formatCount,
  listNoun,
  tidyWord,
  type WordList,
  without,
} from '@bleep/core/shared';
import { SearchX, WholeWord } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useConfirm } from '../../components/ui/confirm';
import { EmptyState } from '../../components/ui/empty-state';
import { SearchInput } from '../../components/ui/input';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { RefreshButton } from '../parts/refresh-button';
import type { Announce } from '../parts/use-undo';
import { LIST_TYPES } from '../urls';
import { SeveritySelect } from './severity-select';
import { WordRows } from './word-rows';

const COPY = {
  blocked: { title: 'Blocked Words', empty: 'Add the words and phrases that are a problem in your server.' },
  allowed: {
    title: 'Allowed Words',
    empty: 'Add a word here when the filter catches one that is fine in your server.',
  },
  patterns: {
    title: 'Patterns',
    empty: 'Use one for what no list of words can say, such as every invite link.',
  },
};

export function WordListPanel({
  list,
  name,
  words,
  grades,
  announce,
}: {
  list: WordList;
  /** Of a named list. */
  name?: string;
  words: string[];
  /** Null for a list that takes none. */
  grades: ViewOf<'words'>['grades'];
  announce: Announce;
}) {
  const confirm = useConfirm();
  const { enqueue, waitingFor } = useWriteQueue();
  const clear = useOperation('clearWords', ['Failed to clear words', 'Error clearing words']);
  const severities = useMemo(() => new Map(grades), [grades]);
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);

  const query = tidyWord(search);
  const found = useMemo(() => words.filter((word) => word.toLowerCase().includes(query)), [words, query]);
  // A ticked word may since have been removed in chat.
  const selected = useMemo(() => new Set(among(ticked, words)), [ticked, words]);
  const select = (some: string[], on: boolean) =>
    setTicked((now) => (on ? [...now, ...some] : without(now, some)));

  async function deleteWords(some: string[], message: string) {
    if (!some.length) return void toast.error('No words selected');
    if (!(await confirm({ title: 'Delete words', message, action: 'Delete' }))) return;
    enqueue({
      operation: 'removeWords',
      input: { type: LIST_TYPES[list], list: name, words: some },
      failure: ['Failed to remove words', 'Error removing words'],
      subject: 'removal',
      onDone({ removed, undo_id }) {
        select(some, false);
        announce(`Deleted ${counted(removed.length, entryNoun(list))}`, undo_id);
      },
    });
  }

  async function clearAll() {
    if (!words.length) return void toast.error('No words to clear');
    const message = `Are you sure you want to remove all ${formatCount(words.length)} ${listNoun(list)}? A backup is taken first.`;
    if (!(await confirm({ title: 'Clear the list', message, action: 'Clear All' }))) return;
    clear.run({ type: LIST_TYPES[list], list: name, words }, ({ undo_id }) => {
      setTicked([]);
      announce(`All ${listNoun(list)} have been cleared!`, undo_id);
    });
  }

  const total = list === 'patterns' ? 'Total Patterns' : 'Total Words';
  const figures = { [total]: words.length, Selected: selected.size, 'Search Results': found.length };
  return (
    <Panel
      flush
      title={COPY[list].title}
      actions={
        <>
          <Button
            size="sm"
            variant={selected.size ? 'danger' : 'secondary'}
            busy={Boolean(waitingFor('removal'))}
            onClick={() =>
              deleteWords([...selected], `Delete ${formatCount(selected.size)} selected word(s)?`)
            }
          >
            Delete Selected
          </Button>
          <Button size="sm" busy={clear.busy} onClick={clearAll}>
            Clear All
          </Button>
          <RefreshButton size="sm" />
        </>
      }
    >
      <dl className="grid grid-cols-3 divide-x border-b">
        {Object.entries(figures).map(([label, count]) => (
          <div key={label} className="py-3 pl-4 sm:pl-5">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-lg font-semibold tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <div className="flex items-center gap-3 px-4 py-3 sm:px-5">
        <input
          type="checkbox"
          aria-label={query ? 'Select all matches' : 'Select all'}
          className="size-4 shrink-0"
          disabled={!found.length}
          checked={found.length > 0 && found.every((word) => selected.has(word))}
          onChange={(event) => select(found, event.target.checked)}
        />
        <SearchInput
          label="Search words"
          className="flex-1"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <p role="status" className="shrink-0 text-sm text-muted tabular-nums empty:-ml-3">
          {query && counted(found.length, 'match', 'matches')}
        </p>
      </div>
      {grades && words.length > 0 && (
        <div className="flex items-center justify-between gap-3 px-4 pb-3 text-sm sm:px-5">
          <span className="text-muted">For the selected entries</span>
          <SeveritySelect
            label="Set severity"
            disabled={!selected.size}
            onChange={(severity) =>
              enqueue({
                operation: 'addWords',
                input: { type: LIST_TYPES[list], list: name, words: [...selected], severity },
                failure: ['Failed to set the severity', 'Error setting the severity'],
              })
            }
          />
        </div>
      )}
      {found.length ? (
        <WordRows
          key={query}
          words={found}
          patterns={list === 'patterns'}
          severities={severities}
          selection={{ selected, select }}
          onDelete={(word) => deleteWords([word], `Delete "${word}"?`)}
        />
      ) : words.length ? (
        <EmptyState
          icon={SearchX}
          title="No matching words found"
          action={<Button onClick={() => setSearch('')}>Clear Search</Button>}
        />
      ) : (
        <EmptyState icon={WholeWord} title={`No ${listNoun(list)} yet`}>
          {COPY[list].empty}
        </EmptyState>
      )}
    </Panel>
  );
}
