import type { paths } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import type { Column, Sort } from '@parapet/ui/table/Table';
import type { ReactNode } from 'react';

interface Lists<Row> {
  get: { responses: { 200: { content: { 'application/json': { items: Row[]; total: number } } } } };
}

/** The operations that answer one page of rows and their total. */
export type ListPath = {
  [Path in keyof paths]: paths[Path] extends Lists<unknown> ? Path : never;
}[keyof paths];

export type RowOf<Path extends ListPath> = paths[Path] extends Lists<infer Row> ? Row : never;

type QueryOf<Path extends ListPath> = NonNullable<paths[Path]['get']['parameters']['query']>;

export interface ListColumn<Row> extends Omit<Column<Row>, 'header' | 'cell'> {
  header: string;
  /** What is exported, and what is shown unless there is a `cell`. */
  value: (row: Row) => string | number | null | undefined;
  cell?: (row: Row) => ReactNode;
  /** Sorts downwards on the first click, as suits scores, counts and times. */
  highestFirst?: boolean;
}

/** A choice of values. Its name is the same in the URL and in the operation's query. */
export interface ListFilter<Name extends string = string> {
  name: Name;
  label: string;
  options: { value: string; label: string }[];
}

export interface List<Path extends ListPath> {
  title: string;
  path: Path;
  /** What the page asks for besides keyword, filters, sort and paging. */
  query?: Partial<QueryOf<Path>>;
  columns: ListColumn<RowOf<Path>>[];
  filters?: ListFilter<keyof QueryOf<Path> & string>[];
  /** The order until the user chooses another. A sortable column's id is the operation's `sort`. */
  sort?: Sort;
  rowKey: (row: RowOf<Path>) => string;
  /** What a click on a row opens: an object's drawer, or a page. */
  opens?: (row: RowOf<Path>) => Step | string;
  /** Buttons at the end of each row. */
  rowActions?: (row: RowOf<Path>) => ReactNode;
  /** How many of them need room, if more than one. */
  rowActionCount?: number;
  /** Says why there is nothing to list, when no filter is to blame. */
  emptyHint?: string;
}
