import type { Schemas } from '@parapet/api-contract';
import type { Sql } from '../../workspace/sql';
import { q, rowsOf, tableOf } from '../query';
import { distinct, grouped } from '../subject';
import { WHOLE_EVENT } from './in-text';
import { readerOf, type Reader } from './readers';

interface Sighting {
  /** The indicator's place in the list. */
  place: number;
  lastSeen: number;
  alertCount: number;
  /** The latest subdomain, when the domain itself was never seen. */
  subdomain?: string;
}

/** With more, RE2's automaton outgrows its memory and is slower than taking every text apart. */
const MOST_NEEDLES = 200;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function sightingsQuery(reader: Reader, wanted: { place: number; spelling: string }[]) {
  const needles = distinct(wanted.map(({ spelling }) => reader.needle(spelling))).sort();
  const mayHold =
    needles.length <= MOST_NEEDLES
      ? q`regexp_matches(${WHOLE_EVENT.rough}, ${needles.map(literal).join('|')})`
      : q`true`;
  return q`SELECT place, greatest(max(ts), 0) AS lastSeen, count(DISTINCT alert_id) AS alertCount,
      CASE WHEN bool_and(isBelow) THEN arg_max(word, ts) END AS subdomain
    FROM (
      SELECT place, ts, key, word, suffix(word, '.' || spelling) AS isBelow
      FROM (
        SELECT ts, key, text, unnest(${reader.words(q`text`)}) AS word
        FROM (SELECT ts, key, ${WHOLE_EVENT.plain} AS text FROM events WHERE ${mayHold})
      )
      JOIN ${tableOf(wanted, { place: 'INTEGER', spelling: 'VARCHAR' })}
        ON ${reader.wordKey(q`word`)} = ${reader.spellingKey(q`spelling`)}
      WHERE ${reader.matches(q`word`, q`spelling`, q`text`)}
    )
    LEFT JOIN alert_events USING (ts, key)
    GROUP BY place`;
}

/** Which indicators stand anywhere in any event, by place: one join for each type. */
export async function readSightings(db: Sql, indicators: readonly Schemas['Indicator'][]) {
  const sightings = new Map<number, Sighting>();
  for (const [reader, entries] of grouped(indicators.entries(), ([, each]) => readerOf(each))) {
    const wanted = entries.flatMap(([place, { value }]) =>
      reader.spellings(value).map((spelling) => ({ place, spelling })),
    );
    for (const sighting of await rowsOf<Sighting>(db, sightingsQuery(reader, wanted))) {
      sightings.set(sighting.place, sighting);
    }
  }
  return sightings;
}
