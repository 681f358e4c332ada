import { counted, formatCount, type ListHeading, WORD_LIST_NAMES } from '@bleep/core/shared';
import { useNavigate, useSearchParams } from '@remix-run/react';
import { ListPlus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { ReceiveCopy } from '../lists/copy-list';
import { ListBar } from '../lists/list-bar';
import { ListDialog } from '../lists/list-dialog';
import { FilterBadge } from '../parts/filter-badge';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';
import { useUndo } from '../parts/use-undo';
import { TryButton } from '../replay/try-on-chat';
import { AddWords } from './add-words';
import { HarmNotice } from './harm-notice';
import { ImportAutoMod } from './import-automod';
import { ImportWords } from './import-words';
import { WordListPanel } from './word-list-panel';

const LABELS = { blocked: 'Blocked', allowed: 'Allowed', patterns: 'Patterns' };

export function WordsTab({ view }: { view: ViewOf<'words'> }) {
  const tabUrl = useTabUrl();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const { list, entries, sizes, lists } = view;
  const name = view.named?.name;
  const { announce } = useUndo();
  const [editing, setEditing] = useState<{ list?: ListHeading }>();
  const from = params.get('from');
  const copy = params.get('copy');
  const builtIn = view.builtIn ? 'on top of the built-in list' : 'with the built-in list turned off';
  const source = name === undefined ? `of your own, ${builtIn}` : `in the list “${name}”`;
  return (
    <>
      <PageHeader
        title="Words Manager"
        badges={<FilterBadge prefix="Filter " />}
        subtitle={`${counted(sizes.blocked, 'active word')} ${source}`}
      >
        <Segments
          label="Word list"
          items={WORD_LIST_NAMES.map((one) => ({
            to: tabUrl('words', { ...(name && { name }), ...(one !== 'blocked' && { list: one }) }),
            label: `${LABELS[one]} · ${formatCount(sizes[one])}`,
            current: one === list,
          }))}
        />
        <Button onClick={() => setEditing({})}>
          <ListPlus /> New list
        </Button>
        <TryButton title="Your rules, on your chat" trial={{}} />
      </PageHeader>
      {lists.length > 0 && (
        <ListBar
          view={view}
          announce={announce}
          onEdit={() => setEditing({ list: view.named ?? undefined })}
        />
      )}
      <HarmNotice view={view} announce={announce} />
      <div
        key={`${list} ${name}`}
        className="grid items-start gap-4 xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"
      >
        <div className="min-w-0 space-y-4">
          <AddWords list={list} name={name} allowedCount={sizes.allowed} announce={announce} />
          <ImportWords list={list} name={name} announce={announce} />
          <ImportAutoMod announce={announce} />
        </div>
        <WordListPanel list={list} name={name} words={entries} grades={view.grades} announce={announce} />
      </div>
      {editing && (
        <ListDialog
          list={editing.list}
          onClose={() => setEditing(undefined)}
          onSaved={(saved) => {
            setEditing(undefined);
            navigate(tabUrl('words', { name: saved }));
          }}
        />
      )}
      {from && copy && <ReceiveCopy from={from} name={copy} lists={lists} announce={announce} />}
    </>
  );
}
