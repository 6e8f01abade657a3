import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { rowAfterKey } from '../internal/tree-keys';
import styles from './VirtualTree.module.css';

export interface TreeRow {
  id: string;
  /** 1 at the root. */
  level: number;
  /** Absent on a row that cannot be opened or closed. */
  expanded?: boolean;
  position?: number;
  siblings?: number;
}

interface VirtualTreeProps<Row> {
  label: string;
  /** The rows that are not inside a closed one, from top to bottom. */
  rows: readonly Row[];
  rowHeight: number;
  renderRow: (row: Row) => ReactNode;
  selectedId?: string;
  onChoose: (row: Row) => void;
  onToggle: (row: Row) => void;
  /** Told which rows are drawn, whenever they are others. */
  onDraw?: (rows: Row[]) => void;
}

/** However deep the tree, its indents take no more than this. */
const ALL_INDENTS = 280;
const INDENT = 22;

/** Fills its parent's height. PrimeReact's tree draws every row, which thousands are too many for. */
export function VirtualTree<Row extends TreeRow>(props: VirtualTreeProps<Row>) {
  const { label, rows, rowHeight, renderRow, selectedId, onChoose, onToggle, onDraw } = props;
  const treeId = useId();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [cursor, setCursor] = useState<{ id: string; index: number }>();
  const found = rows.findIndex(({ id }) => id === (cursor?.id ?? selectedId));
  // A row that gives way to others, such as "Show more", hands the cursor to the first of them.
  const active = found >= 0 ? found : Math.min(cursor?.index ?? 0, rows.length - 1);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const view = useVirtualizer({
    count: rows.length,
    overscan: 8,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller,
  });
  const items = view.getVirtualItems();
  const drawn = items.flatMap(({ index }) => rows[index] ?? []);
  const indent = Math.min(
    INDENT,
    ALL_INDENTS / rows.reduce((most, { level }) => Math.max(most, level), 1),
  );

  const tellDrawn = useEffectEvent(() => onDraw?.(drawn));
  const drawnIds = drawn.map(({ id }) => id).join('\n');
  useEffect(() => tellDrawn(), [drawnIds]);

  const selected = rows.findIndex(({ id }) => id === selectedId);
  const isSelectedListed = scroller !== null && selected >= 0;
  const reveal = useEffectEvent(() => view.scrollToIndex(selected));
  useEffect(() => {
    if (isSelectedListed) reveal();
  }, [selectedId, isSelectedListed]);

  function onClick(target: Element) {
    const index = Number(target.closest<HTMLElement>('[role=treeitem]')?.dataset.index);
    const row = rows[index];
    if (!row) return;
    setCursor({ id: row.id, index });
    if (target.closest('[data-toggler]')) onToggle(row);
    else onChoose(row);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const row = rows[active];
    if (!row || altKey || ctrlKey || metaKey) return;
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const index = rowAfterKey(rows, active, key, page);
    if (key === 'Enter' || key === ' ') onChoose(row);
    else if (index === undefined) return;
    else if (index === 'toggle') onToggle(row);
    const next = typeof index === 'number' ? index : active;
    event.preventDefault();
    setCursor({ id: rows[next]?.id ?? row.id, index: next });
    view.scrollToIndex(next);
  }

  return (
    <div
      ref={setScroller}
      role="tree"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={
        items.some(({ index }) => index === active) ? `${treeId}-${active}` : undefined
      }
      className={styles.tree}
      onKeyDown={onKeyDown}
      onClick={({ target }) => onClick(target as Element)}
    >
      <div role="none" className={styles.rows} style={{ height: view.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index] as Row;
          const Chevron = row.expanded ? ChevronDown : ChevronRight;
          return (
            <div
              key={row.id}
              id={`${treeId}-${index}`}
              role="treeitem"
              aria-level={row.level}
              aria-expanded={row.expanded}
              aria-selected={row.id === selectedId}
              aria-posinset={row.position}
              aria-setsize={row.siblings}
              data-active={index === active || undefined}
              className={styles.row}
              style={{ top: start, height: rowHeight }}
              data-index={index}
            >
              <span
                className={styles.guides}
                style={{ width: (row.level - 1) * indent, backgroundSize: `${indent}px 100%` }}
              />
              <span className={styles.toggler} data-toggler={row.expanded}>
                {row.expanded !== undefined && <Chevron size={15} aria-hidden />}
              </span>
              {renderRow(row)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
