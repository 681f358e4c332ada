import { useDashboard } from '../data/context';
import { FULL_TIME, formatAgo, formatTime } from './format';

/** In the viewer's zone. The pattern `ago` gives "5 minutes ago". */
export function Time({
  iso,
  pattern = FULL_TIME,
  className,
}: {
  iso: string;
  pattern?: string;
  className?: string;
}) {
  const { timeZone, now } = useDashboard();
  return (
    <time
      dateTime={iso}
      title={`${formatTime(iso, FULL_TIME, timeZone)} (${timeZone})`}
      className={className}
    >
      {pattern === 'ago' ? formatAgo(iso, now) : formatTime(iso, pattern, timeZone)}
    </time>
  );
}
