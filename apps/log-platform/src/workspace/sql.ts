import {
  BIGINT,
  BOOLEAN,
  LIST,
  listValue,
  VARCHAR,
  type DuckDBConnection,
  type DuckDBType,
  type DuckDBValue,
} from '@duckdb/node-api';

/** Numbers are whole ones. An empty list is a list of text: cast it where numbers are meant. */
type Param = string | number | boolean | null | undefined | readonly string[] | readonly number[];
/** Values for a statement's `$names`. Those that it does not use are left out. */
export type Params = Record<string, Param>;

export interface Sql {
  /** Whole numbers come back as numbers, lists as arrays, and NULL as `undefined`. */
  all<Row>(statement: string, params?: Params): Promise<Row[]>;
  /** For a statement that always gives one row, such as a count. */
  one<Row>(statement: string, params?: Params): Promise<Row>;
  /** Resolves to the number of rows changed. */
  run(statement: string, params?: Params): Promise<number>;
}

function bind(param: Param): [DuckDBValue, DuckDBType] {
  if (typeof param === 'number') return [BigInt(param), BIGINT];
  if (typeof param === 'boolean') return [param, BOOLEAN];
  if (param == null || typeof param === 'string') return [param ?? null, VARCHAR];
  const items = param.map(bind);
  return [listValue(items.map(([value]) => value)), LIST(items[0]?.[1] ?? VARCHAR)];
}

function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (value === null) return undefined;
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== 'object' || value instanceof Uint8Array) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each)]));
}

export function sqlOn(connection: DuckDBConnection): Sql {
  function execute(statement: string, params: Params = {}) {
    const names = new Set(statement.match(/(?<=\$)\w+/g));
    const used = Object.entries(params).filter(([name]) => names.has(name));
    if (used.length === 0) return connection.run(statement);
    const bound = used.map(([name, param]) => [name, bind(param)] as const);
    return connection.run(
      statement,
      Object.fromEntries(bound.map(([name, [value]]) => [name, value])),
      Object.fromEntries(bound.map(([name, [, type]]) => [name, type])),
    );
  }
  async function all<Row>(statement: string, params?: Params) {
    const result = await execute(statement, params);
    return (await result.getRowObjectsJS()).map(plain) as Row[];
  }
  return {
    all,
    one: async <Row>(statement: string, params?: Params) =>
      (await all<Row>(statement, params))[0] as Row,
    run: async (statement, params) => (await execute(statement, params)).rowsChanged,
  };
}

/** For the few places where a statement cannot take a parameter. */
export const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** A table made of the parameter `$name`, which holds rows as `toJson` writes them. */
export const rowsFrom = (name: string, columns: Record<string, string>) =>
  `(SELECT unnest(row) FROM unnest(from_json($${name}, ${quoted(JSON.stringify([columns]))})) t(row))`;
