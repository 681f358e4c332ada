import { describeUnread, RETENTION, type UnreadReport } from '@bleep/core/shared';
import { TriangleAlert } from 'lucide-react';
import { Panel } from '../../components/ui/card';
import { Time } from '../parts/time';

export function UnreadPanel({ unread }: { unread: UnreadReport[] }) {
  return (
    <Panel
      flush
      title="Not Checked"
      description={`What the bot left unread in the last ${RETENTION.catchUpDays} days, by the hour`}
    >
      <ul className="divide-y text-sm">
        {unread.map((report) => {
          const { hour, channel_id, channel_name, user_id, username, reason } = report;
          return (
            <li key={[hour, channel_id, user_id, reason].join()} className="flex gap-2 px-4 py-3 sm:px-5">
              <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warn" />
              <div className="min-w-0 flex-1 wrap-anywhere">
                <p>{describeUnread(report)}</p>
                <p className="text-muted">
                  From {username ?? `user or app ${user_id}`}
                  {channel_name && ` in #${channel_name}`}
                </p>
              </div>
              <Time
                iso={hour}
                pattern="MMM dd, HH:mm"
                className="mt-0.5 whitespace-nowrap text-xs text-muted"
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
