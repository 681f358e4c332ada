import { ACTION_LABELS } from '@bleep/core/shared';
import { useNavigate, useNavigation } from '@remix-run/react';
import { X } from 'lucide-react';
import { Button } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { Select } from '../../components/ui/select';
import type { ViewOf } from '../data/views.server';
import { tabUrl } from '../tabs';
import { FILTER_KEYS, type FilterKey, filterParams, readFilter } from './query';

const pad = (hour: number) => String(hour).padStart(2, '0');

function menusFor({ facets, logs, filter }: ViewOf<'logs'>) {
  const hours = Array.from({ length: 24 }, (_, hour) => [hour, `${pad(hour)}:00 – ${pad(hour)}:59`]);
  const menus: Record<FilterKey, { label: string; any?: string; options: Record<string, string> }> = {
    channel: {
      label: 'Channel',
      any: 'All channels',
      options: Object.fromEntries(facets.channels.map(({ id, name }) => [id, `#${name}`])),
    },
    action: { label: 'Action Taken', any: 'All actions', options: ACTION_LABELS },
    hour: { label: 'Hour (24h format)', any: 'All hours', options: Object.fromEntries(hours) },
    status: { label: 'Review', any: 'All entries', options: { appealed: 'Appealed', pardoned: 'Pardoned' } },
    // Set from an entry's details, so it has a chip but no menu.
    user: { label: 'Member', options: filter.user && logs[0] ? { [filter.user]: logs[0].username } : {} },
  };
  return menus;
}

export function Filters({ view, open }: { view: ViewOf<'logs'>; open: boolean }) {
  const navigate = useNavigate();
  const { location } = useNavigation();
  // A choice that is still loading counts, or a quick second one would undo it.
  const active = filterParams(location ? readFilter(new URLSearchParams(location.search)) : view.filter);
  const apply = (next: Record<string, string>) =>
    navigate(tabUrl('logs', filterParams(next)), { preventScrollReset: true });
  const menus = menusFor(view);
  const chips = FILTER_KEYS.flatMap((key) => {
    const value = active[key];
    return value
      ? [{ key, text: `${menus[key].label.replace(/ \(.*/, '')}: ${menus[key].options[value] ?? value}` }]
      : [];
  });

  return (
    <>
      <Card id="log-filters" hidden={!open} className="grid gap-3 p-4 sm:grid-cols-2 sm:px-5 xl:grid-cols-4">
        {FILTER_KEYS.filter((key) => menus[key].any).map((key) => (
          <div key={key}>
            <label htmlFor={`filter-${key}`} className="mb-1.5 block text-sm font-medium">
              {menus[key].label}
            </label>
            <Select
              id={`filter-${key}`}
              value={active[key] ?? ''}
              onChange={(event) => apply({ ...active, [key]: event.target.value })}
            >
              <option value="">{menus[key].any}</option>
              {Object.entries(menus[key].options).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </div>
        ))}
      </Card>
      {chips.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          {chips.map(({ key, text }) => (
            <button
              key={key}
              type="button"
              aria-label={`Remove filter ${text}`}
              onClick={() => apply({ ...active, [key]: '' })}
              className="flex h-8 max-w-full items-center gap-1.5 rounded-lg border border-accent/30 bg-accent-soft px-2.5 text-[0.8125rem] font-medium text-accent-ink hover:border-accent"
            >
              <span className="truncate">{text}</span> <X className="size-3.5 shrink-0" />
            </button>
          ))}
          <Button variant="ghost" size="sm" onClick={() => apply({})}>
            Clear All
          </Button>
        </div>
      )}
    </>
  );
}
