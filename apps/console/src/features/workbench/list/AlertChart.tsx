import { Loaded } from '#services/api/Loaded';
import { Boundary } from '#services/errors/Boundary';
import { useUrlState } from '#services/lists/useUrlState';
import { lazyPart } from '#services/loading/on-demand';
import { usePeriod } from '#services/period/period';
import { now } from '#services/time/clock';
import { TICK_FORMATS } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { barSpan, tickUnit } from '@parapet/domain/time/histogram';
import { Card } from '@parapet/ui/layout/Card';
import { ChartLegend } from '@parapet/ui/charts/ChartLegend';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { SEVERITIES } from '../alert-values';

const StackedBarChart = lazyPart(
  async () => (await import('@parapet/ui/charts/StackedBarChart')).StackedBarChart,
);

const HEIGHT = 84;

interface AlertChartProps {
  histogram: UseQueryResult<Schemas['AlertHistogram'], unknown>;
  /** The chart's code is half of the page's, so its download waits for the rows. */
  mayDraw: boolean;
}

export function AlertChart({ histogram, mayDraw }: AlertChartProps) {
  const { t } = useTranslation(['workbench', 'common']);
  const format = useFormat();
  const { update } = useUrlState();
  const period = usePeriod();
  const { data } = histogram;
  const series = useMemo(
    () => SEVERITIES.map((id) => ({ id, tone: id, label: t(`common:verdict.${id}`) })),
    [t],
  );
  const bars = useMemo(
    () => data?.buckets.map(({ start, ...values }) => ({ time: start * 1000, values })) ?? [],
    [data],
  );

  // "All logs" sets no bounds, so the bars may reach beyond it.
  const from = data?.buckets[0]?.start ?? period.from;
  const span =
    period.key === 'all' && data ? { from, to: from + data.bucketSeconds * bars.length } : period;

  const skeleton = <Skeleton height={HEIGHT} label={t('common:loading')} />;
  const undrawn = <div role="img" aria-label={t('chart')} aria-busy style={{ height: HEIGHT }} />;

  return (
    <Card title={t('chart')} actions={<ChartLegend series={series} />}>
      <Loaded query={histogram} skeleton={skeleton}>
        {({ bucketSeconds }) =>
          !mayDraw ? (
            skeleton
          ) : (
            <Boundary fallback={undrawn}>
              <StackedBarChart
                label={t('chart')}
                series={series}
                bars={bars}
                height={HEIGHT}
                legend={false}
                formatTime={format.dateTime}
                formatValue={format.number}
                formatTick={format[TICK_FORMATS[tickUnit(span, now() / 1000)]]}
                onBarClick={({ time }) => {
                  const { from, to } = barSpan(time / 1000, bucketSeconds, span);
                  update({ from: String(from), to: String(to) });
                }}
              />
            </Boundary>
          )
        }
      </Loaded>
    </Card>
  );
}
