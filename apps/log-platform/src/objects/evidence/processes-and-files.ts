import type { LoggedFile } from '../files/files';
import { inSpan, readProcesses, type Naming, type Process } from '../processes/processes';
import { allOf, anyOf, q, rowsOf } from '../query';
import { eachEvent } from '../scans';
import { IS_LAUNCH } from '../sql-parts';
import { brief, distinct, together, type Logs } from '../subject';
import { ACTIVITY } from './activity';
import { fact, type Findings } from './parts';
import { hostsOf, type Ties } from './ties';

/** In the order of their launch. */
async function childrenOf(logs: Logs, { life, pid, named }: Process) {
  const asParent = life.spans.filter(({ role }) => role === 'process.parent');
  const own = allOf(named, IS_LAUNCH, anyOf(asParent.map((span) => inSpan(span, pid))));
  const launches = await rowsOf<Naming>(
    logs.db,
    eachEvent(
      own,
      q`SELECT ts, "host.name" AS host, "process.pid" AS pid, "process.entity_id" AS guid,
        "process.executable" AS path
      FROM events WHERE ${own} ORDER BY ts, key`,
    ),
  );
  const children = distinct(launches.map((await readProcesses(logs, launches)).meantBy));
  return children.map((child) => ({
    object: child.ref,
    detail: brief(child.detail),
    ...together(child.life.spans),
    events: () => child.named,
  }));
}

export const processTies = (logs: Logs, process: Process): Ties => ({
  children: () => childrenOf(logs, process),
});

export function processFindings(process: Process): Findings {
  const { guid, end, launches } = process.life;
  return {
    caveat: launches.length === 0 ? 'startUnknown' : undefined,
    endedAt: end,
    facts: fact('guid', [guid]),
  };
}

export const fileTies = (logs: Logs, { named }: LoggedFile): Ties => ({
  ranOn: () => hostsOf(logs, allOf(named, ACTIVITY.processes)),
  hosts: () => hostsOf(logs, named),
});

export function fileFindings({ ref, copies }: LoggedFile): Findings {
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
  };
}
