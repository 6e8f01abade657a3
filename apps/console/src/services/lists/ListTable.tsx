import { isSameObject } from '@parapet/domain/objects/trail';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { Table, type Column } from '@parapet/ui/table/Table';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Inbox, SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '#services/api/Loaded';
import { useTrail } from '#services/drawer/useTrail';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { useNavigate } from '#services/navigation/navigate';
import { KeywordFilter } from './KeywordFilter';
import type { List, ListPath, RowOf } from './list-types';
import { Pager } from './Pager';
import { useList } from './useList';
import { PAGE_SIZE, useUrlState } from './useUrlState';

function useColumns<Path extends ListPath>({ columns, rowStart, rowActions }: List<Path>) {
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
    const controls = (id: 'selection' | 'actions', width: number, cell: typeof rowActions) =>
      cell ? [{ id, header: <VisuallyHidden>{t(id)}</VisuallyHidden>, width, cell }] : [];
    return [
      ...controls('selection', 40, rowStart),
      ...shown,
      ...controls('actions', 56, rowActions),
    ];
  }, [columns, rowStart, rowActions, format, t]);
}

interface ListTableProps<Path extends ListPath> {
  list: List<Path>;
  /** Replaces the usual state of a list that is empty without any filter. */
  empty?: ReactNode;
  /** Controls after the filters, given how many rows match. */
  tools?: (total: number) => ReactNode;
}

export function ListTable<Path extends ListPath>({ list, empty, tools }: ListTableProps<Path>) {
  const { t } = useTranslation('lists');
  const columns = useColumns(list);
  const navigate = useNavigate();
  const { steps, open } = useTrail();
  const { offset, update } = useUrlState();
  const { query, filters, sort, isFiltered, readPage } = useList(list);
  const { title, path, rowKey, opens } = list;
  const page = useQuery({
    queryKey: ['get', path, { ...query, offset }],
    queryFn: async ({ signal }) => (await readPage({ offset, limit: PAGE_SIZE }, signal)).data,
    placeholderData: keepPreviousData,
    // Drawers, dialogs and other people change what lists show.
    staleTime: 0,
  });

  const rows = page.data?.items ?? [];
  const selected = rows.find((row) => {
    const target = opens?.(row);
    return typeof target === 'object' && isSameObject(steps[0], target);
  });
  const clear = () =>
    update(Object.fromEntries([{ name: 'keyword' }, ...filters].map(({ name }) => [name, []])));

  function openRow(row: RowOf<Path>) {
    const target = opens?.(row);
    if (typeof target === 'string') void navigate(target);
    else if (target) open(target);
  }

  const table = (
    <Table
      label={title}
      rows={rows}
      loading={!page.data || page.isPlaceholderData}
      columns={columns}
      rowKey={rowKey}
      selectedKey={selected ? rowKey(selected) : undefined}
      onRowClick={opens && openRow}
      sort={sort}
      onSort={({ id, order }) => update({ sort: id, order })}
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
      <Toolbar>
        <KeywordFilter label={t('filter')} />
        {filters.map(({ name, ...filter }) => (
          <MultiSelect
            key={name}
            {...filter}
            onChange={(values) => update({ [name]: values })}
            clearLabel={t('clear')}
          />
        ))}
        {tools?.(page.data?.total ?? 0)}
      </Toolbar>
      <Loaded query={page} skeleton={table}>
        {() => table}
      </Loaded>
      {page.data && <Pager total={page.data.total} />}
    </Card>
  );
}
