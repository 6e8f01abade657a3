import { api } from '#services/api/client';
import { useShowsPeriod } from '#services/period/address';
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
import { PeriodOver } from './PeriodOver';
import { useAlertQuery } from './useAlertQuery';

const BARS = 48;

export function AlertList() {
  const { t } = useTranslation('workbench');
  const { period, filters, isFiltered } = useAlertQuery();
  useShowsPeriod();
  const histogram = api.useQuery(
    'get',
    '/ui/ext/v1/alert-histogram',
    { params: { query: { ...period, ...filters, buckets: BARS } } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const isImporting = useImports();
  const [listIsDrawn, setListIsDrawn] = useState(false);
  // The counts of another filter or period must not stand under this one's name.
  const counts = histogram.isPlaceholderData || histogram.isError ? undefined : histogram.data;
  const subtitle =
    counts &&
    t(isFiltered ? 'subtitleFiltered' : 'subtitle', { total: counts.total, high: counts.openHigh });

  return (
    <Page>
      <PageHeader
        title={t('title')}
        // The space holds the line while the counts load.
        subtitle={subtitle ?? '\u00a0'}
        actions={
          <>
            <ExportAlerts />
            <SimulateButton />
          </>
        }
      />
      <PeriodOver />
      <AlertChart histogram={histogram} mayDraw={listIsDrawn} />
      <AlertTable isImporting={isImporting} onDrawn={() => setListIsDrawn(true)} />
    </Page>
  );
}
