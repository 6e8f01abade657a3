import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import type { Column, Selection } from '@parapet/ui/table/Table';
import { useFittedColumns } from '@parapet/ui/table/useFittedColumns';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Inbox, SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Freshness } from '#services/api/Freshness';
import { Failure } from '#services/errors/Failure';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { ListFilters } from './ListFilters';
import type { List, ListPath, RowOf } from './list-types';
import { PagedTable } from './PagedTable';
import { useList } from './useList';
import { PAGE_SIZE, useUrlState } from './useUrlState';

function useColumns<Path extends ListPath>({
  columns,
  rowActions,
  rowActionCount = 1,
}: List<Path>) {
  const { t } = useTranslation('lists');
  const format = useFormat();
  return useMemo(() => {
    const show = (value: string | number | null | undefined) =>
      typeof value === 'number' ? format.number(value) : value || DASH;
    const shown = columns.map(({ value, cell, ...column }): Column<RowOf<Path>> => ({
      ...column,
      firstOrder: column.highestFirst ? 'desc' : 'asc',
      cell: cell ?? ((row) => show(value(row))),
    }));
    if (!rowActions) return shown;
    const header = <VisuallyHidden>{t('actions')}</VisuallyHidden>;
    return [...shown, { id: 'actions', header, width: 24 + 32 * rowActionCount, cell: rowActions }];
  }, [columns, rowActions, rowActionCount, format, t]);
}

interface ListTableProps<Path extends ListPath> {
  list: List<Path>;
  /** Replaces the usual state of a list that is empty without any filter. */
  empty?: ReactNode;
  /** A tick box in each row. */
  selection?: Omit<Selection<RowOf<Path>>, 'header'>;
  /** Controls after the filters, given how many rows match. */
  tools?: (total: number) => ReactNode;
}

export function ListTable<Path extends ListPath>(props: ListTableProps<Path>) {
  const { list, empty, selection, tools } = props;
  const { t } = useTranslation('lists');
  const { offset, update } = useUrlState();
  const { query, filters, sort, isFiltered, readPage } = useList(list);
  const [columns, room] = useFittedColumns(useColumns(list), sort?.id);
  const { title, path, rowKey, opens } = list;
  const page = useQuery({
    queryKey: ['get', path, { ...query, offset }],
    queryFn: async ({ signal }) => (await readPage({ offset, limit: PAGE_SIZE }, signal)).data,
    placeholderData: keepPreviousData,
    // Drawers, dialogs and other people change what lists show.
    staleTime: 0,
  });

  const clear = () =>
    update(Object.fromEntries([{ name: 'keyword' }, ...filters].map(({ name }) => [name, []])));

  const table = (
    <PagedTable
      label={title}
      page={page.data}
      loading={!page.data || page.isPlaceholderData}
      columns={columns}
      rowKey={rowKey}
      opens={opens}
      selection={selection && { ...selection, header: t('selection') }}
      sort={sort}
      empty={
        isFiltered ? (
          <EmptyState
            icon={SearchX}
            title={t('noMatch.title')}
            action={<Button onClick={clear}>{t('noMatch.clear')}</Button>}
          >
            {t('noMatch.hint')}
          </EmptyState>
        ) : (
          (empty ?? (
            <EmptyState icon={Inbox} title={t('empty.title')}>
              {list.emptyHint ?? t('empty.hint')}
            </EmptyState>
          ))
        )
      }
    />
  );

  return (
    <Card flush>
      <div ref={room} />
      <Toolbar>
        <ListFilters keywordLabel={t('filter')} filters={filters} />
        {tools?.(page.data?.total ?? 0)}
      </Toolbar>
      {page.data && <Freshness query={page} />}
      {page.isLoadingError && !page.isFetching ? (
        <Failure error={page.error} onRetry={() => void page.refetch()} />
      ) : (
        table
      )}
    </Card>
  );
}
