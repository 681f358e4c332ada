import { formatCount, RETENTION } from '@bleep/core/shared';
import { CalendarClock, ShieldBan, Users, Zap } from 'lucide-react';
import { Card } from '../../components/ui/card';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { describeSpan } from './ranges';

export function StatCards({ view }: { view: ViewOf<'overview'> }) {
  const { stats, range } = view;
  const { timeZone } = useDashboard();
  const measured = stats.violations_in_range > 0;
  const cards = [
    {
      label: 'Total Violations',
      icon: ShieldBan,
      value: formatCount(stats.total_violations),
      note: 'Over the past year',
    },
    {
      label: "Today's Violations",
      icon: CalendarClock,
      value: formatCount(stats.violations_today),
      note: 'Since your midnight',
    },
    {
      label: 'Active Users',
      icon: Users,
      value: formatCount(stats.active_users),
      // The totals are kept for a year, but not who they were.
      note: `With a violation ${range === '1y' ? `in the last ${RETENTION.violationDays} days` : describeSpan(view, timeZone)}`,
    },
    {
      label: 'Response Time',
      icon: Zap,
      value: measured
        ? stats.avg_response_time.toLocaleString('en-US', { maximumSignificantDigits: 2 })
        : '–',
      unit: 'ms',
      note: measured ? 'Average time to detect' : 'Nothing measured yet',
    },
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4">
      {cards.map(({ label, icon: Icon, value, unit, note }) => (
        <Card key={label} className="p-4 xl:px-5">
          <dt className="flex items-center justify-between gap-2 text-sm font-medium text-muted">
            {label} <Icon className="size-4 shrink-0 max-sm:hidden" />
          </dt>
          <dd className="mt-1.5 text-2xl font-bold tracking-tight tabular-nums xl:text-[2rem]">
            {value}
            {unit && <span className="text-base font-medium tracking-normal text-muted"> {unit}</span>}
          </dd>
          <dd className="mt-1 text-xs text-muted">{note}</dd>
        </Card>
      ))}
    </dl>
  );
}
