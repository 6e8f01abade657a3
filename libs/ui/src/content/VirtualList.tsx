import { useVirtualizer } from '@tanstack/react-virtual';
import type { ReactNode } from 'react';
import { useOverflowStop } from '../internal/useOverflowStop';
import styles from './VirtualList.module.css';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  renderItem: (item: Item, index: number) => ReactNode;
  /** A first guess; rows are measured once shown. */
  rowHeight?: number;
  maxHeight?: number | string;
}

/** Rows may wrap, so each is measured. PrimeReact's scroller needs them all of one height. */
export function VirtualList<Item>({
  label,
  items,
  renderItem,
  rowHeight = 26,
  maxHeight = 320,
}: VirtualListProps<Item>) {
  const scroller = useOverflowStop<HTMLDivElement>();
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const view = useVirtualizer({
    count: items.length,
    overscan: 10,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
  });
  return (
    <div ref={scroller} className={styles.scroller} style={{ maxHeight }}>
      <ul aria-label={label} className={styles.list} style={{ height: view.getTotalSize() }}>
        {view.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={view.measureElement}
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
