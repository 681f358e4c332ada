import { type Channel, SETTING_BOUNDS, SETTING_LABELS, type Settings } from '@bleep/core/shared';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Input } from '../../components/ui/input';
import { Select } from '../../components/ui/select';
import { Switch } from '../../components/ui/switch';
import { type NumberKey, type SettingsForm, toNumber } from './draft';

type KeysOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

interface FieldProps<Key> {
  form: SettingsForm;
  name: Key;
  hint: string;
}

const ariaOf = (form: SettingsForm, name: keyof Settings) => ({
  id: name,
  'aria-describedby': `${name}-hint`,
  'aria-invalid': name in form.errors || undefined,
});

function Field({
  form,
  name,
  hint,
  stacks,
  children,
}: FieldProps<keyof Settings> & { stacks?: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        'flex items-center justify-between gap-x-6 gap-y-2',
        stacks && 'max-sm:flex-col max-sm:items-stretch',
      )}
    >
      <div className="min-w-0 text-sm">
        <label htmlFor={name} className="font-medium">
          {SETTING_LABELS[name]}
        </label>
        <div id={`${name}-hint`}>
          <p className="text-muted">{hint}</p>
          <p aria-live="polite" className="font-medium text-bad">
            {form.errors[name]}
          </p>
        </div>
      </div>
      <div className={clsx('flex shrink-0 *:flex-1', stacks && 'sm:w-68')}>{children}</div>
    </div>
  );
}

export function SwitchField(props: FieldProps<KeysOf<boolean>>) {
  const { form, name } = props;
  return (
    <Field {...props}>
      <div className="flex">
        <Switch {...ariaOf(form, name)} checked={form.draft[name]} onChange={(on) => form.set(name, on)} />
      </div>
    </Field>
  );
}

export function ChoiceField<Key extends KeysOf<string>>(
  props: FieldProps<Key> & { options: Record<Settings[Key], string> },
) {
  const { form, name, options } = props;
  return (
    <Field stacks {...props}>
      <Select
        {...ariaOf(form, name)}
        value={form.draft[name]}
        onChange={(event) => form.set(name, event.target.value as SettingsForm['draft'][Key])}
      >
        {Object.entries<string>(options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function NumberField(props: FieldProps<NumberKey>) {
  const { form, name } = props;
  return (
    <Field {...props}>
      <div className="w-24">
        <Input
          type="number"
          inputMode="numeric"
          {...SETTING_BOUNDS[name]}
          {...ariaOf(form, name)}
          value={form.draft[name]}
          onChange={(event) => form.set(name, event.target.value)}
          onBlur={(event) => form.set(name, toNumber(name, event.target.value))}
        />
      </div>
    </Field>
  );
}

interface ChannelFieldProps extends FieldProps<'log_channel_id' | 'export_channel_id'> {
  /** Null while Discord has not sent them. */
  channels: Channel[] | null;
  none: string;
}

export function ChannelField({ channels, none, ...props }: ChannelFieldProps) {
  const { form, name } = props;
  const value = form.draft[name] ?? '';
  return (
    <Field stacks {...props}>
      <Select
        {...ariaOf(form, name)}
        value={value}
        disabled={!channels?.length}
        onChange={(event) => form.set(name, event.target.value || null)}
      >
        {!channels && <option value={value}>Loading channels...</option>}
        {channels && <option value="">{none}</option>}
        {channels && value && !channels.some(({ id }) => id === value) && (
          <option value={value}>Channel not found</option>
        )}
        {channels?.map(({ id, name: channel }) => (
          <option key={id} value={id}>
            #{channel}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function FieldBox({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 rounded-lg border bg-page p-4">
      <legend className="eyebrow float-left mb-3 w-full">{title}</legend>
      <div className="clear-left space-y-3">{children}</div>
    </fieldset>
  );
}
