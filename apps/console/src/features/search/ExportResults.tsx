import { client } from '#services/api/client';
import { exportedTime } from '#services/sharing/download';
import { ExportButton } from '#services/lists/ExportButton';
import { useUrlState } from '#services/lists/useUrlState';
import { usePeriod } from '#services/period/period';
import { useOffers } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

export function ExportResults({ keyword }: { keyword: string }) {
  const { t } = useTranslation(['search', 'common']);
  const { from, to } = usePeriod();
  const { objectKinds, risk } = useOffers();
  const [kind] = useUrlState().chosen('kind', objectKinds);
  const verdict = {
    header: t('column.verdict'),
    value: (row: Schemas['ObjectSummary']) => row.verdict && t(`common:verdict.${row.verdict}`),
  };
  return (
    <ExportButton<Schemas['ObjectSummary']>
      name="search"
      readPage={(page, signal) =>
        client.GET('/ui/ext/v1/search', {
          params: { query: { keyword, kind, from, to, ...page } },
          signal,
        })
      }
      rowKey={(row) => `${row.kind}:${row.id}`}
      columns={[
        { header: t('column.name'), value: (row) => row.name },
        { header: t('column.kind'), value: (row) => t(`common:kind.${row.kind}`) },
        { header: t('common:export.id'), value: (row) => row.id },
        { header: t('column.detail'), value: (row) => row.detail },
        ...(risk ? [verdict] : []),
        { header: t('column.alerts'), value: (row) => row.alertCount },
        { header: t('column.lastSeen'), value: (row) => exportedTime(row.lastSeen) },
      ]}
    />
  );
}
