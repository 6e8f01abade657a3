import type { QueryParams, Schemas } from '@parapet/api-contract';
import { joined, q, rowOf } from '../query';
import { brief, keyOf, type Logs, type Subject } from '../subject';
import { searchFiles } from './files';
import { byRank, periodOf, type Hit, type Hits } from './hits';
import { searchHosts, searchUsers } from './hosts-and-users';
import { searchNetwork } from './network';
import { searchProcesses } from './processes';

async function countAlerts({ db }: Logs, subjects: Subject[]) {
  if (subjects.length === 0) return [];
  const each = subjects.map(({ named }) => q`count(DISTINCT CASE WHEN ${named} THEN alert_id END)`);
  const { counts } = await rowOf<{ counts: number[] }>(
    db,
    q`SELECT [${joined(each, ', ')}] AS counts FROM events JOIN alert_events USING (ts, key)`,
  );
  return counts;
}

async function describePage(kinds: Hits[], page: Hit[]) {
  const subjects = new Map<Hit, Subject | undefined>();
  for (const hits of kinds) {
    const own = new Set(hits.rows);
    const rows = page.filter((row) => own.has(row));
    const described = rows.length > 0 ? await hits.describe(rows) : [];
    rows.forEach((row, index) => subjects.set(row, described[index]));
  }
  const found = new Map<string, { subject: Subject; lastSeen: number }>();
  for (const row of page) {
    const subject = subjects.get(row);
    if (!subject || found.has(keyOf(subject.ref))) continue;
    found.set(keyOf(subject.ref), { subject, lastSeen: row.lastSeen });
  }
  return [...found.values()];
}

export async function searchObjects(
  logs: Logs,
  query: QueryParams<'search'>,
): Promise<Schemas['SearchResults']> {
  const { kind, offset = 0, limit = 50 } = query;
  const search = {
    keyword: (query.keyword ?? '').trim().toLowerCase(),
    inPeriod: periodOf(query),
    wanted: Math.min(offset + limit, Number.MAX_SAFE_INTEGER),
  };
  const kinds: Hits[] = await Promise.all([
    searchHosts(logs, search),
    searchUsers(logs, search),
    searchProcesses(logs, search),
    searchFiles(logs, search),
    ...(['ip', 'domain', 'url'] as const).map((each) => searchNetwork(logs, search, each)),
  ]);
  const chosen = kinds.filter((hits) => !kind || hits.kind === kind);
  const ranked = chosen.flatMap(({ rows }) => rows).sort(byRank);
  const found = await describePage(chosen, ranked.slice(offset, offset + limit));
  const alertCounts = await countAlerts(
    logs,
    found.map(({ subject }) => subject),
  );
  return {
    items: found.map(({ subject, lastSeen }, index) => ({
      ...subject.ref,
      detail: brief(subject.detail),
      lastSeen,
      alertCount: alertCounts[index],
    })),
    total: chosen.reduce((sum, { total }) => sum + total, 0),
    counts: kinds.flatMap(({ kind, total }) => (total > 0 ? { kind, count: total } : [])),
  };
}
