import { ACTION_LABELS, formatCount, LEVELS, SEVERITY_LABELS } from '@bleep/core/shared';
import { Panel } from '../../components/ui/card';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { describeSpan } from './ranges';

function Counts({ rows }: { rows: [label: string, count: number][] }) {
  return (
    <dl className="space-y-2 text-sm">
      {rows.map(([label, count]) => (
        <div key={label} className="flex justify-between gap-3">
          <dt>{label}</dt>
          <dd className="font-medium tabular-nums">{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function OutcomesPanel({ view }: { view: ViewOf<'overview'> }) {
  const { timeZone } = useDashboard();
  const { stats } = view;
  if (!stats.by_action.length) return null;
  return (
    <Panel title="Severity and Outcome" description={`Violations ${describeSpan(view, timeZone)}`}>
      <Counts rows={LEVELS.map((severity) => [SEVERITY_LABELS[severity], stats.by_severity[severity]])} />
      <h3 className="eyebrow mt-4 mb-3 border-t pt-4">What was done</h3>
      <Counts rows={stats.by_action.map(({ action, count }) => [ACTION_LABELS[action], count])} />
    </Panel>
  );
}
