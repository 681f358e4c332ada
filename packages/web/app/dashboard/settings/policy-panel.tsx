import {
  describePolicy,
  neededPermissions,
  PERMISSIONS,
  PRESET_NAMES,
  PRESETS,
  PRODUCT_NAME,
  type Settings,
  withLanguage,
} from '@bleep/core/shared';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Notice } from '../../components/ui/notice';
import type { ViewOf } from '../data/views.server';
import { GrantPermission } from '../parts/grant-permission';
import { showWith } from '../parts/names';
import { Sentences } from '../parts/sentences';

interface PolicyPanelProps {
  view: ViewOf<'settings'>;
  /** The form's valid values, over the stored ones. */
  settings: Settings;
  dirty: boolean;
  onPreset(settings: Partial<Settings>): void;
}

export function PolicyPanel({ view, settings, dirty, onPreset }: PolicyPanelProps) {
  // The AutoMod control asks for its own.
  const missing = [...neededPermissions(settings)].filter(
    ([name]) => name !== 'ManageGuild' && view.ungranted.includes(name),
  );
  return (
    <Panel
      className="xl:sticky xl:top-20 xl:order-1 xl:max-h-[calc(100dvh-10.5rem)] xl:overflow-y-auto"
      title="Your Policy"
      description={dirty ? 'What will happen once you save' : 'What happens now'}
    >
      <div className="space-y-4">
        {missing.map(([name, effect]) => (
          <Notice
            key={name}
            tone="warn"
            title={`${PRODUCT_NAME} needs the ${PERMISSIONS[name].label} permission`}
            action={<GrantPermission names={missing.map(([each]) => each)} />}
          >
            Until you grant it, {effect}.
          </Notice>
        ))}
        <Sentences items={describePolicy(settings, showWith(view.names), view.bypasses)} />
        <fieldset className="flex flex-wrap items-center gap-2 border-t pt-4">
          <legend className="float-left w-full text-sm text-muted">Start from a preset</legend>
          {PRESET_NAMES.map((name) => (
            <Button
              key={name}
              size="sm"
              onClick={() =>
                onPreset({ ...PRESETS[name].settings, ...withLanguage(settings, view.language) })
              }
            >
              {PRESETS[name].label}
            </Button>
          ))}
        </fieldset>
      </div>
    </Panel>
  );
}
