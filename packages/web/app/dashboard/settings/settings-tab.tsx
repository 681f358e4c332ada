import { DEFAULT_SETTINGS, SETTING_LABELS } from '@bleep/core/shared';
import { Check, FlaskConical, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { useConfirm } from '../../components/ui/confirm';
import { toast } from '../../components/ui/toast';
import { SETTINGS_FAILURE, useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { MissingPermissions } from '../parts/missing-permissions';
import { Time } from '../parts/time';
import { SettingsCards } from './cards';
import { ClashNotices } from './clash-notices';
import { PolicyPanel } from './policy-panel';
import { SettingsHeader } from './settings-header';
import { TestDialog } from './test-dialog';
import { UnsavedGuard } from './unsaved-guard';
import { useSettingsForm } from './use-settings-form';

function goToField(name: string) {
  const field = document.getElementById(name);
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
  field?.scrollIntoView({ block: 'nearest' });
}

export function SettingsTab({ view }: { view: ViewOf<'settings'> }) {
  const confirm = useConfirm();
  const form = useSettingsForm(view.settings);
  const { preview, errors, clashes, blanks, dirty } = form;
  const [savedAt, setSavedAt] = useState<string>();
  const [testing, setTesting] = useState(false);
  const { run, busy } = useOperation('mergeSettings', SETTINGS_FAILURE);

  function save() {
    const [[blank], [invalid], [clash]] = [blanks, Object.entries(errors), clashes];
    if (invalid) {
      for (const key of blanks) form.showDefault(key);
      goToField(invalid[0]);
      return void toast.error(`Failed to save settings: ${invalid[1]}`);
    }
    if (blank) {
      for (const key of blanks) form.fillWithDefault(key);
      goToField(blank);
      return void toast.warning(
        `Nothing was saved: "${SETTING_LABELS[blank]}" was empty. Save again to keep its default.`,
      );
    }
    if (clash)
      return void toast.error(`Nothing was saved: choose your "${SETTING_LABELS[clash]}" or theirs first.`);
    run(form.change, () => {
      setSavedAt(new Date().toISOString());
      form.markSaved();
    });
  }

  async function reset() {
    // They are set on other tabs, like the bypasses, so this form could not show that they were going.
    const { channel_levels, role_levels, ...defaults } = DEFAULT_SETTINGS;
    const hasLevels =
      Object.keys({ ...view.settings.channel_levels, ...view.settings.role_levels }).length > 0;
    const message = `Reset all settings to defaults? This cannot be undone.${hasLevels ? ' Channel and role levels stay as they are.' : ''}`;
    if (await confirm({ title: 'Reset to Defaults', message, action: 'Reset' })) form.setAll(defaults);
  }

  const saved = savedAt && !dirty && (
    <Badge tone="good">
      <Check />
      <span>
        Saved <Time iso={savedAt} pattern="HH:mm:ss" />
      </span>
    </Badge>
  );
  return (
    <>
      <SettingsHeader section="settings" />
      <form
        noValidate
        className="space-y-4 [&>:first-child_*]:scroll-mb-64"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
          <PolicyPanel view={view} settings={preview} dirty={dirty} onPreset={form.setAll} />
          <div className="min-w-0 space-y-4">
            <SettingsCards form={form} view={view} />
          </div>
        </div>
        <div className="panel-dark sticky bottom-3 flex flex-wrap items-center gap-x-2 rounded-xl border p-2.5 shadow-pop sm:bottom-4">
          <MissingPermissions
            settings={preview}
            botPermissions={view.botPermissions}
            className="mb-2 w-full"
          />
          {!busy && <ClashNotices form={form} view={view} />}
          <p role="status" className="flex max-sm:w-full max-sm:not-empty:mb-2 sm:order-1 sm:ml-auto">
            {dirty ? (
              <Badge dot tone="warn">
                Unsaved changes
              </Badge>
            ) : (
              saved
            )}
          </p>
          <Button onClick={() => setTesting(true)}>
            <FlaskConical className="max-sm:hidden" /> Test Filter
          </Button>
          <Button variant="ghost" title="Reset to Defaults" onClick={reset}>
            <RotateCcw /> <span className="max-sm:sr-only">Reset to Defaults</span>
          </Button>
          <Button type="submit" variant="primary" busy={busy} className="order-1 max-sm:flex-1">
            {busy ? 'Saving...' : 'Save Settings'}
          </Button>
        </div>
      </form>
      {dirty && <UnsavedGuard onDiscard={form.discard} />}
      {testing && <TestDialog view={view} unsaved={dirty} onClose={() => setTesting(false)} />}
    </>
  );
}
