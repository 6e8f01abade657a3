import { q, rowsOf, type Query } from '../query';
import type { Logs, Ref, Subject } from '../subject';
import { holdsPhrase } from './phrase';

export interface Search {
  /** In lower case; empty to match everything. */
  keyword: string;
  /** True of the events of the period. */
  inPeriod: Query;
  /** How many of the best hits each kind must give. */
  wanted: number;
}

export interface Hit {
  isExact: boolean;
  lastSeen: number;
}

/** The best hits of one kind. Only those that reach the page are turned into objects. */
export interface Hits<Row extends Hit = Hit> {
  kind: Ref['kind'];
  total: number;
  rows: Row[];
  describe(rows: Row[]): Promise<(Subject | undefined)[]> | (Subject | undefined)[];
}

export const byRank = (a: Hit, b: Hit) =>
  Number(b.isExact) - Number(a.isExact) || b.lastSeen - a.lastSeen;

export const holds = (text: Query, keyword: string) =>
  keyword ? holdsPhrase(text, keyword) : q`${text} IS NOT NULL`;

/** `candidates` gives `isExact` and `lastSeen`, and an `id` that keeps the order steady. */
export async function bestOf<Row extends Hit>({ db }: Logs, candidates: Query, { wanted }: Search) {
  const rows = await rowsOf<Row & { total: number }>(
    db,
    q`SELECT *, count(*) OVER () AS total FROM (${candidates})
      ORDER BY isExact DESC, lastSeen DESC, id LIMIT ${wanted}`,
  );
  return { rows, total: rows[0]?.total ?? 0 };
}

const LAST_SECOND = Math.floor(Number.MAX_SAFE_INTEGER / 1000);

export function periodOf({ from, to }: { from?: number; to?: number }) {
  const after = from ? q`ts >= ${Math.min(from, LAST_SECOND) * 1000}` : q`true`;
  const before = to === undefined ? q`true` : q`ts < ${Math.min(to + 1, LAST_SECOND) * 1000}`;
  return q`${after} AND ${before}`;
}
