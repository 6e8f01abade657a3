import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import { createContext, use } from 'react';
import styles from './Table.module.css';
import type { Column, Sort } from './types';

/** Goes around DataTable, so that the arrow moves at the click, before the rows have come. */
export const ChosenSort = createContext<Sort | undefined>(undefined);

/** DataTable hears the click. The button tells a screen reader that there is one to make. */
export function SortButton<Row>({ column }: { column: Column<Row> }) {
  const sort = use(ChosenSort);
  const isChosen = sort?.id === column.id;
  const order = isChosen ? sort.order : column.firstOrder;
  return (
    <button type="button" className={clsx(styles.sort, !isChosen && styles.unsorted)}>
      {column.header}
      <ArrowDown size={12} className={order === 'asc' ? styles.ascending : undefined} aria-hidden />
    </button>
  );
}
