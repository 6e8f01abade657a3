import {
  noParts,
  PARTS,
  type CaseHead,
  type CaseRecord,
  type Part,
  type Person,
} from '@parapet/platform-server/cases/record';
import type { Counts, Holding } from '@parapet/platform-server/cases/store';
import { SEVERITIES } from '../alerts/levels';
import { parseEventId } from '../events/stored-event';
import { toJson } from '../workspace/json';
import type { Sql } from '../workspace/sql';

const OWNER =
  'CASE WHEN c.owner_id IS NOT NULL THEN {id: c.owner_id, name: c.owner_name} END AS owner';
const HEAD = `
  c.id, c.name, c.description, c.status, c.author, c.created_at AS createdAt,
  c.updated_at AS updatedAt, c.closed_at AS closedAt, c.closed_by AS closedBy, ${OWNER}`;

const HOLDS: Record<keyof Holding, string> = {
  id: 'SELECT $id',
  alertId: 'SELECT case_id FROM case_alerts WHERE alert_id = $alertId',
  eventId: 'SELECT case_id FROM case_items WHERE ts = $ts::BIGINT AND key = $key::BIGINT',
  objectKey: `SELECT case_id FROM case_items WHERE part = 'objects' AND id = $objectKey`,
  sourceIds: `
    SELECT case_id FROM case_events SEMI JOIN (
      SELECT ts, key FROM sightings SEMI JOIN cited_events USING (ts, key)
      GROUP BY ALL HAVING bool_and(list_contains($sourceIds, source::VARCHAR))
    ) USING (ts, key)`,
};

type Row = CaseHead & Omit<Counts, 'level'> & { level?: keyof typeof SEVERITIES };

export async function listCaseRows(sql: Sql, holding: Holding) {
  const conditions = Object.entries(HOLDS).flatMap(([name, cases]) =>
    holding[name as keyof Holding] === undefined ? [] : `c.id IN (${cases})`,
  );
  const { ts, key } = parseEventId(holding.eventId ?? '') ?? {};
  const rows = await sql.all<Row>(
    `WITH chosen AS (FROM cases c WHERE ${['true', ...conditions].join(' AND ')})
     SELECT ${HEAD}, score, level, firstSeen, lastSeen,
       coalesce(alerts, 0) AS alertCount, coalesce(open_alerts, 0) AS openAlertCount,
       coalesce(tasks, 0) AS taskCount, coalesce(open_tasks, 0) AS openTaskCount
     FROM chosen c
     LEFT JOIN (
       SELECT case_id AS id, count(*) AS alerts, count(*) FILTER (status <> 'closed') AS open_alerts,
         max(score) AS score, arg_max(level, score) AS level,
         greatest(0, min(first_seen)) AS firstSeen, greatest(0, max(last_seen)) AS lastSeen
       FROM case_alerts JOIN alerts a ON a.id = alert_id
       WHERE case_id IN (SELECT id FROM chosen) GROUP BY case_id
     ) USING (id)
     LEFT JOIN (
       SELECT case_id AS id, count(*) AS tasks, count(*) FILTER ((item ->> 'done') = 'false') AS open_tasks
       FROM case_items WHERE part = 'tasks' GROUP BY case_id
     ) USING (id)`,
    { ...holding, ts, key },
  );
  return rows.map((row) => ({
    ...row,
    owner: row.owner ?? null,
    severity: row.level && SEVERITIES[row.level],
  }));
}

export async function readCase(sql: Sql, id: string): Promise<CaseRecord | undefined> {
  const [head] = await sql.all<CaseHead>(`SELECT ${HEAD} FROM cases c WHERE id = $id`, { id });
  if (!head) return undefined;
  const items = await sql.all<{ part: Part; item: string; owner?: Person }>(
    `SELECT part, item, ${OWNER} FROM case_items c WHERE case_id = $id ORDER BY place`,
    { id },
  );
  const parts = noParts();
  for (const { part, item, owner } of items) {
    parts[part].push({ ...JSON.parse(item), ...(owner && { owner }) } as never);
  }
  return { ...head, owner: head.owner ?? null, ...parts };
}

interface Item {
  id: string;
  eventId?: string;
  owner?: Person | null;
}

async function writePart(sql: Sql, caseId: string, part: Part, items: Item[], before: Item[]) {
  const THIS_ITEM = 'case_id = $caseId AND part = $part AND id = $id';
  const gone = new Map(before.map((item) => [item.id, item]));
  for (const item of items) {
    const earlier = gone.get(item.id);
    gone.delete(item.id);
    if (earlier === item) continue;
    const { ts, key } = parseEventId(item.eventId ?? '') ?? {};
    const { id: ownerId, name: ownerName } = item.owner ?? {};
    await sql.run(
      earlier
        ? `UPDATE case_items SET item = $item, owner_id = $ownerId, owner_name = $ownerName
           WHERE ${THIS_ITEM}`
        : `INSERT INTO case_items (case_id, part, id, item, ts, key, owner_id, owner_name)
           VALUES ($caseId, $part, $id, $item, $ts, $key, $ownerId, $ownerName)`,
      { caseId, part, id: item.id, item: toJson(item), ts, key, ownerId, ownerName },
    );
  }
  for (const id of gone.keys()) {
    await sql.run(`DELETE FROM case_items WHERE ${THIS_ITEM}`, { caseId, part, id });
  }
}

/** Writes only the items that differ from `before`. */
export async function writeCase(sql: Sql, next: CaseRecord, before?: CaseRecord) {
  const { id, name, description, status, owner, author } = next;
  const { createdAt, updatedAt, closedAt, closedBy } = next;
  await sql.run('DELETE FROM cases WHERE id = $id', { id });
  await sql.run(
    `INSERT INTO cases VALUES ($id, $name, $description, $status, $ownerId, $ownerName, $author,
       $createdAt, $updatedAt, $closedAt, $closedBy)`,
    {
      ...{ id, name, description, status, ownerId: owner?.id, ownerName: owner?.name },
      ...{ author, createdAt, updatedAt, closedAt, closedBy },
    },
  );
  for (const part of PARTS) await writePart(sql, id, part, next[part], before?.[part] ?? []);
}
