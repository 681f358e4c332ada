import { counted, formatCount } from '@bleep/core/shared';
import { useSearchParams } from '@remix-run/react';
import type { ViewOf } from '../data/views.server';
import { FilterBadge } from '../parts/filter-badge';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';
import { tabUrl } from '../tabs';
import { AddWords } from './add-words';
import { ImportWords } from './import-words';
import { WordListPanel } from './word-list-panel';

export function WordsTab({ view }: { view: ViewOf<'words'> }) {
  const list = useSearchParams()[0].get('list') === 'allowed' ? 'allowed' : 'blocked';
  const builtIn = view.builtIn ? 'on top of the built-in list' : 'with the built-in list turned off';
  return (
    <>
      <PageHeader
        title="Words Manager"
        badges={<FilterBadge prefix="Filter " />}
        subtitle={`${counted(view.blocked.length, 'active word')} of your own, ${builtIn}`}
      >
        <Segments
          label="Word list"
          items={[
            {
              to: tabUrl('words'),
              label: `Blocked · ${formatCount(view.blocked.length)}`,
              current: list === 'blocked',
            },
            {
              to: tabUrl('words', { list: 'allowed' }),
              label: `Allowed · ${formatCount(view.allowed.length)}`,
              current: list === 'allowed',
            },
          ]}
        />
      </PageHeader>
      <div key={list} className="grid items-start gap-4 xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <div className="min-w-0 space-y-4">
          <AddWords list={list} view={view} />
          <ImportWords list={list} existing={view[list]} />
        </div>
        <WordListPanel list={list} words={view[list]} />
      </div>
    </>
  );
}
