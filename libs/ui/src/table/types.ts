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
}
