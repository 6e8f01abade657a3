import { useCallback, useMemo, useState } from 'react';
import type { Column } from './types';
import { leastWidth } from './useTableParts';

/**
 * The columns that fit without scrolling sideways, and the ref for an element as wide as the table.
 * The column that the rows are sorted by always stays. `margin` is more room for those with no width.
 */
export function useFittedColumns<Row>(
  columns: readonly Column<Row>[],
  sortedBy?: string,
  margin = 0,
) {
  const [room, setRoom] = useState(Infinity);
  const measure = useCallback((element: HTMLDivElement) => {
    const read = () => setRoom(element.clientWidth);
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);

  const spare = columns
    .filter(({ id, spare }) => spare !== undefined && id !== sortedBy)
    .sort((a, b) => Number(a.spare) - Number(b.spare));
  const excess = leastWidth(columns) + margin - room;
  const leftOut = spare
    .filter((_, index) => leastWidth(spare.slice(0, index)) < excess)
    .map(({ id }) => id)
    .join();
  // The same array while the same ones fit, since a new one draws every cell again.
  const fitted = useMemo(
    () => columns.filter(({ id }) => !leftOut.split(',').includes(id)),
    [columns, leftOut],
  );
  return [fitted, measure] as const;
}
