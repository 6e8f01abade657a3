import { Loaded } from '#services/api/Loaded';
import { useUrlState } from '#services/lists/useUrlState';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { riskPoints } from '@parapet/domain/objects/asset-risk';
import { riskBand } from '@parapet/domain/objects/risk';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Muted } from '@parapet/ui/content/Muted';
import { RiskChart } from '@parapet/ui/charts/RiskChart';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Stat } from '@parapet/ui/content/Stat';
import type { UseQueryResult } from '@tanstack/react-query';
import { Gauge } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './dashboard.module.css';
import { BANDS, useAssetFilter } from './useAssetFilter';

type Overview = Schemas['RiskOverview'];

const HEIGHT = 184;

export function RiskTiles({ overview }: { overview?: Overview }) {
  const { t } = useTranslation(['dashboard', 'common']);
  const format = useFormat();
  const filter = useAssetFilter();
  const [first, latest] = [overview?.history.at(0), overview?.history.at(-1)];
  const level = riskBand(latest?.riskScore);
  const trend =
    level &&
    t('trend', {
      level: t(`common:verdict.${level}`),
      score: first?.riskScore,
      day: format.day(first && first.timestamp * 1000),
    });

  return (
    <div className={styles.tiles}>
      <Link to={filter.linkTo()}>
        <Stat
          label={t('companyRisk')}
          icon={Gauge}
          value={format.number(latest?.riskScore)}
          tone={level}
          hint={trend ?? '\u00a0'}
        />
      </Link>
      {BANDS.map((band) => (
        <Link key={band} to={filter.linkTo(band)} aria-current={band === filter.band || undefined}>
          <Stat
            label={t(`band.${band}`)}
            value={format.number(overview?.bands[band])}
            hint={t(`range.${band}`)}
          />
        </Link>
      ))}
    </div>
  );
}

export function RiskCard({ overview }: { overview: UseQueryResult<Overview, unknown> }) {
  const { t } = useTranslation(['dashboard', 'common']);
  const format = useFormat();
  const { update } = useUrlState();
  const history = overview.data?.history;
  const points = useMemo(() => riskPoints(history), [history]);

  return (
    <Card
      title={t('overTime')}
      actions={points.length > 0 && <Muted small>{t('chooseDay')}</Muted>}
    >
      <Loaded
        query={overview}
        freshness={null}
        isEmpty={() => points.length === 0}
        skeleton={<Skeleton height={HEIGHT} label={t('common:loading')} />}
        empty={
          <EmptyState icon={Gauge} title={t('noScore.title')}>
            {t('noScore.hint')}
          </EmptyState>
        }
      >
        {() => (
          <RiskChart
            label={t('overTime')}
            valueLabel={t('companyRisk')}
            points={points}
            height={HEIGHT}
            formatTime={format.date}
            formatTick={format.day}
            onPointClick={({ time }) => update({ at: String(time / 1000), band: undefined })}
          />
        )}
      </Loaded>
    </Card>
  );
}
