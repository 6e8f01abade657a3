/** Numbers are whole ones. An empty list is a list of text: cast it where numbers are meant. */
export type Param =
  string | number | boolean | null | undefined | readonly string[] | readonly number[];
/** Values for a statement's `$names`. Those that it does not use are left out. */
export type Params = Record<string, Param>;

/** Runs statements on the workspace's tables. */
export interface Runner {
  /** Whole numbers come back as numbers, lists as arrays, and NULL as `undefined`. */
  all<Row>(statement: string, params?: Params): Promise<Row[]>;
  /** For a statement that always gives one row, such as a count. */
  one<Row>(statement: string, params?: Params): Promise<Row>;
  /** Resolves to the number of rows changed. */
  run(statement: string, params?: Params): Promise<number>;
}
