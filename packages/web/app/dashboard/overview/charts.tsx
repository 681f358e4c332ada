import { counted, formatCount, type GuildStats, type StatsRange, type WordCount } from '@bleep/core/shared';
import { ResponsiveWrapper } from '@nivo/core';
import { Line } from '@nivo/line';
import { ResponsivePie } from '@nivo/pie';
import { formatTime } from '../parts/format';
import { RANGES, SLICE_COLOURS } from './ranges';

const THEME = {
  text: { fill: 'var(--color-muted)', fontSize: 12, fontFamily: 'inherit' },
  grid: { line: { stroke: 'var(--color-line)' } },
  crosshair: { line: { stroke: 'var(--color-muted)' } },
};

function Tooltip({ label, count }: { label: string; count: number }) {
  return (
    <div className="panel-dark whitespace-nowrap rounded-lg border px-3 py-2 text-xs shadow-pop">
      <p className="text-muted">{label}</p>
      <p className="font-semibold">{counted(count, 'violation')}</p>
    </div>
  );
}

/** Four whole, round steps that hold the peak. */
function countTicks(peak: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, peak / 4)));
  const step = magnitude * ([1, 2, 3, 4, 5, 6, 8].find((factor) => factor * magnitude * 4 >= peak) ?? 10);
  return [0, 1, 2, 3, 4].map((index) => index * step);
}

interface TrendProps {
  series: GuildStats['series'];
  range: StatsRange;
  timeZone: string;
}

export function TrendChart(props: TrendProps) {
  return <ResponsiveWrapper>{(size) => <SizedTrend {...props} {...size} />}</ResponsiveWrapper>;
}

function SizedTrend({
  series,
  range,
  timeZone,
  width,
  height,
}: TrendProps & { width: number; height: number }) {
  const { tick, point } = RANGES[range];
  const ticks = countTicks(Math.max(...series.map(({ count }) => count)));
  const every = Math.ceil(series.length / (width < 520 ? 4 : 8));
  return (
    <Line
      width={width}
      height={height}
      role="presentation"
      data={[{ id: 'violations', data: series.map(({ hour, count }) => ({ x: hour, y: count })) }]}
      theme={THEME}
      colors={SLICE_COLOURS}
      margin={{ top: 10, right: 22, bottom: 28, left: 14 + formatCount(ticks.at(-1) ?? 0).length * 8 }}
      yScale={{ type: 'linear', min: 0, max: ticks.at(-1), nice: false }}
      axisLeft={{ tickSize: 0, tickPadding: 10, tickValues: ticks, format: formatCount }}
      axisBottom={{
        tickSize: 0,
        tickPadding: 12,
        tickValues: series
          .filter((_, index) => (series.length - 1 - index) % every === 0)
          .map(({ hour }) => hour),
        format: (hour) => formatTime(hour, tick, timeZone),
      }}
      gridYValues={ticks}
      enableGridX={false}
      curve="monotoneX"
      lineWidth={range === '1y' ? 1.5 : 2.5}
      enablePoints={false}
      enableArea
      areaOpacity={0.12}
      animate={false}
      enableSlices="x"
      sliceTooltip={({ slice }) =>
        slice.points.map(({ id, data }) => (
          <Tooltip key={id} label={formatTime(data.x, point, timeZone)} count={data.y} />
        ))
      }
    />
  );
}

export function WordsChart({ words }: { words: WordCount[] }) {
  return (
    <ResponsivePie
      role="presentation"
      data={words.map(({ word, count }, index) => ({ id: word, value: count, colour: SLICE_COLOURS[index] }))}
      colors={{ datum: 'data.colour' }}
      innerRadius={0.72}
      padAngle={2}
      cornerRadius={3}
      enableArcLabels={false}
      enableArcLinkLabels={false}
      animate={false}
      tooltip={({ datum }) => <Tooltip label={String(datum.id)} count={datum.value} />}
    />
  );
}
