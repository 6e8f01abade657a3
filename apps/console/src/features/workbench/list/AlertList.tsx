import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { useLiveAlerts } from '#services/live/useLiveAlerts';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SimulateButton } from '../SimulateButton';
import { useImports } from '../useImports';
import { AlertChart } from './AlertChart';
import { AlertTable } from './AlertTable';
import { ExportAlerts } from './ExportAlerts';
import { useAlertQuery } from './useAlertQuery';

const BARS = 48;

export function AlertList() {
  const { t } = useTranslation('workbench');
  const { period, filters } = useAlertQuery();
  const histogram = api.useQuery(
    'get',
    '/ui/ext/v1/alert-histogram',
    { params: { query: { ...period, ...filters, buckets: BARS } } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  useLiveAlerts();
  const isImporting = useImports(() =>
    invalidate('/ui/ext/v1/alerts', '/ui/ext/v1/alert-histogram'),
  );
  const [listIsDrawn, setListIsDrawn] = useState(false);
  const { data } = histogram;

  return (
    <Page>
      <PageHeader
        title={t('title')}
        // The space holds the line while the counts load.
        subtitle={data ? t('subtitle', { total: data.total, high: data.openHigh }) : '\u00a0'}
        actions={
          <>
            <ExportAlerts />
            <SimulateButton />
          </>
        }
      />
      <AlertChart histogram={histogram} mayDraw={listIsDrawn} />
      <AlertTable isImporting={isImporting} onDrawn={() => setListIsDrawn(true)} />
    </Page>
  );
}
