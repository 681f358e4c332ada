import type { RoleLevel } from '@bleep/core/shared';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card, Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { SearchInput } from '../../components/ui/input';
import { Spinner } from '../../components/ui/spinner';
import { Switch } from '../../components/ui/switch';
import { useOperation } from '../data/use-operation';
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

/** A switch moves only once the server has agreed, and one request runs at a time. */
export function BypassList({ kind, groups, bypassed }: BypassListProps) {
  const failure = [`Failed to update ${kind}`, `Error updating ${kind}`] as const;
  const add = useOperation(OPERATIONS[kind][0], failure);
  const remove = useOperation(OPERATIONS[kind][1], failure);
  const busy = add.busy || remove.busy;
  const [changing, setChanging] = useState<string>();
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
                  <p className="truncate text-sm font-medium">{name}</p>
                  {detail && <p className="text-xs text-muted wrap-anywhere">{detail}</p>}
                </div>
                {busy && changing === id ? <Spinner className="size-4 text-muted" /> : tag}
                <div className="ml-auto flex items-center gap-3">
                  <LevelSelect of={kind} id={id} name={name} level={level} />
                  <Switch
                    aria-label={`Bypass the filter for ${name}`}
                    checked={bypassed.has(id)}
                    busy={busy}
                    onChange={(on) => {
                      setChanging(id);
                      (on ? add : remove).run(kind === 'channel' ? { channel_id: id } : { role_id: id });
                    }}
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
