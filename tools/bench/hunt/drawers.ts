import type { Schemas } from '@parapet/api-contract';
import { ratioRow } from '../console/rows';
import { address, domainName, hashOf, hostName } from './company-events';
import { contest, searchOneColumn, type Bench } from './contest';

const PAGE = 25;
const PARTS = {
  logons: `"event.category" = 'authentication'`,
  processes: `"event.category" = 'process' AND "event.action" = 'start'`,
  connections: `"event.category" = 'network'`,
  files: `"event.category" = 'file'`,
};
export const DRAWERS = [17, 230].flatMap((host) =>
  Object.entries(PARTS).map(([part, where]) => ({ id: hostName(host), part, where })),
);

interface Line {
  ts: number;
  total: number;
  pid?: string;
  guid?: string;
  parent?: string;
  path?: string;
}

/** A line links to its process, whose id holds its start, and to the file at its path. */
async function activityInSql({ sql }: Bench, host: string, where: string) {
  const lines = await sql.all<Line>(
    `SELECT ts, total, fields, "process.pid" AS pid, "process.entity_id" AS guid,
       "process.parent.entity_id" AS parent, lower("file.path") AS path
     FROM events JOIN (
       SELECT ts, key, count(*) OVER () AS total FROM events
       WHERE "host.name" = $host AND ${where} ORDER BY ts DESC, key LIMIT ${PAGE}
     ) USING (ts, key) ORDER BY ts DESC, key`,
    { host },
  );
  const guids = lines.flatMap(({ guid, parent }) => [guid ?? [], parent ?? []].flat());
  const paths = lines.flatMap(({ path }) => path ?? []);
  const starts = guids.length
    ? await sql.all<{ guid: string; start: number }>(
        `SELECT guid, min(ts) AS start FROM (
           SELECT unnest(["process.entity_id", "process.parent.entity_id"]) AS guid, ts
           FROM events WHERE "host.name" = $host
         ) WHERE guid IN $guids GROUP BY guid`,
        { host, guids },
      )
    : [];
  if (paths.length > 0) {
    await sql.all(
      `SELECT DISTINCT "process.executable", "process.hash.sha1" FROM events
       WHERE "host.name" = $host AND lower("process.executable") IN $paths`,
      { host, paths },
    );
  }
  const startOf = new Map(starts.map(({ guid, start }) => [guid, start]));
  const processOf = ({ pid, guid }: Line) => guid && `${host}:${pid}:${startOf.get(guid)}`;
  return [lines[0]?.total, lines.map((line) => [line.ts, processOf(line)])];
}

export async function drawerActivity(bench: Bench) {
  const times = await contest(
    DRAWERS,
    async ({ id, part }) => {
      const { data } = await bench.client.POST('/ui/ext/v1/objects/events', {
        body: { kind: 'host', id, part },
        params: { query: { limit: PAGE } },
      });
      const lines = data?.items.map(({ time, objects }) => [
        time,
        objects.findLast(({ kind }) => kind === 'process')?.id,
      ]);
      return [data?.total, lines];
    },
    ({ id, where }) => activityInSql(bench, id, where),
  );
  return [ratioRow("A drawer's activity, against SQL", ...times, 1.5)];
}

type Indicator = Schemas['Indicator'];

/** Addresses, domains and hashes in turn. As in a feed, few of them are in the logs. */
export function indicator(place: number): Indicator {
  const isSeen = place % 100 < 3;
  if (place % 3 === 0) {
    return {
      type: 'ip',
      value: isSeen ? address(place) : `198.${18 + (place % 2)}.${place >> 8}.${place & 255}`,
    };
  }
  return place % 3 === 1
    ? { type: 'domain', value: isSeen ? domainName(place) : `feed${place}.example` }
    : { type: 'sha256', value: hashOf('sha256', isSeen ? place >> 1 : -place) };
}

export async function lookup(bench: Bench) {
  const lookUp = (first: number, length: number) =>
    bench.client.POST('/ui/ext/v1/indicators/lookup', {
      body: { indicators: Array.from({ length }, (_, at) => indicator(first + at)), keep: false },
    });
  const [many, one] = await contest(
    [100, 200, 300, 400],
    (first) => lookUp(first, 5000),
    (first) => lookUp(first, 1),
    { sameAnswer: false },
  );
  const search = (word: string) => searchOneColumn(bench, word);
  const [, column] = await contest(['tool9', 'mimikatz', '-enc', 'vendor'], search, search);
  return [
    ratioRow('5,000 indicators, against one', many, one, 10),
    ratioRow('5,000 indicators, against a substring in one column', many, column, 10),
  ];
}
