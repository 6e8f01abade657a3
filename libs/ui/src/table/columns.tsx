// Functions, not components: DataTable reads the props of its direct children.
import { ChevronDown, ChevronRight } from 'lucide-react';
import { localeOption, updateLocaleOption } from 'primereact/api';
import { Column as PrimeColumn } from 'primereact/column';
import type { MouseEvent } from 'react';
import { VisuallyHidden } from '../content/VisuallyHidden';
import { IconButton } from '../controls/IconButton';
import choice from '../internal/Choice.module.css';
import skeleton from '../states/Skeleton.module.css';
import { SortButton } from './SortButton';
import styles from './Table.module.css';
import type { Column, Entry, Expansion, Selection, TableProps } from './types';

// DataTable would put these English words before each tick box's translated label.
updateLocaleOption('aria', { ...localeOption('aria', 'en'), selectRow: '', unselectRow: '' }, 'en');

/** Parts are merged six times for each cell, and the default way copies them through descriptors. */
export const PART_OPTIONS = { mergeProps: true };

/** On each column, not on the table: without a `pt`, every cell searches all of its column's props. */
const COLUMN_PARTS = {
  // The button in a heading is its tab stop, and holds the arrow.
  headerCell: { scope: 'col', tabIndex: undefined },
  sort: { hidden: true },
  columnResizer: {
    className: styles.resizer,
    // The end of a drag is no wish to sort.
    onClick: (event: MouseEvent) => event.stopPropagation(),
  },
};

export function dataColumn<Row>(column: Column<Row>, index: number, table: TableProps<Row>) {
  const { id, header, width, align, wrap } = column;
  const sortable = Boolean(column.sortable && table.onSort);
  return (
    <PrimeColumn
      key={id}
      columnKey={id}
      pt={COLUMN_PARTS}
      ptOptions={PART_OPTIONS}
      sortField={id}
      sortable={sortable}
      header={sortable ? <SortButton column={column} /> : header}
      headerStyle={{ width, textAlign: align }}
      bodyStyle={{ textAlign: align }}
      bodyClassName={wrap ? styles.wrap : undefined}
      // The fragment keeps DataTable from printing a cell that is `false`.
      body={({ drawCell }: Entry<Row>) =>
        drawCell ? <>{drawCell(index)}</> : <span className={skeleton.bar} />
      }
    />
  );
}

const controlColumn = (columnKey: string, header: string) => ({
  columnKey,
  header: <VisuallyHidden>{header}</VisuallyHidden>,
  headerClassName: styles.control,
  bodyClassName: styles.control,
  pt: COLUMN_PARTS,
});

/** The box around the native tick box claims its role and name as well. */
const TICK_BOX = {
  root: { role: undefined, 'aria-label': undefined },
  input: { className: `${choice.input} ${styles.tick}` },
  box: { hidden: true },
};

export const selectionColumn = <Row,>({ header }: Selection<Row>) => (
  <PrimeColumn
    {...controlColumn('selection', header)}
    selectionMode="multiple"
    pt={{ ...COLUMN_PARTS, rowCheckbox: TICK_BOX }}
  />
);

export const expansionColumn = <Row,>(
  { header, label }: Expansion<Row>,
  open: readonly string[],
) => (
  <PrimeColumn
    {...controlColumn('expansion', header)}
    expander
    body={({ key, row }: Entry<Row>, { expander }) =>
      row === undefined ? null : (
        <IconButton
          size="small"
          icon={open.includes(key) ? ChevronDown : ChevronRight}
          label={label(row)}
          aria-expanded={open.includes(key)}
          onClick={expander?.onClick}
        />
      )
    }
  />
);
