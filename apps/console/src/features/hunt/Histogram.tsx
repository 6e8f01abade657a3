import { now } from '#services/time/clock';
import { TICK_FORMATS } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { tickUnit } from '@parapet/domain/time/histogram';
import { StackedBarChart } from '@parapet/ui/charts/StackedBarChart';
import { useTranslation } from 'react-i18next';
import { useHunt } from './useHunt';
import type { Scope } from './useMatches';

export const HISTOGRAM_HEIGHT = 96;

interface HistogramProps {
  histogram: Schemas['EventHistogram'];
  scope: Scope;
}

export function Histogram({ histogram: { buckets, bucketSeconds }, scope }: HistogramProps) {
  const { t } = useTranslation('hunt');
  const format = useFormat();
  const { update } = useHunt();

  /** The outer bars may reach past the period, but count only what lies in it. */
  function spanOf(first: number, last: number) {
    const from = Math.max(buckets[first]?.start ?? 0, scope.from ?? 0);
    const to = Math.min((buckets[last]?.start ?? 0) + bucketSeconds - 1, scope.to ?? Infinity);
    return { from, to: Math.max(to, from + 1) };
  }

  return (
    <StackedBarChart
      label={t('histogram')}
      series={[{ id: 'count', tone: 'low', label: t('events') }]}
      bars={buckets.map(({ start, count }) => ({ time: start * 1000, values: { count } }))}
      height={HISTOGRAM_HEIGHT}
      legend={false}
      formatValue={format.number}
      formatTime={format.dateTime}
      formatTick={format[TICK_FORMATS[tickUnit(spanOf(0, buckets.length - 1), now() / 1000)]]}
      onRange={(first, last) => {
        const { from, to } = spanOf(first, last);
        update({ from: String(from), to: String(to) });
      }}
    />
  );
}
