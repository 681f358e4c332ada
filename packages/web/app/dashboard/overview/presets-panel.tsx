import {
  DEFAULT_SETTINGS,
  describePreset,
  extraPermissions,
  LANGUAGE_LABELS,
  type LanguageCode,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Settings,
} from '@bleep/core/shared';
import { useNavigate } from '@remix-run/react';
import { clsx } from 'clsx';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useTabUrl } from '../data/context';
import { SETTINGS_FAILURE } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { findUngranted, listPermissions } from '../parts/missing-permissions';
import { Sentences } from '../parts/sentences';
import { TryButton } from '../replay/try-on-chat';
import { Checkboxes } from '../settings/checkboxes';

type Offer = NonNullable<ViewOf<'overview'>['presets']>;

/** Saves a starting point, and goes on to the rest of the set-up. Null keeps the defaults. */
function useStart(subject: string) {
  const { enqueue, waitingFor } = useWriteQueue();
  const navigate = useNavigate();
  const tabUrl = useTabUrl();
  const write = {
    subject,
    failure: SETTINGS_FAILURE,
    onDone: () => navigate(tabUrl('overview', { setup: '1' }), { replace: true }),
  };
  const start = (patch: Partial<Settings> | null) =>
    patch
      ? enqueue({ ...write, operation: 'mergeSettings', input: { seen: DEFAULT_SETTINGS, patch } })
      : enqueue({ ...write, operation: 'declinePresets', input: {}, onDone: undefined });
  return { start, busy: Boolean(waitingFor(subject)) };
}

function PresetCard({
  name,
  languages,
  offer,
}: {
  name: PresetName;
  languages: LanguageCode[];
  offer: Offer;
}) {
  const { label, settings } = PRESETS[name];
  const { start, busy } = useStart(`preset ${name}`);
  const chosen = { ...offer.settings, ...settings };
  const ungranted = findUngranted({ ...offer, settings: chosen }).map(([permission]) => permission);
  const needs = ungranted.length ? ungranted : extraPermissions(chosen);
  return (
    <li className="flex flex-col gap-3 rounded-lg border bg-page p-4">
      <h3 className="font-semibold">{label}</h3>
      <Sentences items={describePreset(name)} />
      {needs.length > 0 && (
        <p className={clsx('flex gap-2 text-sm', ungranted.length ? 'font-medium text-warn' : 'text-muted')}>
          <KeyRound className="mt-0.5 size-4 shrink-0" />
          Needs {listPermissions(needs)}
          {ungranted.length
            ? ', which you grant in the next step.'
            : offer.botPermissions && ', which is granted.'}
        </p>
      )}
      <TryButton
        variant="ghost"
        className="mt-auto -mb-1"
        title={`${label}, on your chat`}
        trial={{ settings: { ...settings, languages } }}
      />
      <Button busy={busy} onClick={() => start({ ...settings, languages })}>
        Use {label}
      </Button>
    </li>
  );
}

/** For a new server, until it chooses a setting or turns them down. */
export function PresetsPanel({ offer }: { offer: Offer }) {
  const { language } = offer;
  const [chosen, setChosen] = useState<LanguageCode[]>();
  const languages = chosen ?? (language ? [language] : []);
  const { start, busy } = useStart('no preset');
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
          <PresetCard key={name} name={name} languages={languages} offer={offer} />
        ))}
      </ul>
      <Button
        variant="ghost"
        className="mt-3 -mb-1 w-full"
        busy={busy}
        onClick={() => start(languages.length > 0 ? { languages } : null)}
      >
        {languages.length > 0 ? 'Save only the languages' : 'Keep the defaults'}
      </Button>
    </Panel>
  );
}
