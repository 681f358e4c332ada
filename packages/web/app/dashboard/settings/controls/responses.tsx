import {
  counted,
  LEVELS,
  MAX_RESPONSE_STRIKES,
  SETTINGS,
  SEVERITY_LABELS,
  type SeverityResponse,
  severitiesInUse,
  TREATMENT_LABELS,
} from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { Select } from '../../../components/ui/select';
import type { ControlProps } from '../fields';

const EXAMPLES: Record<Severity, string> = {
  mild: 'Damn, crap, idiot',
  strong: 'Swearing, and your own ungraded words',
  severe: 'Slurs',
};
const STRIKES = Array.from({ length: MAX_RESPONSE_STRIKES + 1 }, (_, count) => count);

export default function Responses({ form }: ControlProps) {
  const { responses } = form.draft;
  const set = (severity: Severity, change: Partial<SeverityResponse>) =>
    form.set('responses', { ...responses, [severity]: { ...responses[severity], ...change } });
  const inUse = severitiesInUse(form.draft);
  return (
    <div className="space-y-4 text-sm">
      <p className="text-muted">{SETTINGS.responses.help}</p>
      {LEVELS.map((severity) => (
        <div
          key={severity}
          className="flex items-center justify-between gap-x-6 gap-y-2 max-sm:flex-col max-sm:items-stretch"
        >
          <div className="min-w-0">
            <p className="font-medium">{SEVERITY_LABELS[severity]}</p>
            <p className="text-muted">
              {EXAMPLES[severity]}
              {!inUse.includes(severity) && '. No level filters them now.'}
            </p>
          </div>
          <div className="grid shrink-0 grid-cols-[5fr_4fr] gap-2 sm:w-68">
            <Select
              aria-label={`${SEVERITY_LABELS[severity]}: message`}
              value={responses[severity].message}
              onChange={({ target }) =>
                set(severity, { message: target.value as SeverityResponse['message'] })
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
              value={responses[severity].strikes}
              onChange={({ target }) => set(severity, { strikes: Number(target.value) })}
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
    </div>
  );
}
