import { isSnowflake, RETENTION, SETTINGS } from '@bleep/core/shared';
import { useState } from 'react';
import { Button } from '../../../components/ui/button';
import { Input } from '../../../components/ui/input';
import type { ControlProps } from '../fields';

const KINDS = { app: 'App', webhook: 'Webhook' };

function AddById({ onAdd }: { onAdd(id: string): void }) {
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  function add() {
    const id = typed.trim();
    setRefused(!isSnowflake(id));
    if (!isSnowflake(id)) return;
    onAdd(id);
    setTyped('');
  }
  return (
    <div>
      <div className="flex gap-2 sm:max-w-sm">
        <Input
          aria-label="Id of an app or webhook"
          aria-invalid={isRefused || undefined}
          placeholder="Or paste an id"
          inputMode="numeric"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button type="button" onClick={add}>
          Add
        </Button>
      </div>
      <p aria-live="polite" className="mt-1 font-medium text-bad">
        {isRefused && 'An id has 15 to 20 digits and nothing else.'}
      </p>
    </div>
  );
}

export default function ExemptApps({ form, view: { apps, names, settings } }: ControlProps) {
  const { label, help } = SETTINGS.exempt_apps;
  const chosen = form.draft.exempt_apps;
  const choose = (id: string, on: boolean) =>
    form.set('exempt_apps', [...chosen.filter((one) => one !== id), ...(on ? [id] : [])].sort());
  const unseen = [...new Set([...settings.exempt_apps, ...chosen])].filter(
    (id) => !apps.some((app) => app.id === id),
  );
  const rows = [
    ...apps.map(({ id, kind, name, channel_id }) => ({
      id,
      name: name || `Unnamed ${kind}`,
      detail: [names?.[channel_id] ? `${KINDS[kind]} in #${names[channel_id]}` : KINDS[kind], id].join(' · '),
    })),
    ...unseen.map((id) => ({ id, name: id, detail: `Not seen in the last ${RETENTION.appDays} days` })),
  ];
  return (
    <fieldset className="min-w-0 space-y-2.5 text-sm">
      <legend className="mb-0 font-medium">{label}</legend>
      <p className="text-muted">
        {help} {!apps.length && 'Each is listed here once it has posted.'}
      </p>
      {rows.length > 0 && (
        <div className="max-h-64 divide-y overflow-y-auto rounded-lg border">
          {rows.map(({ id, name, detail }) => (
            <label key={id} className="flex cursor-pointer items-center gap-3 px-3 py-2 hover:bg-sunken">
              <input
                type="checkbox"
                className="size-4 shrink-0"
                checked={chosen.includes(id)}
                onChange={(event) => choose(id, event.target.checked)}
              />
              <span className="min-w-0 wrap-anywhere">
                <span className="block font-medium">{name}</span>
                <span className="block text-xs text-muted">{detail}</span>
              </span>
            </label>
          ))}
        </div>
      )}
      <AddById onAdd={(id) => choose(id, true)} />
    </fieldset>
  );
}
