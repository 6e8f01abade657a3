import { fileClue } from '@parapet/platform-server/incidents/clues';
import { namedAs, type Named, type Scene } from '@parapet/platform-server/incidents/scene';
import { eventIdOf, readEvents, type EventKey } from '../events/stored-event';
import { castsOf, type Cast, type Player } from '../objects/cast';
import { hostRef } from '../objects/hosts/host';
import { siteRef } from '../objects/network/network';
import { parentsOf } from '../objects/processes/family';
import type { Process } from '../objects/processes/processes';
import { distinct, type Logs } from '../objects/subject';
import { readHolders } from './company';

const SCENES_AN_ALERT = 6;
const GENERATIONS = 8;
const HOUR = 3_600_000;

interface Stretch extends EventKey {
  alertId: string;
  last: number;
  /** How many its alert has. */
  stretches: number;
}

/** An alert's events that name the same things, with no long pause, are read as one. */
const STRETCHES = `
  WITH told AS (
    SELECT alert_id, ts, key, hash("host.name", "process.pid", "user.name", "user.target.name",
      "winlog.logon.id", "source.ip", "destination.ip", "dns.question.name", "file.name") AS names
    FROM (FROM alert_events WHERE alert_id IN (SELECT unnest($ids))) JOIN events USING (ts, key)
  ), starts AS (
    SELECT *, CASE WHEN ts - lag(ts) OVER (PARTITION BY alert_id, names ORDER BY ts) <= ${HOUR}
      THEN NULL ELSE ts END AS start FROM told
  ), stretches AS (
    SELECT alert_id AS alertId, min(ts) AS ts, min((ts, key))[2] AS key, max(ts) AS last
    FROM (SELECT *, max(start) OVER (PARTITION BY alert_id, names ORDER BY ts) AS run FROM starts)
    GROUP BY alert_id, names, run
  )
  SELECT *, count(*) OVER (PARTITION BY alertId) AS stretches FROM stretches
  QUALIFY row_number() OVER (PARTITION BY alertId ORDER BY ts, key) < ${SCENES_AN_ALERT}
    OR row_number() OVER (PARTITION BY alertId ORDER BY ts DESC, key DESC) = 1
  ORDER BY ts, key, alertId`;

/** A generation at a time, for all the processes together. */
async function readLineages(logs: Logs, processes: Process[]) {
  const parents = new Map<string, Process | undefined>();
  let generation = processes;
  for (let depth = 0; depth < GENERATIONS && generation.length > 0; depth++) {
    const unasked = new Map(
      generation.flatMap((each) => (parents.has(each.ref.id) ? [] : [[each.ref.id, each]])),
    );
    const found = await parentsOf(logs, [...unasked.values()]);
    for (const id of unasked.keys()) parents.set(id, found.get(id));
    generation = [...found.values()];
  }
  return (process: Process | undefined) => {
    const lineage: Process[] = [];
    for (let at = process; at && lineage.length <= GENERATIONS; at = parents.get(at.ref.id)) {
      if (lineage.some(({ ref }) => ref.id === at.ref.id)) break;
      lineage.push(at);
    }
    return lineage;
  };
}

function siteOfUrl({ ref }: Player) {
  const name = URL.parse(ref.id)?.hostname;
  return name ? { ref: siteRef(name) } : undefined;
}

const fileAt = (host: string, path = '') =>
  ({ kind: 'file', id: `path:${host}|${path.toLowerCase()}`, name: path }) as const;

export async function readScenes(logs: Logs, alertIds: string[]) {
  const stretches = await logs.db.all<Stretch>(STRETCHES, { ids: alertIds });
  const keys = new Map(stretches.map((each) => [eventIdOf(each), each]));
  const events = await readEvents(logs.db, [...keys.values()]);
  const casts = await castsOf(logs, events);
  const castOf = new Map(events.map(({ id }, index) => [id, casts[index]]));
  const lineageOf = await readLineages(logs, distinct(casts.map(({ process }) => process)));
  const holderOf = await readHolders(logs);

  const host = (id: string): Named => ({ ref: hostRef(id), written: logs.hosts.namesOf(id) });
  function end(known: Player | undefined, address: Player | undefined, at: number) {
    const id = known?.ref.id ?? (address && holderOf(address.ref.id, at));
    if (id === undefined) return address && namedAs(address.ref);
    const named = host(id);
    // A host that writes no log is found only by its address.
    return named.written.length === 0 && address ? namedAs(address.ref) : named;
  }
  const account = (cast: Cast, player: Player | undefined, role: 'user' | 'user.target') =>
    player && {
      ref: player.ref,
      written: distinct([cast.common[`${role}.name`]]),
      authority: cast.common[`${role}.id`] ?? cast.common[`${role}.domain`],
    };

  const scenes = stretches.flatMap(({ alertId, ts, key, last }): Scene[] => {
    const eventId = eventIdOf({ ts, key });
    const cast = castOf.get(eventId);
    if (!cast) return [];
    const { common } = cast;
    const lineage = lineageOf(cast.process);
    const sites = distinct([cast.domain, ...cast.urls.map(siteOfUrl)]);
    return [
      {
        ...{ alertId, eventId, from: ts, to: last, logonId: common['winlog.logon.id'] },
        host: cast.host && host(cast.host.ref.id),
        source: end(cast.sourceHost, cast.source, ts),
        destination: end(cast.destinationHost, cast.destination, ts),
        user: account(cast, cast.user, 'user'),
        targetUser: account(cast, cast.targetUser, 'user.target'),
        lineage: lineage.map(({ ref, path, life }) => ({
          ...{ ref, path },
          startedAt: life.launches.length > 0 ? life.start : undefined,
        })),
        indicators: [
          ...sites.flatMap(({ ref }) => (ref.kind === 'host' ? [] : namedAs(ref))),
          ...fileClue(cast.file?.ref, common['file.path']),
          ...fileClue(cast.image?.ref, common['process.executable']),
          ...lineage.slice(1).flatMap(({ host, path }) => fileClue(fileAt(host, path), path)),
        ],
      },
    ];
  });
  const sampled = stretches.filter((each) => each.stretches > SCENES_AN_ALERT);
  return { scenes, sampled: new Set(sampled.map(({ alertId }) => alertId)).size };
}
