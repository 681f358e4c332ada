import { describeScope, MAIN_LIST } from '@bleep/core/shared';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { useConfirm } from '../../components/ui/confirm';
import { useDashboard, useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { download } from '../parts/download';
import { Menu } from '../parts/menu';
import { showWith } from '../parts/names';
import { Segments } from '../parts/segments';
import type { Announce } from '../parts/use-undo';
import { listExportUrl } from '../urls';
import { ChooseServer } from './copy-list';

interface ListBarProps {
  view: ViewOf<'words'>;
  announce: Announce;
  onEdit(): void;
}

/** For a server that has named lists: which one is open, where it applies, and what can be done with it. */
export function ListBar({ view: { named, lists, names }, announce, onEdit }: ListBarProps) {
  const { guild } = useDashboard();
  const tabUrl = useTabUrl();
  const confirm = useConfirm();
  const { enqueue } = useWriteQueue();
  const [isCopying, setCopying] = useState(false);

  async function remove(name: string) {
    const message = `Delete the list "${name}" and all its entries? A backup is taken first.`;
    if (!(await confirm({ title: 'Delete the list', message, action: 'Delete' }))) return;
    enqueue({
      operation: 'deleteList',
      input: { list: name },
      failure: ['Failed to delete the list', 'Error deleting the list'],
      onDone: ({ undo_id }) => announce(`Deleted the list “${name}”`, undo_id),
    });
  }

  const actions = [
    {
      label: 'Export',
      onSelect: () => download(listExportUrl(guild.id, named?.name), 'Failed to export the list'),
    },
    { label: 'Copy to another server', onSelect: () => setCopying(true) },
    ...(named ? [{ label: 'Delete', onSelect: () => remove(named.name) }] : []),
  ];
  return (
    <Card className="mb-4 space-y-3 p-4 sm:px-5">
      <Segments
        wraps
        label="Lists"
        items={[
          { to: tabUrl('words'), label: 'Main list', current: !named },
          ...lists.map((name) => ({
            to: tabUrl('words', { name }),
            label: name,
            current: name === named?.name,
          })),
        ]}
      />
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 flex-1 basis-64 text-sm wrap-anywhere">
          {named
            ? `It applies ${describeScope(named, showWith(names))}.`
            : 'It applies everywhere, and its allowed words overrule every list.'}
        </p>
        {named && (
          <Button size="sm" onClick={onEdit}>
            Name and scope
          </Button>
        )}
        <Menu
          trigger={
            <Button size="sm">
              More <ChevronDown />
            </Button>
          }
          items={actions}
        />
      </div>
      {isCopying && <ChooseServer name={named?.name ?? MAIN_LIST} onClose={() => setCopying(false)} />}
    </Card>
  );
}
