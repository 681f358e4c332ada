import {
  DEFAULT_SETTINGS,
  describePreset,
  LANGUAGE_LABELS,
  type LanguageCode,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
} from '@bleep/core/shared';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useOperation } from '../data/use-operation';
import { Sentences } from '../parts/sentences';
import { TryButton } from '../replay/try-on-chat';
import { Checkboxes } from '../settings/checkboxes';

const FAILURE = ['Failed to save settings', 'Error saving settings'] as const;

function PresetCard({ name, languages }: { name: PresetName; languages: LanguageCode[] }) {
  const { label, settings } = PRESETS[name];
  const { run, busy } = useOperation('mergeSettings', FAILURE);
  return (
    <li className="flex flex-col gap-3 rounded-lg border bg-page p-4">
      <h3 className="font-semibold">{label}</h3>
      <Sentences items={describePreset(name)} />
      <TryButton
        variant="ghost"
        className="mt-auto -mb-1"
        title={`${label}, on your chat`}
        trial={{ settings: { ...settings, languages } }}
      />
      <Button busy={busy} onClick={() => run({ seen: DEFAULT_SETTINGS, patch: { ...settings, languages } })}>
        Use {label}
      </Button>
    </li>
  );
}

/** For a new server, until it chooses a setting or turns them down. */
export function PresetsPanel({ language }: { language: LanguageCode | null }) {
  const [chosen, setChosen] = useState<LanguageCode[]>();
  const languages = chosen ?? (language ? [language] : []);
  const decline = useOperation('declinePresets', FAILURE);
  const save = useOperation('mergeSettings', FAILURE);
  return (
    <Panel
      title="Choose a starting point"
      description="Until you do, swearing and slurs are deleted and nobody is punished. You can change everything under Settings."
    >
      <Checkboxes
        label="Languages"
        hint={`English is always read. Tick the others that your members write.${language ? ` Your server’s language in Discord is ${LANGUAGE_LABELS[language]}.` : ''}`}
        choices={Object.entries(LANGUAGE_LABELS)}
        chosen={languages}
        onChange={(codes) => setChosen(codes as LanguageCode[])}
      />
      <ul className="mt-4 grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
        {PRESET_NAMES.map((name) => (
          <PresetCard key={name} name={name} languages={languages} />
        ))}
      </ul>
      <Button
        variant="ghost"
        className="mt-3 -mb-1 w-full"
        busy={decline.busy || save.busy}
        onClick={() =>
          languages.length > 0 ? save.run({ seen: DEFAULT_SETTINGS, patch: { languages } }) : decline.run({})
        }
      >
        {languages.length > 0 ? 'Save only the languages' : 'Keep the defaults'}
      </Button>
    </Panel>
  );
}
