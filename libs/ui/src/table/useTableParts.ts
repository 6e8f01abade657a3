import type { DataTableBodyRowContext, DataTablePassThroughOptions } from 'primereact/datatable';
import { useState } from 'react';
import { onRowKey, revealCutText } from './row-events';
import styles from './Table.module.css';
import type { Column, Entry, TableProps } from './types';
import { useKeptFocus } from './useKeptFocus';

const ROW_HEIGHT = 36;
/** The least room for a column with no width (it holds names), with a percentage, and of buttons. */
const MIN_WIDTH = { rest: 136, share: 96, control: 40 };

export const leastWidth = (columns: readonly Pick<Column<never>, 'width'>[]) =>
  columns.reduce(
    (sum, { width }) =>
      sum + (typeof width === 'number' ? width : MIN_WIDTH[width ? 'share' : 'rest']),
    0,
  );

/** Our classes, names and keys for DataTable's elements. */
export function useTableParts<Row>(props: TableProps<Row>, entries: Entry<Row>[]) {
  const { label, columns, selectedKey, onRowClick, virtualHeight } = props;
  const onFocus = useKeptFocus();
  const [firstDrawn, setFirstDrawn] = useState(0);
  const isVirtual = virtualHeight !== undefined;
  const controls = [props.selection, props.expansion].filter(Boolean).length;
  const minWidth = leastWidth(columns) + controls * MIN_WIDTH.control;

  function rowParts(index: number) {
    const entry = entries[index];
    if (entry?.row === undefined) return { 'aria-hidden': true };
    return {
      'data-key': entry.key,
      'aria-current': (selectedKey !== undefined && entry.key === String(selectedKey)) || undefined,
      'aria-rowindex': isVirtual ? index + 2 : undefined,
      ...(onRowClick && { tabIndex: 0, onKeyDown: onRowKey }),
    };
  }

  const pt: DataTablePassThroughOptions = {
    root: { className: styles.root, onFocus, onMouseOver: revealCutText },
    wrapper: { style: { overflow: 'visible' } },
    table: {
      className: styles.table,
      style: { minWidth },
      'aria-label': label,
      'aria-rowcount': isVirtual ? entries.length + 1 : undefined,
    },
    bodyRow(options) {
      // PrimeReact's types give a row the context of the whole table.
      const { index } = options?.context as unknown as DataTableBodyRowContext;
      return rowParts((isVirtual ? firstDrawn : 0) + index);
    },
    rowExpansion: { className: styles.expansion },
    resizeHelper: { className: styles.resizeLine },
    // An empty state is no row, so it is drawn below the table.
    emptyMessage: { hidden: true, 'aria-hidden': true },
  };
  const scrolling = isVirtual && {
    scrollable: true,
    scrollHeight: typeof virtualHeight === 'number' ? `${virtualHeight}px` : virtualHeight,
    virtualScrollerOptions: {
      itemSize: ROW_HEIGHT,
      className: styles.viewport,
      onScrollIndexChange({ first, last }: Record<'first' | 'last', unknown>) {
        setFirstDrawn(Number(first));
        props.onReach?.(Number(last));
      },
    },
  };
  return { pt, ...scrolling };
}
