import { clsx } from 'clsx';
import { useLayoutEffect, useRef } from 'react';
import { useOverflowStop } from '../internal/useOverflowStop';
import { Grid } from './Grid';
import { ChosenSort } from './SortButton';
import styles from './Table.module.css';
import type { TableProps } from './types';

export type { Column, Selection, Sort } from './types';

export function Table<Row>(props: TableProps<Row>) {
  const { label, rows, loading = false, empty } = props;
  const scroller = useOverflowStop<HTMLDivElement>();
  // While rows load, the grid keeps the handlers that it was last drawn with.
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  function sortBy(id: string) {
    const { columns, sort, onSort } = latest.current;
    const { firstOrder = 'desc' } = columns.find((column) => column.id === id) ?? {};
    const reversed = sort?.order === 'asc' ? 'desc' : 'asc';
    onSort?.({ id, order: id === sort?.id ? reversed : firstOrder });
  }

  return (
    <div
      className={styles.scroller}
      role="group"
      aria-label={label}
      aria-busy={loading}
      ref={scroller}
    >
      <ChosenSort value={props.sort}>
        <Grid<Row>
          {...props}
          onHeadingClick={sortBy}
          onRowClick={props.onRowClick && ((row) => latest.current.onRowClick?.(row))}
        />
      </ChosenSort>
      {rows.length === 0 && !loading && (
        <div className={clsx(typeof empty === 'string' && styles.emptyText)}>{empty}</div>
      )}
    </div>
  );
}
