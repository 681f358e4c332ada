import { DEFAULT_SETTINGS, describePreset, PRESET_NAMES, PRESETS, type PresetName } from '@bleep/core/shared';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useOperation } from '../data/use-operation';
import { Sentences } from '../parts/sentences';

const FAILURE = ['Failed to save settings', 'Error saving settings'] as const;

function PresetCard({ name }: { name: PresetName }) {
  const { label, settings } = PRESETS[name];
  const { run, busy } = useOperation('mergeSettings', FAILURE);
  return (
    <li className="flex flex-col gap-3 rounded-lg border bg-page p-4">
      <h3 className="font-semibold">{label}</h3>
      <Sentences items={describePreset(name)} />
      <Button
        className="mt-auto"
        busy={busy}
        onClick={() => run({ seen: DEFAULT_SETTINGS, patch: settings })}
      >
        Use {label}
      </Button>
    </li>
  );
}

/** For a new server, until it chooses a setting or turns them down. */
export function PresetsPanel() {
  const decline = useOperation('declinePresets', FAILURE);
  return (
    <Panel
      title="Choose a starting point"
      description="Until you do, swearing and slurs are deleted and nobody is punished. You can change everything under Settings."
    >
      <ul className="grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
        {PRESET_NAMES.map((name) => (
          <PresetCard key={name} name={name} />
        ))}
      </ul>
      <Button
        variant="ghost"
        className="mt-3 -mb-1 w-full"
        busy={decline.busy}
        onClick={() => decline.run({})}
      >
        Keep the defaults
      </Button>
    </Panel>
  );
}
