import { clsx } from 'clsx';
import { DataTable, type DataTableStateEvent } from 'primereact/datatable';
import { useMemo, useState } from 'react';
import { useOverflowStop } from '../internal/useOverflowStop';
import { dataColumn, expansionColumn, selectionColumn } from './columns';
import { isOnRowItself } from './row-events';
import styles from './Table.module.css';
import type { Entry, TableProps } from './types';
import { useTableParts } from './useTableParts';

export type { Column, Selection, Sort } from './types';

const CELL_DEPENDS_ON = ['rowData.drawCell'];

function useEntries<Row>(props: TableProps<Row>): Entry<Row>[] {
  const { rows, columns, rowKey, selection, loading, skeletonRows = 8 } = props;
  const drawers = useMemo(
    () => rows.map((row) => (index: number) => columns[index]?.cell(row)),
    [rows, columns],
  );
  if (loading && rows.length === 0)
    return Array.from({ length: skeletonRows }, (_, index) => ({ key: `skeleton ${index}` }));
  return rows.map((row, index) => ({
    key: String(rowKey(row, index)),
    row,
    tickLabel: selection?.label(row),
    drawCell: drawers[index],
  }));
}

const rowsOf = <Row,>(entries: Entry<Row>[]) =>
  entries.flatMap(({ row }) => (row === undefined ? [] : [row]));

export function Table<Row>(props: TableProps<Row>) {
  const { label, columns, rowKey, sort, onSort, onRowClick, selection, expansion, empty } = props;
  const scroller = useOverflowStop<HTMLDivElement>();
  const entries = useEntries(props);
  const parts = useTableParts(props, entries);
  const [expanded, setExpanded] = useState<string[]>([]);

  function sortBy({ sortField: id, sortOrder }: DataTableStateEvent) {
    const { firstOrder = 'desc' } = columns.find((column) => column.id === id) ?? {};
    const reversed = sortOrder === 1 ? 'asc' : 'desc';
    onSort?.({ id, order: id === sort?.id ? reversed : firstOrder });
  }

  return (
    <div className={styles.scroller} role="group" aria-label={label} ref={scroller}>
      <DataTable<Entry<Row>[]>
        {...parts}
        unstyled
        lazy
        value={entries}
        dataKey="key"
        emptyMessage=" "
        cellMemo={!selection && !expansion}
        cellMemoProps={CELL_DEPENDS_ON}
        sortField={sort?.id}
        sortOrder={sort?.order === 'asc' ? 1 : -1}
        onSort={sortBy}
        onRowClick={({ originalEvent, data }) => {
          const { row } = data as Entry<Row>;
          if (row !== undefined && isOnRowItself(originalEvent)) onRowClick?.(row);
        }}
        resizableColumns={props.resizable}
        selectionMode={selection ? 'checkbox' : null}
        selection={selection?.rows.map((row, at) => ({ key: String(rowKey(row, at)), row })) ?? []}
        onSelectionChange={({ value }: { value: Entry<Row>[] }) =>
          selection?.onChange(rowsOf(value))
        }
        selectionAriaLabel="tickLabel"
        showSelectAll={false}
        showSelectionElement={({ row }) => row !== undefined || null}
        expandedRows={Object.fromEntries(expanded.map((key) => [key, true]))}
        onRowToggle={({ data }) => setExpanded(Object.keys(data))}
        rowExpansionTemplate={({ row }) => row !== undefined && expansion?.content(row)}
      >
        {selection && selectionColumn(selection)}
        {expansion && expansionColumn(expansion, expanded)}
        {columns.map((column, index) => dataColumn(column, index, props))}
      </DataTable>
      {entries.length === 0 && (
        <div className={clsx(typeof empty === 'string' && styles.emptyText)}>{empty}</div>
      )}
    </div>
  );
}
