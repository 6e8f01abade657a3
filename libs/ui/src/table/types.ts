import type { Key, ReactNode } from 'react';

export interface Sort {
  id: string;
  order: 'asc' | 'desc';
}

export interface Column<Row> {
  id: string;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Columns without a width share what is left. */
  width?: number | string;
  sortable?: boolean;
  /** What the first click on the heading asks for; descending by default. */
  firstOrder?: Sort['order'];
  align?: 'start' | 'center' | 'end' | 'left' | 'right';
  /** Lets long text run over several lines instead of being cut. */
  wrap?: boolean;
  /** `useFittedColumns` leaves it out of a table that is too wide; 1 goes first. */
  spare?: number;
}

export interface Selection<Row> {
  /** May hold rows of other pages, which stay in it. */
  rows: readonly Row[];
  onChange: (rows: Row[]) => void;
  /** The column's heading, for screen readers. */
  header: string;
  label: (row: Row) => string;
}

export interface Expansion<Row> {
  content: (row: Row) => ReactNode;
  /** The column's heading, for screen readers. */
  header: string;
  label: (row: Row) => string;
}

/** What DataTable is given for a row. One with no `row` is a skeleton. */
export interface Entry<Row> {
  key: string;
  row?: Row;
  tickLabel?: string;
  /** DataTable draws the row's cells again only when this function is another. */
  drawCell?: (index: number) => ReactNode;
}

export interface TableProps<Row> {
  label: string;
  /** A long table is quicker when these stay the same array from one render to the next. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => Key;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  selectedKey?: Key;
  onRowClick?: (row: Row) => void;
  loading?: boolean;
  skeletonRows?: number;
  empty?: ReactNode;
  /** A tick box in each row. Its `rowKey` must not depend on the index. */
  selection?: Selection<Row>;
  /** A button in each row that opens more below it. */
  expansion?: Expansion<Row>;
  /** Lets the pointer drag the borders between headings. */
  resizable?: boolean;
  /** Makes the owner keep the widths: a drag then changes one column's `width`, and no other. */
  onResize?: (id: string, width: number) => void;
  /** Scrolls within this height and draws only the rows in view, which must not wrap or expand. */
  virtualHeight?: number | string;
  /** Says how far down such a table has been scrolled, so that more rows can be fetched. */
  onReach?: (row: number) => void;
}
