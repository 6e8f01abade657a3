import { and, or, type Filter } from '@parapet/detection/filter/filter';
import { answerFrom } from '../cluster/answer';
import type { Scan } from '../cluster/scan';
import { toJson } from '../workspace/json';
import { rowsFrom, type Params, type Sql } from '../workspace/sql';
import { EVERY_EVENT } from './reach';

type Notes = Partial<Pick<Query, 'scans' | 'cuts' | 'reach'>>;

/** A piece of SQL together with its parameters. */
export class Query {
  readonly scans: readonly Scan[];
  /** The times with which it compares `ts`. */
  readonly cuts: readonly number[];
  /** Of a condition. Only `allOf` and `anyOf` carry it on. */
  readonly reach: Filter;

  constructor(
    readonly text: string,
    readonly params: Params = {},
    { scans = [], cuts = [], reach = EVERY_EVENT }: Notes = {},
  ) {
    this.scans = scans;
    this.cuts = cuts;
    this.reach = reach;
  }
}

const notesOf = (parts: Query[]) => ({
  scans: parts.flatMap(({ scans }) => scans),
  cuts: parts.flatMap(({ cuts }) => cuts),
});

/** The condition, which is true of no event outside `reach`. */
export const within = (reach: Filter, { text, params, ...notes }: Query) =>
  new Query(text, params, { ...notes, reach });

export const cutAt = (cuts: number[], { text, params, ...notes }: Query) =>
  new Query(text, params, { ...notes, cuts: [...notes.cuts, ...cuts] });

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
  return new Query(text, params, notesOf(values.filter((value) => value instanceof Query)));
}

export const column = (name: string) => new Query(`"${name}"`);

export const joined = (parts: Query[], separator: string) =>
  new Query(
    parts.map(({ text }) => text).join(separator),
    Object.fromEntries(parts.flatMap(({ params }) => Object.entries(params))),
    notesOf(parts),
  );

export const anyOf = (conditions: Query[]) =>
  within(
    or(conditions.map(({ reach }) => reach)),
    q`(${conditions.length > 0 ? joined(conditions, ' OR ') : q`false`})`,
  );

export const allOf = (...conditions: Query[]) =>
  within(and(conditions.map(({ reach }) => reach)), q`(${joined(conditions, ' AND ')})`);

export const NO_EVENT = anyOf([]);

export const unionOf = (selects: Query[]) => q`(${joined(selects, ' UNION ALL ')})`;

/** Rows as a table, to join with. */
export function tableOf(rows: readonly object[], columns: Record<string, string>) {
  const name = nextName();
  return new Query(rowsFrom(name, columns), { [name]: toJson(rows) });
}

export async function rowsOf<Row>(db: Sql, query: Query) {
  if (!db.cluster || query.scans.length === 0) return db.all<Row>(query.text, query.params);
  return (await answerFrom<Row>(db.cluster, db, query)).rows;
}

export const rowOf = async <Row>(db: Sql, query: Query) => (await rowsOf<Row>(db, query))[0] as Row;
