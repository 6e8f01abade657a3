import type { Schemas } from '@parapet/api-contract';
import { readEvents, type EventKey } from '../events/stored-event';
import { castsOf, playersOf } from './cast';
import type { Opened } from './open-object';
import { column, joined, q } from './query';
import { eachEvent, rowsOfFirst } from './scans';
import { brief, keyOf, type Logs } from './subject';

const MOST_RELATED = 200;
const MOST_ALERTS = 50;
const EVENTS_READ = 150;

/** Events that agree in these name the same objects, so one of them will do. */
const TELLING_COLUMNS = joined(
  [
    ...['host.name', 'user.name', 'user.domain', 'user.target.name', 'user.target.domain'],
    ...['process.entity_id', 'process.pid', 'process.parent.pid', 'process.target.pid'],
    ...['file.path', 'source.ip', 'destination.ip', 'dns.question.name', 'url.full'],
  ].map(column),
  ', ',
);

interface Found {
  sample?: EventKey[];
  alerts?: Schemas['ObjectRelations']['alerts'];
  alertCount: number;
  shapeCount: number;
}

/** Its alerts, and the objects in its events: first those of the worst alerts, then the latest. */
export async function relationsOf(logs: Logs, object: Opened): Promise<Schemas['ObjectRelations']> {
  const condition = object.mentioned ?? object.named;
  const shapes = q`SELECT ts, key, hash(${TELLING_COLUMNS}) AS shape FROM events WHERE ${condition}`;
  // The cluster brings the latest events only, but the workspace itself has those of alerts.
  const matched = logs.db.cluster ? q`(${shapes})` : q`own`;
  const statement = (count: number) => q`WITH
      own AS MATERIALIZED (FROM ${eachEvent(condition, shapes, { count, order: 'desc' })}),
      alerted AS MATERIALIZED (
        SELECT m.*, a.id, a.name, a.score, a.level, a.status, a.last_seen
        FROM ${matched} m JOIN alert_events e USING (ts, key) JOIN alerts a ON a.id = e.alert_id
      ),
      ranked AS (
        SELECT max((coalesce(score, 0), ts, key)) AS best
        FROM (FROM own UNION ALL BY NAME FROM alerted) GROUP BY shape
      )
      SELECT
        (SELECT list({'ts': best[2], 'key': best[3]} ORDER BY best DESC)
          FROM (FROM ranked ORDER BY best DESC LIMIT ${EVENTS_READ + 1})) AS sample,
        list({'id': id, 'name': name, 'score': score, 'level': level, 'status': status}
          ORDER BY last_seen DESC, id)[:${MOST_ALERTS}] AS alerts,
        (SELECT count(DISTINCT shape) FROM own) AS shapeCount,
        count(*) AS alertCount
      FROM (SELECT DISTINCT id, name, score, level, status, last_seen FROM alerted)`;
  const isEnough = ([found]: Found[]) => (found?.shapeCount ?? 0) > EVENTS_READ;
  const [found] = await rowsOfFirst(logs.db, 10 * EVENTS_READ, statement, isEnough);
  const { sample = [], alerts = [], alertCount } = found as Found;
  const casts = await castsOf(logs, await readEvents(logs.db, sample.slice(0, EVENTS_READ)));
  const related = new Map(casts.flatMap(playersOf).map((player) => [keyOf(player.ref), player]));
  related.delete(keyOf(object.ref));
  return {
    object: {
      ...object.ref,
      detail: brief(object.detail),
      lastSeen: object.seen.lastSeen,
      alertCount,
    },
    related: [...related.values()]
      .slice(0, MOST_RELATED)
      .map(({ ref, detail }) => ({ ...ref, detail: brief(detail) })),
    relatedTotal: related.size,
    relatedPartial: sample.length > EVENTS_READ,
    alerts,
  };
}
