import { Badge, type Tone } from '../ui/badge';

export const STATUSES = {
  operational: { tone: 'good', badge: 'All Systems Operational', note: 'All systems operational' },
  degraded: { tone: 'warn', badge: 'Partly Operational', note: 'Partly operational' },
  bot_down: { tone: 'bad', badge: 'Bot Offline', note: 'The bot is offline' },
  database_down: { tone: 'bad', badge: 'Database Unreachable', note: 'The database is unreachable' },
} satisfies Record<string, { tone: Tone; badge: string; note: string }>;

export type Status = keyof typeof STATUSES;

export function StatusBadge({ status }: { status: Status }) {
  return (
    <Badge tone={STATUSES[status].tone} dot>
      {STATUSES[status].badge}
    </Badge>
  );
}
