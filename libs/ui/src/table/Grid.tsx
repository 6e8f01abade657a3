import { DataTable } from 'primereact/datatable';
import { memo, useMemo, useRef, useState } from 'react';
import { dataColumn, expansionColumn, PART_OPTIONS, selectionColumn } from './columns';
import { isOnRowItself } from './row-events';
import type { Entry, TableProps } from './types';
import { useTableParts } from './useTableParts';

interface GridProps<Row> extends TableProps<Row> {
  onHeadingClick: (id: string) => void;
}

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

function PrimeGrid<Row>(props: GridProps<Row>) {
  const { columns, rowKey, sort, onRowClick, selection, expansion, onResize } = props;
  const table = useRef<DataTable<Entry<Row>[]>>(null);
  const entries = useEntries(props);
  const parts = useTableParts(props, entries);
  const [expanded, setExpanded] = useState<string[]>([]);

  return (
    <DataTable<Entry<Row>[]>
      {...parts}
      unstyled
      ptOptions={PART_OPTIONS}
      lazy
      value={entries}
      dataKey="key"
      emptyMessage=" "
      cellMemo={!selection && !expansion}
      cellMemoProps={CELL_DEPENDS_ON}
      sortField={sort?.id}
      sortOrder={sort?.order === 'asc' ? 1 : -1}
      onSort={({ sortField }) => props.onHeadingClick(sortField)}
      onRowClick={({ originalEvent, data }) => {
        const { row } = data as Entry<Row>;
        if (row !== undefined && isOnRowItself(originalEvent)) onRowClick?.(row);
      }}
      ref={table}
      resizableColumns={props.resizable}
      columnResizeMode={onResize ? 'expand' : 'fit'}
      onColumnResizeEnd={({ element, column }) => {
        onResize?.(String(column.props.columnKey), element.offsetWidth);
        if (onResize) table.current?.resetResizeColumnsWidth();
      }}
      selectionMode={selection ? 'checkbox' : null}
      selection={selection?.rows.map((row, at) => ({ key: String(rowKey(row, at)), row })) ?? []}
      onSelectionChange={({ value }: { value: Entry<Row>[] }) => selection?.onChange(rowsOf(value))}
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
  );
}

const onlyAwaitsRows = <Row,>(drawn: GridProps<Row>, next: GridProps<Row>) =>
  next.loading === true &&
  next.rows.length > 0 &&
  next.rows === drawn.rows &&
  next.columns === drawn.columns &&
  next.selectedKey === drawn.selectedKey &&
  !next.selection &&
  !next.expansion;

/**
 * The headings and rows, which stand still while the next rows load: for any new prop DataTable
 * goes over every cell, and the call for those rows would wait for that.
 */
export const Grid = memo(PrimeGrid, onlyAwaitsRows) as typeof PrimeGrid;
