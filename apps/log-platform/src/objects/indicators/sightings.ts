import type { Schemas } from '@parapet/api-contract';
import { SEPARATOR } from '../../hunt/words';
import { withHolder } from '../hosts/at-address';
import { q, rowsOf, tableOf, unionOf, type Query } from '../query';
import { holding } from '../reach';
import { eachEvent } from '../scans';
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
/** Every other indicator has a dot or a colon. */
const SHORTEST_HASH = 32;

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

/** The columns that `placed` needs. */
const PLACE = q`ts, key, "host.name" AS host,
  CASE WHEN "host.name" IS NULL THEN "source.ip" END AS source,
  CASE WHEN "host.name" IS NULL THEN "destination.ip" END AS destination`;

const wordsIn = (reader: Reader, texts: Query) =>
  q`(SELECT *, unnest(${reader.words(q`text`)}) AS word FROM ${texts})`;

/** Each word of the reader's type, in the events that hold one of the needles. */
export function wordsNear(reader: Reader, given: string[]) {
  const needles = distinct(given).sort();
  const mayHold =
    needles.length <= MOST_NEEDLES
      ? q`regexp_matches(${WHOLE_EVENT.rough}, ${needles.map(literal).join('|')})`
      : q`true`;
  return wordsIn(
    reader,
    eachEvent(
      holding(needles),
      q`SELECT ${PLACE}, ${WHOLE_EVENT.plain} AS text FROM events WHERE ${mayHold}`,
    ),
  );
}

/** The indicators of one type, each by its place in the list. */
interface Wanted {
  reader: Reader;
  spellings: { place: number; spelling: string }[];
  needles: string[];
}

const matchesAmong = (words: Query, { reader, spellings }: Wanted) =>
  q`SELECT * EXCLUDE (spelling), suffix(word, '.' || spelling) AS isBelow FROM ${words}
    JOIN ${tableOf(spellings, { place: 'INTEGER', spelling: 'VARCHAR' })}
      ON ${reader.wordKey(q`word`)} = ${reader.spellingKey(q`spelling`)}
    WHERE ${reader.matches(q`word`, q`spelling`, q`text`)}`;

const ofFew = (wanted: Wanted) =>
  q`(SELECT * EXCLUDE (text) FROM (${matchesAmong(wordsNear(wanted.reader, wanted.needles), wanted)}))`;

/** Values repeat, so each is taken apart once, and those that match are then found again. */
function ofMany(all: Wanted[]) {
  // The `@` of an address may be written as `%40`.
  const needles = all.flatMap((each) => each.needles).map((text) => text.replace(/^.*@/s, ''));
  const values = eachEvent(
    holding(needles),
    q`SELECT ${PLACE}, unnest(string_split(words, ${SEPARATOR})) AS text FROM events`,
  );
  const matches = all.map((wanted) => matchesAmong(wordsIn(wanted.reader, q`texts`), wanted));
  return q`(WITH texts AS MATERIALIZED (
      SELECT DISTINCT text FROM ${values}
      WHERE contains(text, '.') OR contains(text, ':') OR strlen(text) >= ${SHORTEST_HASH}
    )
    SELECT * EXCLUDE (text) FROM ${values}
    JOIN ${unionOf(matches)} USING (text))`;
}

/** Which indicators stand anywhere in any event. */
export async function readSightings(logs: Logs, indicators: readonly Schemas['Indicator'][]) {
  const byType = grouped(indicators.entries(), ([, each]) => readerOf(each));
  const all = [...byType].map(([reader, entries]): Wanted => {
    const spellings = entries.flatMap(([place, { value }]) =>
      reader.spellings(value).map((each) => ({ place, spelling: WHOLE_EVENT.spell(each) })),
    );
    return {
      reader,
      spellings,
      needles: distinct(spellings.map(({ spelling }) => reader.needle(spelling))),
    };
  });
  const isLong = all.some(({ needles }) => needles.length > MOST_NEEDLES);

  const sightings = new Map<Schemas['Indicator'] | undefined, Sighting>();
  for (const matches of isLong ? [ofMany(all)] : all.map(ofFew)) {
    const rows = await rowsOf<Sighting & { place: number }>(
      logs.db,
      q`SELECT place, ${SIGHTING}, CASE WHEN bool_and(isBelow) THEN arg_max(word, ts) END AS subdomain
        FROM ${placed(logs, matches)} GROUP BY place`,
    );
    for (const row of rows) sightings.set(indicators[row.place], row);
  }
  return sightings;
}
