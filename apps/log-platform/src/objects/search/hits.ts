import { cutAt, q, rowsOf, within, type Query } from '../query';
import { inTime } from '../reach';
import { distinct, type Logs, type Ref, type Subject } from '../subject';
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

/** The contract's times start in 1970, so a period from then holds what a broken clock put earlier. */
export function periodOf({ from, to }: { from?: number; to?: number }) {
  const start = from ? Math.min(from, LAST_SECOND) * 1000 : undefined;
  const end = to === undefined ? undefined : Math.min(to + 1, LAST_SECOND) * 1000;
  const after = start === undefined ? q`true` : q`ts >= ${start}`;
  const before = end === undefined ? q`true` : q`ts < ${end}`;
  return within(inTime(start, end), cutAt(distinct([start, end]), q`${after} AND ${before}`));
}
