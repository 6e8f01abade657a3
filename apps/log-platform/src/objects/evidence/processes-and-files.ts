import type { LoggedFile } from '../files/files';
import { inSpan, readProcesses, type Naming, type Process } from '../processes/processes';
import { anyOf, q, rowsOf } from '../query';
import { IS_LAUNCH } from '../sql-parts';
import { brief, distinct, together, type Logs } from '../subject';
import { fact, hostsTie, MOST_LISTED, tie, type Findings } from './parts';

/** In the order of their launch. */
async function childrenTie(logs: Logs, { life, pid, named }: Process) {
  const asParent = life.spans.filter(({ role }) => role === 'process.parent');
  const launches = await rowsOf<Naming>(
    logs.db,
    q`SELECT ts, "host.name" AS host, "process.pid" AS pid, "process.entity_id" AS guid,
        "process.executable" AS path
      FROM events WHERE ${named} AND ${IS_LAUNCH} AND ${anyOf(asParent.map((s) => inSpan(s, pid)))}
      ORDER BY ts, key`,
  );
  const children = distinct(launches.map((await readProcesses(logs, launches)).meantBy));
  const listed = children.slice(0, MOST_LISTED).map(({ ref, detail, life }) => ({
    object: ref,
    detail: brief(detail),
    ...together(life.spans),
  }));
  return tie('children', listed, children.length);
}

export async function processFindings(logs: Logs, process: Process): Promise<Findings> {
  const { guid, end, launches } = process.life;
  return {
    caveat: launches.length === 0 ? 'startUnknown' : undefined,
    endedAt: end,
    facts: fact('guid', [guid]),
    ties: await childrenTie(logs, process),
  };
}

export async function fileFindings(logs: Logs, file: LoggedFile): Promise<Findings> {
  const { ref, copies, named } = file;
  const every = (name: 'path' | 'md5' | 'sha256') => copies.map((copy) => copy[name]);
  const paths = new Map(every('path').map((path) => [path?.toLowerCase(), path]));
  // A file with a SHA-1 has a profile, which gives its hashes.
  const hasProfile = !ref.id.includes(':');
  return {
    caveat: ref.id.startsWith('path:') ? 'hashUnknown' : undefined,
    facts: [
      ...fact('paths', [...paths.values()]),
      ...(hasProfile ? [] : [...fact('md5', every('md5')), ...fact('sha256', every('sha256'))]),
    ],
    ties: await hostsTie(logs, named),
  };
}
