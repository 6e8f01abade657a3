import { ChartLegend, type Series } from './ChartLegend';
import { Chart } from './Chart';
import { axisText, countAxis, lineGrid } from './time-series';
import { Stack } from '../layout/Stack';

/** A round half of a scale just above the tallest bar. A lone alert must not fill the chart. */
function halfScale(tallest: number) {
  const half = Math.max(2, tallest / 2);
  const step = Math.ceil(10 ** Math.floor(Math.log10(half)) / 2);
  return Math.ceil(half / step) * step;
}

interface Bar {
  time: number;
  values: Partial<Record<string, number>>;
}

interface StackedBarChartProps {
  label: string;
  /** From the top of the stack down. */
  series: readonly Series[];
  /** Oldest first, with a value for each series id. */
  bars: readonly Bar[];
  formatTime: (ms: number) => string;
  formatTick: (ms: number) => string;
  formatValue?: (value: number) => string;
  height?: number;
  /** Turn off to put a `ChartLegend` elsewhere, such as in the card's header. */
  legend?: boolean;
  onBarClick?: (bar: Bar, index: number) => void;
  /** In place of `onBarClick`: the indexes of the bars that were dragged over. */
  onRange?: (first: number, last: number) => void;
}

export function StackedBarChart({
  label,
  series,
  bars,
  formatTime,
  formatTick,
  formatValue = String,
  height = 96,
  legend = true,
  onBarClick,
  onRange,
}: StackedBarChartProps) {
  const ticks = new Set(
    [0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * (bars.length - 1))),
  );
  const tallest = Math.max(
    ...bars.map(({ values }) => series.reduce((sum, { id }) => sum + (values[id] ?? 0), 0)),
  );
  const half = halfScale(tallest);
  return (
    <Stack gap={6}>
      {legend && <ChartLegend series={series} />}
      <Chart
        label={label}
        height={height}
        positions={bars.map((_, index) => index)}
        onSelect={onBarClick && ((index) => bars[index] && onBarClick(bars[index], index))}
        onRange={onRange}
        reading={(index) => {
          const bar = bars[index];
          return (
            bar && {
              title: formatTime(bar.time),
              rows: series.map(({ id, label, tone }) => ({
                label,
                value: formatValue(bar.values[id] ?? 0),
                token: `chart-${tone}`,
              })),
            }
          );
        }}
        option={(palette) => ({
          grid: lineGrid,
          xAxis: {
            type: 'category',
            data: bars.map(({ time }) => String(time)),
            axisLine: { lineStyle: { color: palette('border-soft') } },
            axisTick: { show: false },
            axisPointer: {
              type: 'shadow',
              shadowStyle: { color: palette('muted'), opacity: 0.12 },
            },
            axisLabel: {
              ...axisText(palette),
              interval: (index) => ticks.has(index),
              formatter: (time) => formatTick(Number(time)),
              alignMinLabel: 'left',
              alignMaxLabel: 'right',
              hideOverlap: true,
            },
          },
          yAxis: { ...countAxis(palette, formatValue), interval: half, max: 2 * half },
          series: series.toReversed().map(({ id, tone }) => ({
            type: 'bar',
            stack: 'total',
            barCategoryGap: '10%',
            barMaxWidth: 96,
            // One beside a thousand must still show, and none must not.
            barMinHeight: 4,
            data: bars.map(({ values }) => values[id] || null),
            emphasis: { disabled: true },
            itemStyle: {
              color: palette(`chart-${tone}`),
              borderColor: palette('surface'),
              borderWidth: 1,
              borderRadius: 2,
            },
          })),
        })}
      />
    </Stack>
  );
}
