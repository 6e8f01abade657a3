import { Chart } from './Chart';
import {
  axisText,
  line,
  lineGrid,
  marker,
  selection,
  timeAxis,
  type TimeSeriesProps,
} from './time-series';

const BANDS = [
  { from: 0, to: 30, token: 'low-soft' },
  { from: 30, to: 70, token: 'medium-soft' },
  { from: 70, to: 100, token: 'high-soft' },
];

const toneOf = (score: number) => (score >= 70 ? 'high' : score > 30 ? 'medium' : 'low');

export function RiskChart(props: TimeSeriesProps) {
  const { label, points, formatTime, valueLabel, height = 140 } = props;
  const latest = points.at(-1);
  return (
    <Chart
      label={label}
      height={height}
      {...selection(props)}
      reading={(index) => {
        const point = points[index];
        return (
          point && {
            title: formatTime(point.time),
            rows: [{ label: valueLabel, value: String(point.value), token: toneOf(point.value) }],
          }
        );
      }}
      option={(palette) => ({
        grid: lineGrid,
        xAxis: timeAxis(props, palette),
        yAxis: {
          min: 0,
          max: 100,
          axisLine: { show: false },
          axisTick: { show: false },
          splitLine: { show: false },
          axisLabel: { ...axisText(palette), customValues: [0, ...BANDS.map(({ to }) => to)] },
        },
        series: [
          {
            ...line(points, palette('text')),
            markArea: {
              silent: true,
              data: BANDS.map(({ from, to, token }) => [
                { yAxis: from, itemStyle: { color: palette(token) } },
                { yAxis: to },
              ]),
            },
          },
          marker(latest, palette(toneOf(latest?.value ?? 0))),
        ],
      })}
    />
  );
}
