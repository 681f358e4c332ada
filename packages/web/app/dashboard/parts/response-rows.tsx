import {
  counted,
  isAbove,
  LEVEL_NAMES,
  LEVELS,
  MAX_RESPONSE_STRIKES,
  SETTINGS,
  SEVERITY_LABELS,
  type Settings,
  type SeverityResponse,
  severitiesInUse,
  TREATMENT_LABELS,
} from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { Check, X } from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Select } from '../../components/ui/select';

const EXAMPLES: Record<Severity, string> = {
  mild: 'Damn, crap, idiot',
  strong: 'Swearing. Urging self-harm and your ungraded words count at every level',
  severe: 'Slurs',
};
const STRIKES = Array.from({ length: MAX_RESPONSE_STRIKES + 1 }, (_, count) => count);

function LevelsThatFilter({ severity }: { severity: Severity }) {
  return (
    <p className="mt-1.5 flex flex-wrap gap-1">
      {LEVELS.map((level) => {
        const isFiltered = !isAbove(level, severity);
        return (
          <Badge key={level} tone={isFiltered ? 'accent' : 'neutral'}>
            {isFiltered ? <Check /> : <X />}
            <span className="sr-only">{isFiltered ? 'Filtered at' : 'Allowed at'}</span> {LEVEL_NAMES[level]}
          </Badge>
        );
      })}
    </p>
  );
}

interface ResponseRowsProps {
  settings: Pick<Settings, 'responses' | 'strictness' | 'channel_levels' | 'role_levels'>;
  onChange(severity: Severity, change: Partial<SeverityResponse>): void;
}

/** Each kind of word, with the levels that filter it and what then happens. */
export function ResponseRows({ settings, onChange }: ResponseRowsProps) {
  const inUse = severitiesInUse(settings);
  return (
    <div className="divide-y rounded-lg border bg-page px-4 text-sm *:py-3.5">
      {LEVELS.map((severity) => (
        <div key={severity} className="flex flex-wrap items-center gap-x-6 gap-y-2.5">
          <div className="min-w-0 grow-99 basis-64">
            <p className="font-medium">{SEVERITY_LABELS[severity]}</p>
            <p className="text-muted">
              {EXAMPLES[severity]}.{!inUse.includes(severity) && ' No channel is Strict now.'}
            </p>
            <LevelsThatFilter severity={severity} />
          </div>
          <div className="grid grow basis-64 grid-cols-[5fr_4fr] gap-2">
            <Select
              aria-label={`${SEVERITY_LABELS[severity]}: message`}
              value={settings.responses[severity].message}
              onChange={({ target }) =>
                onChange(severity, { message: target.value as SeverityResponse['message'] })
              }
            >
              {Object.entries(TREATMENT_LABELS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
            <Select
              aria-label={`${SEVERITY_LABELS[severity]}: strikes`}
              value={settings.responses[severity].strikes}
              onChange={({ target }) => onChange(severity, { strikes: Number(target.value) })}
            >
              {STRIKES.map((count) => (
                <option key={count} value={count}>
                  {count ? counted(count, 'strike') : 'No strike'}
                </option>
              ))}
            </Select>
          </div>
        </div>
      ))}
      <p className="text-muted">{SETTINGS.responses.help}</p>
    </div>
  );
}
