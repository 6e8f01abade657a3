import type { ReactNode } from 'react';
import { useOverflowStop } from '../internal/useOverflowStop';
import { useVirtualRows } from '../internal/useVirtualRows';
import styles from './VirtualList.module.css';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  renderItem: (item: Item, index: number) => ReactNode;
  /** A first guess; rows are measured once shown. */
  rowHeight?: number;
  maxHeight?: number | string;
}

export function VirtualList<Item>({
  label,
  items,
  renderItem,
  rowHeight = 26,
  maxHeight = 320,
}: VirtualListProps<Item>) {
  const scroller = useOverflowStop<HTMLDivElement>();
  const { rows, height, measure } = useVirtualRows(scroller, items.length, rowHeight);
  return (
    <div ref={scroller} className={styles.scroller} style={{ maxHeight }}>
      <ul aria-label={label} className={styles.list} style={{ height }}>
        {rows.map(({ index, start }) => (
          <li
            key={index}
            ref={measure}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            className={styles.row}
            style={{ top: start, minHeight: rowHeight }}
          >
            {renderItem(items[index] as Item, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
