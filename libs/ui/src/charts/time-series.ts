import type {
  GridComponentOption,
  LineSeriesOption,
  XAXisComponentOption,
  YAXisComponentOption,
} from 'echarts';
import type { Palette } from './palette';

export interface Point {
  /** Milliseconds since the epoch. */
  time: number;
  value: number;
}

export interface TimeSeriesProps {
  label: string;
  /** Oldest first. */
  points: readonly Point[];
  formatTime: (ms: number) => string;
  formatTick: (ms: number) => string;
  /** Names the value in the tooltip. */
  valueLabel?: string;
  height?: number;
  onPointClick?: (point: Point) => void;
}

export const lineGrid: GridComponentOption = {
  left: 0,
  right: 6,
  top: 8,
  // Set aside for the time labels, which ECharts does not always measure.
  bottom: 22,
  outerBounds: { left: 0, right: 6, top: 0, bottom: 0 },
  outerBoundsContain: 'axisLabel',
};

export const axisText = (palette: Palette) => ({ color: palette('muted'), fontSize: 11 });

/** A scale of whole numbers from zero, with a faint line at each label. */
export const countAxis = (palette: Palette, formatValue: (value: number) => string) =>
  ({
    type: 'value',
    splitNumber: 3,
    minInterval: 1,
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: palette('border-soft') } },
    axisLabel: { ...axisText(palette), formatter: (value: number) => formatValue(value) },
  }) satisfies YAXisComponentOption;

export function timeAxis(
  { points, formatTick }: TimeSeriesProps,
  palette: Palette,
): XAXisComponentOption {
  const ticks = [points[0], points[Math.floor(points.length / 2)], points.at(-1)].flatMap(
    (point) => point?.time ?? [],
  );
  const spread = points.length > 1;
  return {
    type: 'value',
    min: spread ? 'dataMin' : ({ min }) => min - 1,
    max: spread ? 'dataMax' : ({ max }) => max + 1,
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { show: false },
    axisPointer: { lineStyle: { color: palette('border-strong') } },
    axisLabel: {
      ...axisText(palette),
      customValues: [...new Set(ticks)],
      formatter: (ms: number) => formatTick(ms),
      alignMinLabel: spread ? 'left' : 'center',
      alignMaxLabel: spread ? 'right' : 'center',
      showMinLabel: true,
      showMaxLabel: true,
      hideOverlap: true,
    },
  };
}

export function line(points: readonly Point[], color: string): LineSeriesOption {
  return {
    type: 'line',
    data: points.map(({ time, value }) => [time, value]),
    showSymbol: points.length === 1,
    symbol: 'circle',
    symbolSize: 6,
    color,
    lineStyle: { width: 1.75, join: 'round' },
    emphasis: { disabled: true },
  };
}

export function marker(point: Point | undefined, color: string): LineSeriesOption {
  return {
    ...line(point ? [point] : [], color),
    symbolSize: 8,
    z: 4,
    silent: true,
    tooltip: { show: false },
  };
}

export function selection({ points, onPointClick }: TimeSeriesProps) {
  return {
    positions: points.map(({ time }) => time),
    onSelect: onPointClick && ((index: number) => points[index] && onPointClick(points[index])),
  };
}
