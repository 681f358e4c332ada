import { DEFAULT_SETTINGS, sameValue } from '@bleep/core/shared';
import { Check, FlaskConical, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { useConfirm } from '../../components/ui/confirm';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { Time } from '../parts/time';
import { SettingsCards } from './cards';
import { type Draft, review, type SettingsForm } from './draft';
import { PolicyPanel } from './policy-panel';
import { SettingsHeader } from './settings-header';
import { TestDialog } from './test-dialog';
import { UnsavedGuard } from './unsaved-guard';

export function SettingsTab({ view }: { view: ViewOf<'settings'> }) {
  const { settings } = view;
  const confirm = useConfirm();
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const [savedAt, setSavedAt] = useState<string>();
  const [testing, setTesting] = useState(false);
  const { run, busy } = useOperation('saveSettings', ['Failed to save settings', 'Error saving settings']);

  const { draft, preview, errors, dirty, patch } = review(settings, edits);
  const form: SettingsForm = {
    draft,
    errors,
    // A field that is put back is no edit, and follows the stored value again.
    set: (key, value) =>
      setEdits(({ [key]: _, ...others }) =>
        sameValue(value, settings[key]) || value === String(settings[key])
          ? others
          : { ...others, [key]: value },
      ),
  };

  function save() {
    const [invalid] = Object.entries(errors);
    if (invalid) {
      document.getElementById(invalid[0])?.focus();
      return void toast.error(`Failed to save settings: ${invalid[1]}`);
    }
    run(patch, () => {
      setSavedAt(new Date().toISOString());
      // Edits made while the request ran are still unsaved.
      setEdits((now) =>
        Object.fromEntries(Object.entries(now).filter(([key, value]) => value !== edits[key as keyof Draft])),
      );
    });
  }

  async function reset() {
    const message = 'Reset all settings to defaults? This cannot be undone.';
    if (await confirm({ title: 'Reset to Defaults', message, action: 'Reset' })) setEdits(DEFAULT_SETTINGS);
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
        className="space-y-4 [&_*]:scroll-mt-20 [&_*]:scroll-mb-32"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
          <PolicyPanel
            view={view}
            settings={preview}
            dirty={dirty}
            onPreset={(preset) => setEdits({ ...edits, ...preset })}
          />
          <div className="min-w-0 space-y-4">
            <SettingsCards form={form} view={view} />
          </div>
        </div>
        <div className="panel-dark sticky bottom-3 flex flex-wrap items-center gap-x-2 rounded-xl border p-2.5 shadow-pop sm:bottom-4">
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
      {dirty && <UnsavedGuard onDiscard={() => setEdits({})} />}
      {testing && <TestDialog view={view} unsaved={dirty} onClose={() => setTesting(false)} />}
    </>
  );
}
