import { and } from '@parapet/detection/filter/filter';
import { aliasesOf } from '../hosts/host';
import { SLACK_MS } from '../processes/identify';
import { columnsOf, PROCESS_ROLES, readProcesses, type Naming } from '../processes/processes';
import { anyOf, q, unionOf } from '../query';
import { has } from '../reach';
import { eachEvent } from '../scans';
import { IS_LAUNCH } from '../sql-parts';
import type { Logs } from '../subject';
import { bestOf, holds, type Hit, type Hits, type Search } from './hits';
import { nearPhrases } from './phrase';

/**
 * One row for each GUID, each Security 4688 that no GUID stands for, and each program and pid that
 * has neither. That counts processes without working out the history of every pid.
 */
function candidates(logs: Logs, { keyword, inPeriod }: Search) {
  const namings = PROCESS_ROLES.map((role) => {
    const { pid, guid, path, commandLine } = columnsOf(role);
    const matches = keyword
      ? anyOf([
          ...[path, commandLine, guid].map((text) => holds(text, keyword)),
          q`${pid} = ${keyword}`,
        ])
      : q`true`;
    const isLaunch = role === 'process' ? q`${guid} IS NULL AND ${IS_LAUNCH}` : q`false`;
    const reach = and([inPeriod.reach, has(`${role}.pid`), nearPhrases(keyword)]);
    return eachEvent(
      reach,
      q`SELECT ts, "host.name" AS name, ${pid} AS pid, ${guid} AS guid, ${path} AS path,
        CASE WHEN ${isLaunch} THEN ts END AS launched
      FROM events WHERE ${inPeriod} AND ${pid} IS NOT NULL AND ${path} IS NOT NULL AND ${matches}`,
    );
  });
  return q`WITH named AS MATERIALIZED (
      SELECT coalesce(id, name) AS host, pid, guid, launched, min(ts) AS ts,
        greatest(max(ts), 0) AS lastSeen,
        arg_min(path, ts) AS path, lower(parse_filename(path)) AS image
      FROM ${unionOf(namings)} LEFT JOIN ${aliasesOf(logs)} USING (name)
      GROUP BY host, pid, guid, launched, image
    )
    SELECT concat(host, pid, ts) AS id, host, pid, guid, path, ts, lastSeen,
      ${keyword} IN (image, lower(path), pid) AS isExact
    FROM (
      FROM named WHERE guid IS NOT NULL
      UNION ALL
      SELECT a.* FROM named a ANTI JOIN (FROM named WHERE guid IS NOT NULL) b
        ON (a.host, a.pid, a.image) = (b.host, b.pid, b.image) AND abs(a.ts - b.ts) <= ${SLACK_MS}
      WHERE a.launched IS NOT NULL
      UNION ALL
      SELECT a.* FROM named a
      ANTI JOIN (FROM named WHERE guid IS NOT NULL OR launched IS NOT NULL) b
        USING (host, pid, image)
      WHERE a.guid IS NULL AND a.launched IS NULL
    )`;
}

export async function searchProcesses(logs: Logs, search: Search) {
  return {
    kind: 'process',
    ...(await bestOf<Hit & Naming>(logs, candidates(logs, search), search)),
    describe: async (page) => page.map((await readProcesses(logs, page)).meantBy),
  } satisfies Hits<Hit & Naming>;
}
