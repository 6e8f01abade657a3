import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { useTrail } from '#services/drawer/useTrail';
import { Boundary } from '#services/errors/Boundary';
import { Failure } from '#services/errors/Failure';
import { PagedTable } from '#services/lists/PagedTable';
import { lazyPart } from '#services/loading/on-demand';
import { isRefusal } from '#services/query/refusal';
import { links } from '#routes/links';
import { useFittedColumns } from '@parapet/ui/table/useFittedColumns';
import { use, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskContext, selectedCount, useDesk } from '../queue/desk';
import { ShownRows } from '../queue/shown-rows';
import type { useChosenColumns } from '../queue/useChosenColumns';
import { useDeskRows } from '../queue/useDeskRows';
import { useHeldNote } from '../queue/useHeldNote';
import { useSteadyRows } from '../useSteadyRows';
import { useAlertColumns } from './useAlertColumns';
import { useAlertQuery } from './useAlertQuery';

const NoAlerts = lazyPart(async () => (await import('./NoAlerts')).NoAlerts, 'queue');

/** What an alert's name needs beyond a table's least, to be read. */
const ROOM_FOR_NAMES = 90;

interface AlertTableProps {
  columns: ReturnType<typeof useChosenColumns>;
  /** Hears why the rows are held back, or that they are not. */
  onStatus: (text: string) => void;
  /** Called once the rows, or the reason why there are none, are on the page. */
  onDrawn: () => void;
}

export function AlertTable({ columns: chosen, onStatus, onDrawn }: AlertTableProps) {
  const { t } = useTranslation('workbench');
  const desk = use(DeskContext);
  const [first] = useTrail().steps;
  const { period, periodChoice, filters, paging, isPreviewing } = useAlertQuery();
  const alerts = api.useQuery(
    'get',
    '/ui/ext/v1/alerts',
    { params: { query: { ...period, ...filters, ...paging } } },
    { staleTime: 0 },
  );
  const scope = JSON.stringify({ ...period, ...filters });
  const answer = useMemo(() => alerts.data && { ...alerts.data, scope }, [alerts.data, scope]);
  const isSelecting = useDesk((state) => selectedCount(state) > 0);
  const isRunning = useDesk((state) => state.isRunning);
  const round = useDesk((state) => state.round);
  const currentId = useDesk((state) => state.current?.id);
  const {
    rows: page,
    request,
    pointerProps,
  } = useSteadyRows(
    answer,
    JSON.stringify([periodChoice, filters, paging, round]),
    isRunning ? false : isSelecting || undefined,
  );
  const rows = useDeskRows(page?.items, request, isPreviewing);
  const sortedBy = paging.sortBy ?? paging.sort;
  const columns = useAlertColumns(chosen.ids, rows);
  const [fitted, measure] = useFittedColumns(columns, sortedBy, ROOM_FOR_NAMES);

  const isHeld = answer !== undefined && answer.items !== page?.items;
  useHeldNote(isHeld, (answer?.total ?? 0) - (page?.total ?? 0), onStatus);
  useEffect(() => {
    if (!alerts.isPending) onDrawn();
  }, [alerts.isPending, onDrawn]);
  useEffect(() => {
    if (page?.asOf === undefined || alerts.isPending) return;
    const listed = { ...(JSON.parse(page.scope) as object), asOf: page.asOf, count: page.total };
    desk.setState({ listed });
    return () => desk.setState({ listed: undefined });
  }, [desk, page, alerts.isPending]);

  if (isRefusal(alerts.error)) return null;
  if (alerts.isLoadingError && !alerts.isFetching) {
    return <Failure error={alerts.error} onRetry={() => void alerts.refetch()} />;
  }
  const inDrawer =
    first?.context?.workbench ??
    rows?.find(({ mainObject }) => first && mainObject?.id === first.id)?.id;
  return (
    <ShownRows value={rows ?? []}>
      {page && !alerts.isLoadingError && (
        <Freshness query={{ ...alerts, data: page, isPlaceholderData: alerts.isPending }} />
      )}
      <div {...pointerProps} ref={measure} data-previewing={isPreviewing || undefined}>
        <PagedTable
          label={t('title')}
          page={rows && { items: rows, total: page?.total }}
          loading={alerts.isPending}
          rowKey={(alert) => alert.id}
          selectedKey={isPreviewing ? currentId : inDrawer}
          sort={{ id: sortedBy, order: paging.order }}
          opens={(alert) => links.alert(alert.id)}
          onRowClick={isPreviewing ? (current) => desk.setState({ current }) : undefined}
          empty={
            <Boundary>
              <NoAlerts />
            </Boundary>
          }
          // Columns that the user asked for scroll sideways, unless something stands beside them.
          columns={chosen.isUsual || isPreviewing || first ? fitted : columns}
        />
      </div>
    </ShownRows>
  );
}
