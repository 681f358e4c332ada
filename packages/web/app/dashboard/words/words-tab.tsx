import { counted, formatCount, WORD_LIST_NAMES } from '@bleep/core/shared';
import { useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { FilterBadge } from '../parts/filter-badge';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';
import { useUndo } from '../parts/use-undo';
import { AddWords } from './add-words';
import { HarmNotice } from './harm-notice';
import { ImportAutoMod } from './import-automod';
import { ImportWords } from './import-words';
import { WordListPanel } from './word-list-panel';

const LABELS = { blocked: 'Blocked', allowed: 'Allowed', patterns: 'Patterns' };

export function WordsTab({ view }: { view: ViewOf<'words'> }) {
  const tabUrl = useTabUrl();
  const { list, entries, sizes } = view;
  const { announce } = useUndo();
  const builtIn = view.builtIn ? 'on top of the built-in list' : 'with the built-in list turned off';
  return (
    <>
      <PageHeader
        title="Words Manager"
        badges={<FilterBadge prefix="Filter " />}
        subtitle={`${counted(sizes.blocked, 'active word')} of your own, ${builtIn}`}
      >
        <Segments
          label="Word list"
          items={WORD_LIST_NAMES.map((one) => ({
            to: tabUrl('words', one === 'blocked' ? {} : { list: one }),
            label: `${LABELS[one]} · ${formatCount(sizes[one])}`,
            current: one === list,
          }))}
        />
      </PageHeader>
      <HarmNotice view={view} announce={announce} />
      <div key={list} className="grid items-start gap-4 xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <div className="min-w-0 space-y-4">
          <AddWords list={list} allowedCount={sizes.allowed} announce={announce} />
          <ImportWords list={list} announce={announce} />
          <ImportAutoMod announce={announce} />
        </div>
        <WordListPanel list={list} words={entries} grades={view.grades} announce={announce} />
      </div>
    </>
  );
}
