import { counted, SETTINGS, type SettingKey } from '@bleep/core/shared';
import { Link } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { buttonClass } from '../../components/ui/button';
import { Input } from '../../components/ui/input';
import { Select } from '../../components/ui/select';
import { Switch } from '../../components/ui/switch';
import { useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { ChannelSelect } from '../parts/channel-select';
import { Checkboxes } from './checkboxes';
import { type Draft, isBlank } from './draft';
import type { SettingsForm } from './use-settings-form';

export interface ControlProps {
  name: SettingKey;
  form: SettingsForm;
  view: ViewOf<'settings'>;
}

export const ariaOf = ({ form, name }: ControlProps) => ({
  id: name,
  'aria-describedby': `${name}-hint`,
  'aria-invalid': name in form.errors || undefined,
});

/** The label, help and error beside a control. One that `stacks` goes under them on a narrow screen. */
export function Field({
  form,
  name,
  stacks,
  children,
}: ControlProps & { stacks?: boolean; children: ReactNode }) {
  const { label, help } = SETTINGS[name];
  return (
    <div
      className={clsx(
        'flex items-center justify-between gap-x-6 gap-y-2',
        stacks && 'max-sm:flex-col max-sm:items-stretch',
      )}
    >
      <div className="min-w-0 text-sm">
        <label htmlFor={name} className="font-medium">
          {label}
        </label>
        <div id={`${name}-hint`}>
          <p className="text-muted">{help}</p>
          <div aria-live="polite" className="font-medium">
            {form.defaulted.includes(name) && (
              <p className="text-warn">
                It was empty, so it now has the default, {String(SETTINGS[name].default)}.
              </p>
            )}
            <p className="text-bad">{form.errors[name]}</p>
          </div>
        </div>
      </div>
      <div className={clsx('flex shrink-0 *:flex-1', stacks && 'sm:w-68')}>{children}</div>
    </div>
  );
}

/** The control that follows from a setting's kind. A `custom` one needs a file in `controls`. */
export function StandardControl(props: ControlProps) {
  const tabUrl = useTabUrl();
  const { form, name } = props;
  const setting = SETTINGS[name];
  const value = form.draft[name];
  switch (setting.kind) {
    case 'flag':
      return (
        <Field {...props}>
          <div className="flex">
            <Switch {...ariaOf(props)} checked={value === true} onChange={(on) => form.set(name, on)} />
          </div>
        </Field>
      );
    case 'integer':
      return (
        <Field {...props}>
          <div className="w-24">
            <Input
              type="number"
              inputMode="numeric"
              min={setting.min}
              max={setting.max}
              {...ariaOf(props)}
              value={String(form.defaulted.includes(name) ? setting.default : value)}
              onChange={(event) => form.set(name, event.target.value)}
              onBlur={(event) => isBlank(event.target.value) && form.showDefault(name)}
            />
          </div>
        </Field>
      );
    case 'line':
      return (
        <Field stacks {...props}>
          <Input
            maxLength={setting.maxLength}
            {...ariaOf(props)}
            value={String(value)}
            onChange={(event) => form.set(name, event.target.value)}
          />
        </Field>
      );
    case 'choice':
      return (
        <Field stacks {...props}>
          <Select
            {...ariaOf(props)}
            value={String(value)}
            onChange={(event) => form.set(name, event.target.value)}
          >
            {Object.entries(setting.choices).map(([choice, label]) => (
              <option key={choice} value={choice}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      );
    case 'subset': {
      const chosen = value as string[];
      const warning = !chosen.length && setting.whenEmpty;
      return (
        <Checkboxes
          label={setting.label}
          hint={warning ? <span className="text-warn">{warning}</span> : setting.help}
          choices={Object.entries(setting.choices)}
          chosen={chosen}
          onChange={(next) => form.set(name, next as Draft[SettingKey])}
        />
      );
    }
    case 'channel':
      return (
        <Field stacks {...props}>
          <ChannelSelect
            {...ariaOf(props)}
            channels={props.view.channels}
            none={setting.none}
            stored={props.view.settings[name]}
            value={String(value ?? '')}
            onChoose={(id) => form.set(name, id)}
          />
        </Field>
      );
    case 'levels':
      return (
        <Field stacks {...props}>
          <Link to={tabUrl(`${setting.of}s`)} {...ariaOf(props)} className={buttonClass()}>
            Set on {counted(Object.keys(value ?? {}).length, setting.of)}
          </Link>
        </Field>
      );
    default:
      throw new Error(`The setting ${name} needs a file in settings/controls.`);
  }
}
