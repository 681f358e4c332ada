import { CATCH_UP, type CatchUp, describeCatchUp } from '@bleep/core/shared';
import { TriangleAlert } from 'lucide-react';
import { Panel } from '../../components/ui/card';
import { Time } from '../parts/time';

export function CatchUpPanel({ catchUps }: { catchUps: CatchUp[] }) {
  return (
    <Panel
      flush
      title="Caught Up After Downtime"
      description={`When the bot has been away, it checks what was posted meanwhile, up to ${CATCH_UP.hours} hours back`}
    >
      <ul className="divide-y text-sm">
        {catchUps.map((catchUp) => (
          <li key={catchUp.id} className="space-y-2 px-4 py-3 sm:px-5">
            <p className="flex items-baseline justify-between gap-4">
              {describeCatchUp(catchUp)}
              <Time iso={catchUp.timestamp} pattern="ago" className="whitespace-nowrap text-xs text-muted" />
            </p>
            {catchUp.missed.map(({ channel_id, channel_name, reason, cure }) => (
              <p key={channel_id + reason} className="flex gap-2 text-muted">
                <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warn" />
                <span className="min-w-0 break-words">
                  <strong className="font-medium">Missed in #{channel_name}:</strong> {reason} {cure}
                </span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
