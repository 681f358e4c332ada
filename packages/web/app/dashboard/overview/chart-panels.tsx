import { counted, formatCount } from '@bleep/core/shared';
import { ChartPie } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { formatTime, zoneName } from '../parts/format';
import { describeSpan, RANGES, SLICE_COLOURS } from './ranges';

/** nivo is most of the dashboard's script and draws only in a browser, so it comes after the figures. */
function useCharts() {
  const [charts, setCharts] = useState<typeof import('./charts')>();
  useEffect(() => {
    import('./charts').then(setCharts, (error) => console.error('The charts failed to load', error));
  }, []);
  return charts;
}

export function TrendPanel({ view }: { view: ViewOf<'overview'> }) {
  const { series, range, stats } = view;
  const { timeZone } = useDashboard();
  const charts = useCharts();
  const { bucket, point } = RANGES[range];
  const span = describeSpan(view, timeZone);
  const peak = series.toSorted((a, b) => b.count - a.count)[0];
  const summary = peak?.count
    ? `The busiest ${bucket} was ${formatTime(peak.hour, point, timeZone)}, with ${counted(peak.count, 'violation')}.`
    : `No violations ${span}.`;
  return (
    <Panel
      title="Violations Over Time"
      description={`${formatCount(stats.violations_in_range)} ${span}, by ${bucket} (${zoneName(timeZone)})`}
      className="xl:col-span-2"
    >
      <div role="img" aria-label={`Line chart. ${summary}`} className="h-56 overflow-x-clip sm:h-64">
        {charts ? (
          <charts.TrendChart series={series} range={range} timeZone={timeZone} />
        ) : (
          <div className="size-full animate-pulse rounded-lg bg-sunken" />
        )}
      </div>
    </Panel>
  );
}

export function TopWordsPanel({ view }: { view: ViewOf<'overview'> }) {
  const { timeZone } = useDashboard();
  const charts = useCharts();
  const words = view.stats.top_words;
  return (
    <Panel title="Top Blocked Words" description={`Most caught ${describeSpan(view, timeZone)}`}>
      {words.length ? (
        <div className="flex items-center gap-x-6 gap-y-3 xl:flex-col xl:items-stretch">
          <div aria-hidden="true" className="size-31 shrink-0 self-center">
            {charts ? (
              <charts.WordsChart words={words} />
            ) : (
              <div className="size-full animate-pulse rounded-full border-[17px] border-sunken" />
            )}
          </div>
          <ol className="min-w-0 flex-1 text-sm/6">
            {words.map(({ word, count }, index) => (
              <li key={word} className="flex items-center gap-2.5">
                <span className="size-2.5 shrink-0 rounded-xs" style={{ background: SLICE_COLOURS[index] }} />
                <bdi className="mr-auto min-w-0 wrap-anywhere">{word}</bdi>
                <span className="font-medium tabular-nums">{formatCount(count)}</span>
              </li>
            ))}
          </ol>
        </div>
      ) : (
        <EmptyState icon={ChartPie} title="No data available" />
      )}
    </Panel>
  );
}
