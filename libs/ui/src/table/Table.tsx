import { clsx } from 'clsx';
import { useDeferredValue, useState } from 'react';
import { useAsked } from '../internal/useAsked';
import { useOverflowStop } from '../internal/useOverflowStop';
import skeleton from '../states/Skeleton.module.css';
import styles from './Table.module.css';
import { BodyRow } from './BodyRow';
import { Heading } from './Heading';
import type { Sort, TableProps } from './types';
import { useSlices } from './useSlices';

export type { Column, Sort } from './types';

const ROW_HEIGHT = 36;
/** The least room for a column with no width, which holds names, and for one with a percentage. */
const MIN_WIDTH = { rest: 136, share: 96 };

export function Table<Row>(props: TableProps<Row>) {
  const { label, sort, onSort } = props;
  // Rows render in the background, so that a key or a click never waits for them.
  const deferred = useDeferredValue(props);
  // The first ones come with the rest of their page, which would otherwise move when they arrive.
  const shown = deferred.rows.length > 0 ? deferred : props;
  const { columns, rows, rowKey, selectedKey, onRowClick, loading, skeletonRows = 8 } = shown;
  const scroller = useOverflowStop<HTMLDivElement>();
  const [asked, ask] = useAsked(sort);
  const [hasFocus, setHasFocus] = useState(false);
  const drawn = useSlices(rows.map(rowKey), hasFocus);
  const isBusy = Boolean(props.loading || loading || asked) || drawn < rows.length;
  const minWidth = columns.reduce(
    (sum, { width }) =>
      sum + (typeof width === 'number' ? width : MIN_WIDTH[width ? 'share' : 'rest']),
    0,
  );

  function sortBy(next: Sort) {
    ask(next);
    // After the paint that turns the arrow.
    requestAnimationFrame(() => setTimeout(() => onSort?.(next)));
  }

  return (
    <div className={styles.scroller} role="group" aria-label={label} ref={scroller}>
      <table
        className={styles.table}
        // The margin holds the place of the rows still to come.
        style={{ minWidth, marginBottom: (rows.length - drawn) * ROW_HEIGHT }}
        aria-label={label}
        aria-busy={isBusy}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading
                key={column.id}
                column={column}
                sort={asked ?? sort}
                onSort={onSort && sortBy}
              />
            ))}
          </tr>
        </thead>
        <tbody onFocus={() => setHasFocus(true)} onBlur={() => setHasFocus(false)}>
          {rows.slice(0, drawn).map((row, index) => (
            <BodyRow
              key={rowKey(row, index)}
              row={row}
              columns={columns}
              isSelected={rowKey(row, index) === selectedKey}
              onRowClick={onRowClick}
            />
          ))}
          {loading &&
            rows.length === 0 &&
            Array.from({ length: skeletonRows }, (_, index) => (
              <tr key={index} aria-hidden>
                {columns.map(({ id }) => (
                  <td key={id}>
                    <span className={skeleton.bar} />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {!loading && rows.length === 0 && (
        <div className={clsx(typeof shown.empty === 'string' && styles.emptyText)}>
          {shown.empty}
        </div>
      )}
    </div>
  );
}
