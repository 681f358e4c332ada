import { ACTION_LABELS, LIMITS, SEVERITY_LABELS } from '@bleep/core/shared';
import { useLocation, useNavigate, useNavigation } from '@remix-run/react';
import { X } from 'lucide-react';
import { type InputHTMLAttributes, useEffect, useRef } from 'react';
import { Button } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { Input, SearchInput } from '../../components/ui/input';
import { Select } from '../../components/ui/select';
import { useDashboard, useTabUrl } from '../data/context';
import { browserTimeZone } from '../data/time-zone';
import type { ViewOf } from '../data/views.server';
import { zoneName } from '../parts/format';
import { FILTER_KEYS, type FilterKey, filterParams, isDay, needsZone, readFilter } from './query';
import { useTyped } from './use-typed';

interface Control {
  label: string;
  /** A menu's first choice. */
  any?: string;
  options?: Record<string, string>;
  input?: InputHTMLAttributes<HTMLInputElement>;
}

const pad = (hour: number) => String(hour).padStart(2, '0');

/** One with neither `any` nor `input` has a chip, but no place in the panel. */
function controlsFor({ facets, logs, filter }: ViewOf<'logs'>): Record<FilterKey, Control> {
  const hours = Array.from({ length: 24 }, (_, hour) => [hour, `${pad(hour)}:00 – ${pad(hour)}:59`]);
  return {
    q: { label: 'Search' },
    word: {
      label: 'Word',
      input: { placeholder: 'Any word or spelling', maxLength: LIMITS.patternLength, autoCapitalize: 'none' },
    },
    severity: { label: 'Severity', any: 'All severities', options: SEVERITY_LABELS },
    from: { label: 'From', input: { type: 'date', max: filter.to } },
    to: { label: 'To', input: { type: 'date', min: filter.from } },
    channel: {
      label: 'Channel',
      any: 'All channels',
      options: Object.fromEntries(facets.channels.map(({ id, name }) => [id, `#${name}`])),
    },
    action: { label: 'Action Taken', any: 'All actions', options: ACTION_LABELS },
    hour: { label: 'Hour (24h format)', any: 'All hours', options: Object.fromEntries(hours) },
    status: {
      label: 'Review',
      any: 'All entries',
      options: { appealed: 'Appealed', declined: 'Declined', pardoned: 'Pardoned' },
    },
    user: { label: 'Member', options: filter.user && logs[0] ? { [filter.user]: logs[0].username } : {} },
  };
}

function Field({
  name,
  control,
  value,
  onChange,
}: {
  name: string;
  control: Control;
  value: string;
  onChange(value: string): void;
}) {
  const { label, any, options = {}, input } = control;
  // A date that is being retyped is empty at first, and then in the years 2, 20 and 202.
  const isWhole = (field: HTMLInputElement) =>
    field.type !== 'date' || (field.value ? isDay(field.value) : !field.validity.badInput);
  const typed = useTyped(value, onChange, isWhole);
  const id = `filter-${name}`;
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      {input ? (
        <Input id={id} autoComplete="off" {...input} {...typed} />
      ) : (
        <Select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
          <option value="">{any}</option>
          {Object.entries(options).map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

export function Filters({ view, open }: { view: ViewOf<'logs'>; open: boolean }) {
  const navigate = useNavigate();
  const tabUrl = useTabUrl();
  const { timeZone } = useDashboard();
  const shown = useLocation();
  // A choice that is still loading counts, or a quick second one would undo it.
  const params = new URLSearchParams((useNavigation().location ?? shown).search);
  const active = filterParams(readFilter(params));
  // So does one that is not yet drawn, as when two fields' typing pauses together.
  const chosen = useRef(active);
  const query = String(new URLSearchParams(active));
  useEffect(() => {
    chosen.current = Object.fromEntries(new URLSearchParams(query));
  }, [query]);
  function apply(change: Record<string, string> | null, replace = false) {
    chosen.current = filterParams(change ? { ...chosen.current, ...change } : {});
    const zone = needsZone(chosen.current) && { tz: params.has('tz') ? timeZone : browserTimeZone() };
    navigate(tabUrl('logs', { ...chosen.current, ...zone }), { preventScrollReset: true, replace });
  }
  // One search is one step for Back, however often its typing paused.
  const search = useTyped(active.q ?? '', (q) => apply({ q }, 'q' in active));
  const controls = controlsFor(view);
  const chips = FILTER_KEYS.flatMap((key) => {
    const [value, { label, options }] = [active[key], controls[key]];
    return value ? [{ key, text: `${label.replace(/ \(.*/, '')}: ${options?.[value] ?? value}` }] : [];
  });

  return (
    <>
      <SearchInput
        label="Search by member name or id"
        className="sm:max-w-sm"
        maxLength={LIMITS.searchLength}
        autoCapitalize="none"
        {...search}
      />
      <Card id="log-filters" hidden={!open} className="grid grid-cols-2 gap-3 p-4 sm:px-5 xl:grid-cols-4">
        {FILTER_KEYS.filter((key) => controls[key].any ?? controls[key].input).map((key) => (
          <Field
            key={key}
            name={key}
            control={controls[key]}
            value={active[key] ?? ''}
            onChange={(value) => apply({ [key]: value })}
          />
        ))}
      </Card>
      {chips.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          {chips.map(({ key, text }) => (
            <button
              key={key}
              type="button"
              aria-label={`Remove filter ${text}`}
              onClick={() => apply({ [key]: '' })}
              className="flex min-h-8 max-w-full items-center gap-1.5 rounded-lg border border-accent/30 bg-accent-soft px-2.5 text-left text-[0.8125rem] font-medium text-accent-ink wrap-anywhere hover:border-accent"
            >
              {text} <X className="size-3.5 shrink-0" />
            </button>
          ))}
          <Button variant="ghost" size="sm" onClick={() => apply(null)}>
            Clear All
          </Button>
          {needsZone(active) && <p className="text-sm text-muted">Times in {zoneName(timeZone)}</p>}
        </div>
      )}
    </>
  );
}
