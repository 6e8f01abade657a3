import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { api } from '#services/api/client';
import { useCoverage } from '#services/coverage/useCoverage';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useCustomerId } from '#services/navigation/keep-customer';
import { Link } from '#services/navigation/navigate';
import { useShowsPeriod } from '#services/period/address';
import { isRefusal } from '#services/query/refusal';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { keepPreviousData } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Queue } from '../queue/Queue';
import { SimulateButton } from '../SimulateButton';
import { useImports } from '../useImports';
import { AlertChart } from './AlertChart';
import { PeriodOver } from './PeriodOver';
import { useAlertQuery } from './useAlertQuery';

const ExportAlerts = lazyPart(async () => (await import('./ExportAlerts')).ExportAlerts, 'queue');

const StoreNotice = lazyPart(
  async () => (await import('#services/coverage/StoreNotice')).StoreNotice,
  'coverage',
);

const BARS = 48;

export function AlertList() {
  const { t } = useTranslation(['workbench', 'common']);
  const { period, filters, isFiltered, isPreviewing } = useAlertQuery();
  useShowsPeriod();
  const histogram = api.useQuery(
    'get',
    '/ui/ext/v1/alert-histogram',
    { params: { query: { ...period, ...filters, buckets: BARS } } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const mayOpen = useMayOpen();
  const hasCases = useHasExtension('cases') && mayOpen(links.cases());
  const customer = useCustomerId();
  const isImporting = useImports();
  const store = useCoverage().data?.store;
  const [listIsDrawn, setListIsDrawn] = useState(false);
  // The counts of another filter or period must not stand under this one's name.
  const counts = histogram.isPlaceholderData || histogram.isError ? undefined : histogram.data;
  const subtitle =
    counts &&
    t(isFiltered ? 'subtitleFiltered' : 'subtitle', { total: counts.total, high: counts.openHigh });
  const noExport = (
    <Button icon={Download} disabled>
      {t('common:export.start')}
    </Button>
  );

  return (
    <Page>
      <PageHeader
        title={t('title')}
        // The space holds the line while the counts load.
        subtitle={subtitle ?? '\u00a0'}
        actions={
          <>
            {hasCases && (
              <Link className={buttonClass('secondary')} to={links.suggestedIncidents()}>
                {t('suggestedIncidents')}
              </Link>
            )}
            {listIsDrawn ? (
              <Boundary fallback={noExport}>
                <ExportAlerts />
              </Boundary>
            ) : (
              noExport
            )}
            <SimulateButton />
          </>
        }
      />
      {store && store.status !== 'ok' && (
        <Boundary fallback={null}>
          <StoreNotice {...store} />
        </Boundary>
      )}
      <PeriodOver />
      {/* The preview needs the chart's room, and the query box says what is wrong with a query. */}
      {!isPreviewing && !isRefusal(histogram.error) && (
        <AlertChart histogram={histogram} mayDraw={listIsDrawn} />
      )}
      <Queue
        key={customer}
        refusal={isRefusal(histogram.error) ? histogram.error : undefined}
        isDrawn={listIsDrawn}
        isImporting={isImporting}
        onDrawn={() => setListIsDrawn(true)}
      />
    </Page>
  );
}
