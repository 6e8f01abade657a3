import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { Failure } from '#services/errors/Failure';
import { PagedTable } from '#services/lists/PagedTable';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { riskBand } from '@parapet/domain/objects/risk';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Muted } from '@parapet/ui/content/Muted';
import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAssetFilter } from './useAssetFilter';

const RISKIEST = 10;

/** The ten riskiest assets, or every asset of the chosen band. */
export function AssetsCard() {
  const { t } = useTranslation(['dashboard', 'common']);
  const format = useFormat();
  const { offset } = useUrlState();
  const { band, at, linkTo } = useAssetFilter();
  const paging = band ? { offset, limit: PAGE_SIZE } : { limit: RISKIEST };
  const assets = api.useQuery(
    'get',
    '/ui/ext/v1/risky-assets',
    { params: { query: { band, at, ...paging } } },
    { staleTime: 0 },
  );
  const what = band ? t(`band.${band}`) : t('assets.title');
  const title = at === undefined ? what : t('assets.on', { what, day: format.date(at * 1000) });

  return (
    <Card
      flush
      title={title}
      actions={(band ?? at) !== undefined && <Link to={linkTo()}>{t('assets.reset')}</Link>}
    >
      {assets.data && <Freshness query={assets} />}
      {assets.isLoadingError && !assets.isFetching ? (
        <Failure error={assets.error} onRetry={() => void assets.refetch()} />
      ) : (
        <PagedTable
          label={title}
          page={band ? assets.data : assets.data && { items: assets.data.items }}
          loading={assets.isPending}
          skeletonRows={RISKIEST}
          rowKey={({ id }) => id}
          opens={({ kind, id }) => ({ kind, id })}
          empty={
            <EmptyState icon={ShieldCheck} title={t('assets.none')}>
              {t(band ? 'assets.noneInBand' : 'noScore.hint')}
            </EmptyState>
          }
          columns={[
            {
              id: 'score',
              header: t('assets.score'),
              width: 120,
              cell: ({ riskScore }) => (
                <VerdictBadge verdict={riskBand(riskScore)} score={riskScore} />
              ),
            },
            {
              id: 'asset',
              header: t('assets.asset'),
              cell: (asset) => <ObjectLink object={asset} />,
            },
            {
              id: 'kind',
              header: t('assets.kind'),
              width: 140,
              cell: ({ kind }) => t(`common:kind.${kind}`),
            },
            {
              id: 'detail',
              header: t('assets.detail'),
              cell: ({ detail }) => <Muted>{detail ?? DASH}</Muted>,
            },
          ]}
        />
      )}
    </Card>
  );
}
