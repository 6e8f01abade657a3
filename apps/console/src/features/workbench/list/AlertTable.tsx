import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { useTrail } from '#services/drawer/useTrail';
import { Failure } from '#services/errors/Failure';
import { PagedTable } from '#services/lists/PagedTable';
import { links } from '#routes/links';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSteadyRows } from '../useSteadyRows';
import styles from '../workbench.module.css';
import { AlertFilters } from './AlertFilters';
import { NoAlerts } from './NoAlerts';
import { useAlertColumns } from './useAlertColumns';
import { useAlertQuery } from './useAlertQuery';

interface AlertTableProps {
  isImporting: boolean;
  /** Called once the rows, or the reason why there are none, are on the page. */
  onDrawn: () => void;
}

export function AlertTable({ isImporting, onDrawn }: AlertTableProps) {
  const { t } = useTranslation('workbench');
  const [first] = useTrail().steps;
  const { period, periodChoice, filters, paging } = useAlertQuery();
  const alerts = api.useQuery(
    'get',
    '/ui/ext/v1/alerts',
    { params: { query: { ...period, ...filters, ...paging } } },
    { staleTime: 0 },
  );
  const { rows, pointerProps } = useSteadyRows(
    alerts.data,
    JSON.stringify([periodChoice, filters, paging]),
  );
  const columns = useAlertColumns(rows?.items);
  const isHeld = alerts.data !== undefined && alerts.data !== rows;
  const count = (alerts.data?.total ?? 0) - (rows?.total ?? 0);
  useEffect(() => {
    if (!alerts.isPending) onDrawn();
  }, [alerts.isPending, onDrawn]);

  return (
    <Card flush>
      <Toolbar>
        <AlertFilters />
        <span role="status">
          {/* In the toolbar, where its coming and going moves no row. */}
          {isHeld ? (
            <Muted>{count > 0 ? t('waiting', { count }) : t('changesWaiting')}</Muted>
          ) : (
            isImporting && <Muted>{t('importing.list')}</Muted>
          )}
        </span>
      </Toolbar>
      {rows && !alerts.isLoadingError && (
        <Freshness query={{ ...alerts, data: rows, isPlaceholderData: alerts.isPending }} />
      )}
      {alerts.isLoadingError && !alerts.isFetching ? (
        <Failure error={alerts.error} onRetry={() => void alerts.refetch()} />
      ) : (
        <div {...pointerProps} className={first && styles.besideDrawer}>
          <PagedTable
            label={t('title')}
            page={rows}
            loading={alerts.isPending}
            rowKey={(alert) => alert.id}
            selectedKey={
              first?.context?.workbench ??
              rows?.items.find(({ mainObject }) => first && mainObject?.id === first.id)?.id
            }
            sort={{ id: paging.sort, order: paging.order }}
            opens={(alert) => links.alert(alert.id)}
            empty={<NoAlerts />}
            columns={columns}
          />
        </div>
      )}
    </Card>
  );
}
