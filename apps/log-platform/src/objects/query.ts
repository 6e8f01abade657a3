import { toJson } from '../workspace/json';
import { rowsFrom, type Params, type Sql } from '../workspace/sql';

/** A piece of SQL together with its parameters. */
export class Query {
  constructor(
    readonly text: string,
    readonly params: Params = {},
  ) {}
}

let paramCount = 0;
const nextName = () => `p${paramCount++}`;

/** Whatever is put into the template becomes a parameter, unless it is itself a query. */
export function q(strings: TemplateStringsArray, ...values: (Query | Params[string])[]) {
  const params: Params = {};
  const text = strings.raw.reduce((before, after, index) => {
    const value = values[index - 1];
    if (value instanceof Query) {
      Object.assign(params, value.params);
      return before + value.text + after;
    }
    const name = nextName();
    params[name] = value;
    return `${before}$${name}${after}`;
  });
  return new Query(text, params);
}

export const column = (name: string) => new Query(`"${name}"`);

export const joined = (parts: Query[], separator: string) =>
  new Query(
    parts.map(({ text }) => text).join(separator),
    Object.fromEntries(parts.flatMap(({ params }) => Object.entries(params))),
  );

export const anyOf = (conditions: Query[]) =>
  q`(${conditions.length > 0 ? joined(conditions, ' OR ') : q`false`})`;

export const unionOf = (selects: Query[]) => q`(${joined(selects, ' UNION ALL ')})`;

/** Rows as a table, to join with. */
export function tableOf(rows: readonly object[], columns: Record<string, string>) {
  const name = nextName();
  return new Query(rowsFrom(name, columns), { [name]: toJson(rows) });
}

export const rowsOf = <Row>(db: Sql, { text, params }: Query) => db.all<Row>(text, params);
export const rowOf = <Row>(db: Sql, { text, params }: Query) => db.one<Row>(text, params);
