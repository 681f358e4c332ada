import { LEVELS, type Responses, type SeverityResponse } from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { ChevronDown } from 'lucide-react';
import { Card } from '../../components/ui/card';
import { SETTINGS_FAILURE } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { MissingPermissions } from '../parts/missing-permissions';
import { ResponseRows } from '../parts/response-rows';

/** The responses of the Settings tab, beside the levels that they go with. Here each is saved as it is chosen. */
export function LevelsPanel({ view: { settings, botPermissions } }: { view: ViewOf<'channels'> }) {
  const { enqueue, waitingFor } = useWriteQueue();
  const responseTo = (severity: Severity) =>
    (waitingFor(`response ${severity}`)?.value as SeverityResponse | undefined) ??
    settings.responses[severity];
  const responses = Object.fromEntries(LEVELS.map((one) => [one, responseTo(one)])) as Responses;
  return (
    <Card>
      <details className="group">
        <summary className="flex list-none items-center gap-3 px-4 py-3 text-sm sm:px-5 [&::-webkit-details-marker]:hidden">
          <span className="min-w-0 flex-1">
            <span className="block font-medium">What each level filters, and what then happens</span>
            {settings.strictness !== 'mild' && (
              <span className="text-muted">
                To censor in one channel only, make it Strict and choose Censor for mild words.
              </span>
            )}
          </span>
          <ChevronDown className="size-4 shrink-0 text-muted group-open:rotate-180" />
        </summary>
        <div className="space-y-3 px-4 pb-4 sm:px-5">
          <ResponseRows
            settings={{ ...settings, responses }}
            onChange={(severity, change) =>
              enqueue({
                operation: 'setResponse',
                input: { severity, response: change },
                failure: SETTINGS_FAILURE,
                subject: `response ${severity}`,
                value: { ...responses[severity], ...change },
              })
            }
          />
        </div>
      </details>
      <div className="sticky bottom-3 mx-4 space-y-2 not-empty:pb-4 sm:mx-5">
        <MissingPermissions settings={settings} botPermissions={botPermissions} />
      </div>
    </Card>
  );
}
