import { SETTING_KEYS, SETTINGS, type SettingKey, sameValue } from '@bleep/core/shared';
import type { ComponentType } from 'react';
import { Badge } from '../../components/ui/badge';
import { Panel } from '../../components/ui/card';
import { isShown } from './draft';
import { type ControlProps, StandardControl } from './fields';
import { MoreOptions } from './more-options';

/** A file that is named after a setting replaces its standard control. */
const OWN_CONTROLS = import.meta.glob<ComponentType<ControlProps>>(['./controls/*.tsx', '!**/*.test.*'], {
  eager: true,
  import: 'default',
});

const placedAbove = (key?: SettingKey): SettingKey[] =>
  SETTING_KEYS.filter((other) => SETTINGS[other].above === key).flatMap((other) => [
    ...placedAbove(other),
    other,
  ]);
const FORM_ORDER = placedAbove(undefined);

/** In the order of each group's first member. */
function groupBy(keys: SettingKey[], titleOf: (key: SettingKey) => string) {
  return [...new Set(keys.map(titleOf))].map((title) => ({
    title,
    members: keys.filter((key) => titleOf(key) === title),
  }));
}

export function SettingsCards(props: Omit<ControlProps, 'name'>) {
  function control(name: SettingKey) {
    const Control = OWN_CONTROLS[`./controls/${name.replaceAll('_', '-')}.tsx`] ?? StandardControl;
    return <Control key={name} name={name} {...props} />;
  }

  const rows = (keys: SettingKey[]) =>
    groupBy(keys, (key) => SETTINGS[key].box ?? key).flatMap(({ title, members }) =>
      members.some((key) => SETTINGS[key].box) ? (
        <fieldset key={title} className="min-w-0 rounded-lg border bg-page p-4">
          <legend className="eyebrow float-left mb-3 w-full">{title}</legend>
          <div className="clear-left space-y-3">{members.map(control)}</div>
        </fieldset>
      ) : (
        members.map(control)
      ),
    );

  const folded = (keys: SettingKey[]) =>
    keys.length > 0 && (
      <MoreOptions
        labels={keys.map((key) => SETTINGS[key].label)}
        isInUse={keys.some((key) => !sameValue(props.form.draft[key], SETTINGS[key].default))}
      >
        {rows(keys)}
      </MoreOptions>
    );

  const shown = FORM_ORDER.filter((key) => isShown(key, props.form.draft));
  return groupBy(shown, (key) => SETTINGS[key].card).map(({ title, members }) => (
    <Panel
      flush
      key={title}
      title={title}
      actions={members.includes('export_schedule') && <Badge tone="accent">Pro</Badge>}
    >
      <div className="space-y-5 p-4 sm:p-5">{rows(members.filter((key) => !SETTINGS[key].advanced))}</div>
      {folded(members.filter((key) => SETTINGS[key].advanced))}
    </Panel>
  ));
}
