import type { Schemas } from '@parapet/api-contract';
import type { Sql } from '../../workspace/sql';
import { q, rowsOf, tableOf } from '../query';
import { distinct, grouped } from '../subject';
import { WHOLE_EVENT } from './in-text';
import { readerOf, type Reader } from './readers';

export interface Sighting {
  lastSeen: number;
  alertCount: number;
  /** As the events write them. */
  hostNames: string[];
  /** The latest subdomain, when the domain itself was never seen. */
  subdomain?: string;
}

/** With more, RE2's automaton outgrows its memory and is slower than taking every text apart. */
const MOST_NEEDLES = 200;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The columns of a `Sighting`, over words joined with `alert_events`. */
export const SIGHTING = q`greatest(max(ts), 0) AS lastSeen, count(DISTINCT alert_id) AS alertCount,
  coalesce(list(DISTINCT host) FILTER (host IS NOT NULL), []) AS hostNames`;

/** Each word of the reader's type, in the events that hold one of the needles. */
export function wordsNear(reader: Reader, given: string[]) {
  const needles = distinct(given).sort();
  const mayHold =
    needles.length <= MOST_NEEDLES
      ? q`regexp_matches(${WHOLE_EVENT.rough}, ${needles.map(literal).join('|')})`
      : q`true`;
  return q`(SELECT ts, key, host, text, unnest(${reader.words(q`text`)}) AS word
    FROM (SELECT ts, key, "host.name" AS host, ${WHOLE_EVENT.plain} AS text FROM events WHERE ${mayHold}))`;
}

function sightingsQuery(reader: Reader, wanted: { place: number; spelling: string }[]) {
  const needles = wanted.map(({ spelling }) => reader.needle(spelling));
  return q`SELECT place, ${SIGHTING},
      CASE WHEN bool_and(isBelow) THEN arg_max(word, ts) END AS subdomain
    FROM (
      SELECT place, ts, key, host, word, suffix(word, '.' || spelling) AS isBelow
      FROM ${wordsNear(reader, needles)}
      JOIN ${tableOf(wanted, { place: 'INTEGER', spelling: 'VARCHAR' })}
        ON ${reader.wordKey(q`word`)} = ${reader.spellingKey(q`spelling`)}
      WHERE ${reader.matches(q`word`, q`spelling`, q`text`)}
    )
    LEFT JOIN alert_events USING (ts, key)
    GROUP BY place`;
}

/** Which indicators stand anywhere in any event: one join for each type. */
export async function readSightings(db: Sql, indicators: readonly Schemas['Indicator'][]) {
  const sightings = new Map<Schemas['Indicator'] | undefined, Sighting>();
  for (const [reader, entries] of grouped(indicators.entries(), ([, each]) => readerOf(each))) {
    const wanted = entries.flatMap(([place, { value }]) =>
      reader.spellings(value).map((spelling) => ({ place, spelling })),
    );
    const rows = await rowsOf<Sighting & { place: number }>(db, sightingsQuery(reader, wanted));
    for (const row of rows) sightings.set(indicators[row.place], row);
  }
  return sightings;
}
