import { COMMAND_CATEGORIES, counted } from '@bleep/core/shared';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../ui/button';
import { SearchInput } from '../ui/input';
import { Select } from '../ui/select';
import { CommandCard } from './command-card';
import {
  type CommandFilter,
  describeFilter,
  filterCommands,
  GROUP_OF,
  NO_FILTER,
  TAGS,
} from './command-filter';
import { FRAME, Subsection } from './parts';

const GROUPS = [...new Set(Object.values(GROUP_OF))];

export function CommandBrowser() {
  const [filter, setFilter] = useState(NO_FILTER);
  const change = (part: Partial<CommandFilter>) => setFilter({ ...filter, ...part });
  const clear = () => setFilter(NO_FILTER);
  const toggle = (tag: string) =>
    change({
      tags: filter.tags.includes(tag) ? filter.tags.filter((one) => one !== tag) : [...filter.tags, tag],
    });
  const commands = filterCommands(filter);
  const described = describeFilter(filter);

  return (
    <>
      <search className={`${FRAME} mt-6 grid gap-3 p-4 noscript:hidden`}>
        <div className="grid gap-3 sm:grid-cols-[1fr_min(12rem,45%)]">
          <SearchInput
            label="Search commands"
            maxLength={100}
            value={filter.query}
            onChange={({ target }) => change({ query: target.value })}
          />
          <Select
            aria-label="Category"
            value={filter.category}
            onChange={({ target }) => change({ category: target.value })}
          >
            <option value="">All categories</option>
            {COMMAND_CATEGORIES.map((category) => (
              <option key={category}>{category}</option>
            ))}
          </Select>
        </div>
        <fieldset aria-label="Tags" className="flex flex-wrap gap-1.5">
          {TAGS.map((tag) => (
            <button
              key={tag}
              type="button"
              aria-pressed={filter.tags.includes(tag)}
              onClick={() => toggle(tag)}
              className="h-8 rounded-md bg-sunken px-2.5 text-xs font-medium text-muted hover:text-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {tag}
            </button>
          ))}
        </fieldset>
        <div className="flex min-h-8 items-center justify-between gap-3">
          <p role="status" className="text-sm text-muted wrap-anywhere">
            {`Found ${counted(commands.length, 'command')}${described}`}
          </p>
          {described && (
            <Button size="sm" onClick={clear}>
              Clear filters
            </Button>
          )}
        </div>
      </search>
      {GROUPS.map((group) => {
        const own = commands.filter(({ category }) => GROUP_OF[category] === group);
        if (!own.length) return null;
        return (
          <Subsection key={group} id={group}>
            <div className="grid gap-2">
              {own.map((command) => (
                <CommandCard key={command.name} command={command} />
              ))}
            </div>
          </Subsection>
        );
      })}
      {!commands.length && (
        <div className="mt-6 grid justify-items-center gap-3 rounded-xl border border-dashed border-line-strong py-12">
          <SearchX className="size-6 text-muted" />
          <p className="font-semibold">No commands found</p>
          <Button onClick={clear}>Show All Commands</Button>
        </div>
      )}
    </>
  );
}
