import { Chart } from './Chart';
import {
  countAxis,
  line,
  lineGrid,
  marker,
  selection,
  timeAxis,
  type TimeSeriesProps,
} from './time-series';

interface LineChartProps extends TimeSeriesProps {
  /** Marks the point at this time, and adds the label to its tooltip. */
  peak?: { time: number; label: string };
  formatValue?: (value: number) => string;
}

export function LineChart(props: LineChartProps) {
  const { label, points, formatTime, valueLabel, peak, formatValue = String, height = 160 } = props;
  const peakPoint = points.find(({ time }) => time === peak?.time);
  return (
    <Chart
      label={label}
      height={height}
      {...selection(props)}
      reading={(index) => {
        const point = points[index];
        if (!point) return undefined;
        const title =
          formatTime(point.time) + (peak && point === peakPoint ? ` · ${peak.label}` : '');
        return {
          title,
          rows: [{ label: valueLabel, value: formatValue(point.value), token: 'accent' }],
        };
      }}
      option={(palette) => ({
        grid: lineGrid,
        xAxis: timeAxis(props, palette),
        yAxis: countAxis(palette, formatValue),
        series: [
          { ...line(points, palette('accent')), areaStyle: { opacity: 0.08 } },
          marker(peakPoint, palette('high')),
        ],
      })}
    />
  );
}
