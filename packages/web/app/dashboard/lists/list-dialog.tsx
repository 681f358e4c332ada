import {
  CHANNEL_TYPES,
  describeScope,
  EVERYWHERE,
  LIMITS,
  type ListHeading,
  SCOPE_FIELDS,
  SCOPE_KINDS,
  type Scope,
  sameValue,
  without,
} from '@bleep/core/shared';
import { X } from 'lucide-react';
import { type FormEvent, useEffect, useId, useState } from 'react';
import type { ResultOf } from '../../../server/operations';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Input } from '../../components/ui/input';
import { Notice } from '../../components/ui/notice';
import { Select } from '../../components/ui/select';
import { useOperation } from '../data/use-operation';
import { showWith } from '../parts/names';

const LABELS: Record<keyof Scope, string> = {
  only_channels: 'Only in these channels',
  except_channels: 'Not in these channels',
  except_roles: 'Not for these roles',
};

interface PickerProps {
  label: string;
  placeholder: string;
  choices: string[];
  chosen: string[];
  nameOf(id: string): string;
  onChange(chosen: string[]): void;
}

/** A menu that adds, since a server may have 500 channels and a scope names a few. */
function Picker({ label, placeholder, choices, chosen, nameOf, onChange }: PickerProps) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <Select
        id={id}
        className="mt-1.5"
        value=""
        onChange={({ target }) => onChange([...chosen, target.value])}
      >
        <option value="" disabled>
          {placeholder}
        </option>
        {without(choices, chosen).map((one) => (
          <option key={one} value={one}>
            {nameOf(one)}
          </option>
        ))}
      </Select>
      <div className="flex flex-wrap gap-1.5 not-empty:mt-2">
        {chosen.map((one) => (
          <Button
            key={one}
            size="sm"
            className="max-w-full"
            aria-label={`Remove ${nameOf(one)}`}
            onClick={() => onChange(without(chosen, [one]))}
          >
            <span className="truncate">{nameOf(one)}</span> <X />
          </Button>
        ))}
      </div>
    </div>
  );
}

interface ListDialogProps {
  /** Absent for a new one. */
  list?: ListHeading;
  onSaved(name: string): void;
  onClose(): void;
}

/** A list's name and scope. */
export function ListDialog({ list, onSaved, onClose }: ListDialogProps) {
  const [opened] = useState(list);
  const [draft, setDraft] = useState<ListHeading>(list ?? { name: '', ...EVERYWHERE });
  const [error, setError] = useState<string>();
  const [channels, setChannels] = useState<ResultOf<'channels'>['channels']>([]);
  const [roles, setRoles] = useState<ResultOf<'roles'>['roles']>([]);
  const fail = (reason: string | null) => setError(reason ?? 'The server did not answer.');
  const { run: readChannels } = useOperation('channels', fail);
  const { run: readRoles } = useOperation('roles', fail);
  const create = useOperation('createList', fail);
  const change = useOperation('changeList', fail);
  useEffect(() => {
    readChannels({}, (answer) => setChannels(answer.channels));
    readRoles({}, (answer) => setRoles(answer.roles));
  }, [readChannels, readRoles]);

  function save(event: FormEvent) {
    event.preventDefault();
    const done = (saved: ResultOf<'createList'>) => onSaved(saved.list.name);
    if (!opened) return create.run(draft, done);
    // Only what was edited here, so that someone else's change to the rest stands.
    const edited = Object.entries(draft).filter(
      ([key, value]) => !sameValue(value, opened[key as keyof ListHeading]),
    );
    change.run({ list: opened.name, ...Object.fromEntries(edited) }, done);
  }

  const show = showWith(Object.fromEntries([...channels, ...roles].map(({ id, name }) => [id, name])));
  const category = (id: string) =>
    channels.find((one) => one.id === id && one.type === CHANNEL_TYPES.category);
  return (
    <Dialog
      title={opened ? 'Name and scope' : 'New list'}
      description="A list has words of its own, which apply only within its scope. A category covers its channels, and a channel its threads."
      onClose={onClose}
    >
      <form className="space-y-4" onSubmit={save}>
        {/* biome-ignore lint/a11y/noLabelWithoutControl: Input is one */}
        <label className="block text-sm font-medium">
          Name
          <Input
            required
            className="mt-1.5 font-normal"
            placeholder="spoilers"
            maxLength={LIMITS.listNameLength}
            value={draft.name}
            onChange={({ target }) => setDraft({ ...draft, name: target.value })}
          />
        </label>
        {SCOPE_FIELDS.map((field) => {
          const kind = SCOPE_KINDS[field];
          return (
            <Picker
              key={field}
              label={LABELS[field]}
              placeholder={`Add a ${kind}…`}
              choices={(kind === 'role' ? roles : channels).map(({ id }) => id)}
              chosen={draft[field]}
              nameOf={(id) => (category(id) ? `${category(id)?.name} (category)` : show(id, kind))}
              onChange={(ids) => setDraft({ ...draft, [field]: ids })}
            />
          );
        })}
        <p role="status" className="text-sm wrap-anywhere">
          It will apply {describeScope(draft, show)}.
        </p>
        {error && (
          <Notice role="alert" tone="bad">
            {error}
          </Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={create.busy || change.busy}>
            {opened ? 'Save' : 'Make the list'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
