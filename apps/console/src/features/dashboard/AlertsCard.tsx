import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useShowsPeriod } from '#services/period/address';
import { usePeriod } from '#services/period/period';
import { useFormat } from '#services/time/useFormat';
import { Link, useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { barSpan } from '@parapet/domain/time/histogram';
import { dayjs } from '@parapet/domain/time/dayjs';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { StackedBarChart } from '@parapet/ui/charts/StackedBarChart';
import { keepPreviousData } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './dashboard.module.css';
import { BANDS } from './useAssetFilter';

const BARS = 24;
const TWO_DAYS_S = dayjs.duration(2, 'days').asSeconds();

export function AlertsCard() {
  const { t } = useTranslation(['dashboard', 'common']);
  const format = useFormat();
  const navigate = useNavigate();
  const { from, to } = usePeriod();
  useShowsPeriod();
  const histogram = api.useQuery(
    'get',
    '/ui/ext/v1/alert-histogram',
    { params: { query: { from, to, buckets: BARS } } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const buckets = histogram.data?.buckets;
  const series = useMemo(
    () => BANDS.map((id) => ({ id, tone: id, label: t(`common:verdict.${id}`) })),
    [t],
  );
  const bars = useMemo(
    () => buckets?.map(({ start, ...values }) => ({ time: start * 1000, values })) ?? [],
    [buckets],
  );

  return (
    <Card
      title={t('alerts.title')}
      actions={<Link to={links.workbench({ from, to })}>{t('alerts.all')}</Link>}
    >
      <Loaded
        query={histogram}
        isEmpty={({ total }) => total === 0}
        skeleton={<Skeleton height={184} label={t('common:loading')} />}
        empty={
          <EmptyState icon={ShieldCheck} title={t('alerts.none')}>
            {t('alerts.noneHint')}
          </EmptyState>
        }
      >
        {({ bucketSeconds }) => (
          <>
            <div className={styles.severities}>
              {series.map(({ id, label }) => (
                <Link key={id} to={links.workbench({ severity: id, from, to })} data-severity={id}>
                  <strong>
                    {format.number(bars.reduce((sum, bar) => sum + bar.values[id], 0))}
                  </strong>{' '}
                  {label}
                </Link>
              ))}
            </div>
            <StackedBarChart
              label={t('alerts.title')}
              series={series}
              bars={bars}
              height={144}
              legend={false}
              formatTime={format.dateTime}
              formatValue={format.number}
              formatTick={to - from > TWO_DAYS_S ? format.day : format.time}
              onBarClick={({ time }) =>
                void navigate(
                  links.workbench({ ...barSpan(time / 1000, bucketSeconds, { from, to }) }),
                )
              }
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
