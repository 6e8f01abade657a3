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
import type { Cluster } from '../cluster/cluster';
import type { Param, Params, Runner } from './runner';

export type { Params };

export interface Sql extends Runner {
  /** Where the events are, if not in the workspace. */
  readonly cluster?: Cluster;
  /** The same, but blind to the cluster: its events are at least those that have matched a rule. */
  readonly local: Sql;
  /** Says that nobody waits for the answer any more. */
  readonly signal?: AbortSignal;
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

export const withoutCluster = (sql: Runner): Sql => ({
  all: (statement, params) => sql.all(statement, params),
  one: (statement, params) => sql.one(statement, params),
  run: (statement, params) => sql.run(statement, params),
  get local() {
    return this;
  },
});

export function sqlOn(connection: DuckDBConnection, more?: Pick<Sql, 'cluster' | 'signal'>): Sql {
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
  const sql: Runner = {
    all,
    one: async <Row>(statement: string, params?: Params) =>
      (await all<Row>(statement, params))[0] as Row,
    run: async (statement, params) => (await execute(statement, params)).rowsChanged,
  };
  return { ...sql, ...more, local: withoutCluster(sql) };
}

/** For the few places where a statement cannot take a parameter. */
export const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** A table made of the parameter `$name`, which holds rows as `toJson` writes them. */
export const rowsFrom = (name: string, columns: Record<string, string>) =>
  `(SELECT unnest(row) FROM unnest(from_json($${name}, ${quoted(JSON.stringify([columns]))})) t(row))`;
