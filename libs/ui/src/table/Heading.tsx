import { ArrowDown } from 'lucide-react';
import styles from './Table.module.css';
import { revealCutText } from './cut-text';
import type { Column, TableProps } from './types';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;
const REVERSED = { asc: 'desc', desc: 'asc' } as const;

export function Heading<Row>({
  column,
  sort,
  onSort,
}: { column: Column<Row> } & Pick<TableProps<Row>, 'sort' | 'onSort'>) {
  const { id, header, width, align, sortable, firstOrder = 'desc' } = column;
  const order = sort?.id === id ? sort.order : undefined;
  const turned = (order ?? firstOrder) === 'asc' ? styles.ascending : undefined;
  return (
    <th
      scope="col"
      style={{ width, textAlign: align }}
      aria-sort={order && ARIA_SORT[order]}
      onMouseEnter={revealCutText}
    >
      {sortable && onSort ? (
        <button
          type="button"
          className={styles.sort}
          onClick={() => onSort({ id, order: order ? REVERSED[order] : firstOrder })}
        >
          {header}
          <ArrowDown size={12} className={turned} aria-hidden />
        </button>
      ) : (
        header
      )}
    </th>
  );
}
