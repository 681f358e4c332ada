import type { RoleLevel } from '@bleep/core/shared';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card, Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { SearchInput } from '../../components/ui/input';
import { Spinner } from '../../components/ui/spinner';
import { Switch } from '../../components/ui/switch';
import { useWriteQueue } from '../data/write-queue';
import { LevelSelect } from './level-select';

const SEARCH_FROM = 12;
const OPERATIONS = {
  channel: ['addBypassChannel', 'removeBypassChannel'],
  role: ['addBypassRole', 'removeBypassRole'],
} as const;

export interface BypassItem {
  id: string;
  name: string;
  mark: ReactNode;
  detail?: string;
  tag?: ReactNode;
  /** Its own level. */
  level?: RoleLevel;
}

interface BypassListProps {
  kind: keyof typeof OPERATIONS;
  groups: { title: string; description?: string; items: BypassItem[] }[];
  bypassed: ReadonlySet<string>;
}

/** A switch shows where it was put while its write waits, and goes back if that fails. */
export function BypassList({ kind, groups, bypassed }: BypassListProps) {
  const { enqueue, waitingFor } = useWriteQueue();
  const flip = (id: string, on: boolean) =>
    enqueue({
      operation: OPERATIONS[kind][on ? 0 : 1],
      input: kind === 'channel' ? { channel_id: id } : { role_id: id },
      failure: [`Failed to update ${kind}`, `Error updating ${kind}`],
      subject: id,
      value: on,
    });
  const [search, setSearch] = useState('');
  const query = search.trim().toLowerCase().replace(/^[#@]/, '');
  const found = groups
    .map((group) => ({
      ...group,
      items: group.items.filter(({ name }) => name.toLowerCase().includes(query)),
    }))
    .filter(({ items }) => items.length);

  return (
    <>
      {(search || groups.flatMap(({ items }) => items).length >= SEARCH_FROM) && (
        <SearchInput
          label={`Search ${kind}s`}
          className="sm:max-w-xs"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {found.map(({ title, description, items }) => (
        <Panel flush key={title} title={`${title} (${items.length})`} description={description}>
          <ul className="divide-y">
            {items.map(({ id, name, mark, detail, tag, level }) => (
              <li
                key={id}
                className="flex min-h-14 flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5 sm:px-5"
              >
                <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-sunken text-muted [&_svg]:size-4">
                  {mark}
                </span>
                <div className="min-w-0 flex-1 max-sm:basis-3/4">
                  <p className="text-sm font-medium wrap-anywhere">{name}</p>
                  {detail && <p className="text-xs text-muted wrap-anywhere">{detail}</p>}
                </div>
                {waitingFor(id) ? <Spinner className="size-4 text-muted" /> : tag}
                <div className="ml-auto flex items-center gap-3">
                  <LevelSelect of={kind} id={id} name={name} level={level} />
                  <Switch
                    aria-label={`Bypass the filter for ${name}`}
                    checked={Boolean(waitingFor(id)?.value ?? bypassed.has(id))}
                    onChange={(on) => flip(id, on)}
                  />
                </div>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
      {!found.length && (
        <Card>
          <EmptyState icon={SearchX} title={query ? `No matching ${kind}s found` : `No ${kind}s yet`}>
            {!query && `Create a ${kind} in Discord and it appears here.`}
          </EmptyState>
        </Card>
      )}
    </>
  );
}
