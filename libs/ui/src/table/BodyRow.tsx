import { memo, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import styles from './Table.module.css';
import { revealCutText } from './cut-text';
import type { TableProps } from './types';

function activation(activate: () => void) {
  return {
    tabIndex: 0,
    onClick({ target, currentTarget }: MouseEvent) {
      // React also bubbles clicks from a cell's popups, which lie outside the row.
      const onRow =
        target instanceof Element &&
        target.closest('a, button, input, select, label, tr') === currentTarget;
      if (onRow && !getSelection()?.toString()) activate();
    },
    onKeyDown(event: KeyboardEvent) {
      const { key, target, currentTarget } = event;
      if (target !== currentTarget || !['Enter', ' ', 'ArrowDown', 'ArrowUp'].includes(key)) return;
      event.preventDefault();
      if (!key.startsWith('Arrow')) return activate();
      const next =
        key === 'ArrowDown'
          ? currentTarget.nextElementSibling
          : currentTarget.previousElementSibling;
      if (next instanceof HTMLElement) next.focus();
    },
  };
}

type CellsProps<Row> = { row: Row } & Pick<TableProps<Row>, 'columns'>;

function Cells<Row>({ row, columns }: CellsProps<Row>): ReactNode {
  return columns.map(({ id, cell, align, wrap }) => (
    <td
      key={id}
      className={wrap ? styles.wrap : undefined}
      style={{ textAlign: align }}
      onMouseEnter={revealCutText}
    >
      {cell(row)}
    </td>
  ));
}

// `memo` forgets the type parameter, here and below.
const KeptCells = memo(Cells) as typeof Cells;

function RowOfCells<Row>({
  row,
  columns,
  isSelected,
  onRowClick,
}: CellsProps<Row> & { isSelected: boolean } & Pick<TableProps<Row>, 'onRowClick'>) {
  return (
    <tr
      aria-current={isSelected || undefined}
      {...(onRowClick && activation(() => onRowClick(row)))}
    >
      <KeptCells row={row} columns={columns} />
    </tr>
  );
}

export const BodyRow = memo(RowOfCells) as typeof RowOfCells;
