import type { Schemas } from '@parapet/api-contract';
import { withHolder } from '../hosts/at-address';
import { q, rowsOf, tableOf, type Query } from '../query';
import { distinct, grouped, type Logs } from '../subject';
import { WHOLE_EVENT } from './in-text';
import { readerOf, type Reader } from './readers';

export interface Sighting {
  firstSeen: number;
  lastSeen: number;
  alertCount: number;
  /** As the events write them, or those that held a sensor's two addresses. */
  hostNames: string[];
  /** The latest subdomain, when the domain itself was never seen. */
  subdomain?: string;
}

/** With more, RE2's automaton outgrows its memory and is slower than taking every text apart. */
const MOST_NEEDLES = 200;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const HOSTS = q`list_distinct(list(DISTINCT coalesce(host, sender)) || list(DISTINCT receiver))`;

/** The columns of a `Sighting`, over words that are `placed`. */
export const SIGHTING = q`greatest(min(ts), 0) AS firstSeen, greatest(max(ts), 0) AS lastSeen,
  count(DISTINCT alert_id) AS alertCount, ${HOSTS} AS hostNames`;

/** Gives words the alerts of their events, and the hosts at the ends of a sensor's. */
export function placed({ sensed }: Logs, words: Query) {
  const sent = withHolder(sensed, words, q`source`, q`sender`);
  return q`${withHolder(sensed, sent, q`destination`, q`receiver`)}
    LEFT JOIN alert_events USING (ts, key)`;
}

/** Each word of the reader's type, in the events that hold one of the needles. */
export function wordsNear(reader: Reader, given: string[]) {
  const needles = distinct(given).sort();
  const mayHold =
    needles.length <= MOST_NEEDLES
      ? q`regexp_matches(${WHOLE_EVENT.rough}, ${needles.map(literal).join('|')})`
      : q`true`;
  return q`(SELECT ts, key, host, source, destination, text, unnest(${reader.words(q`text`)}) AS word
    FROM (SELECT ts, key, "host.name" AS host, ${WHOLE_EVENT.plain} AS text,
        CASE WHEN host IS NULL THEN "source.ip" END AS source,
        CASE WHEN host IS NULL THEN "destination.ip" END AS destination
      FROM events WHERE ${mayHold}))`;
}

function sightingsQuery(logs: Logs, reader: Reader, wanted: { place: number; spelling: string }[]) {
  const needles = wanted.map(({ spelling }) => reader.needle(spelling));
  const matches = q`(
    SELECT place, ts, key, host, source, destination, word, suffix(word, '.' || spelling) AS isBelow
    FROM ${wordsNear(reader, needles)}
    JOIN ${tableOf(wanted, { place: 'INTEGER', spelling: 'VARCHAR' })}
      ON ${reader.wordKey(q`word`)} = ${reader.spellingKey(q`spelling`)}
    WHERE ${reader.matches(q`word`, q`spelling`, q`text`)})`;
  return q`SELECT place, ${SIGHTING},
      CASE WHEN bool_and(isBelow) THEN arg_max(word, ts) END AS subdomain
    FROM ${placed(logs, matches)} GROUP BY place`;
}

/** Which indicators stand anywhere in any event: one join for each type. */
export async function readSightings(logs: Logs, indicators: readonly Schemas['Indicator'][]) {
  const sightings = new Map<Schemas['Indicator'] | undefined, Sighting>();
  for (const [reader, entries] of grouped(indicators.entries(), ([, each]) => readerOf(each))) {
    const wanted = entries.flatMap(([place, { value }]) =>
      reader.spellings(value).map((spelling) => ({ place, spelling: WHOLE_EVENT.spell(spelling) })),
    );
    const rows = await rowsOf<Sighting & { place: number }>(
      logs.db,
      sightingsQuery(logs, reader, wanted),
    );
    for (const row of rows) sightings.set(indicators[row.place], row);
  }
  return sightings;
}
