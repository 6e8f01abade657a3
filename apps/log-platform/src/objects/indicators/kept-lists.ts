import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { toJson } from '../../workspace/json';
import type { Sql } from '../../workspace/sql';

export function nameList(list: readonly Schemas['Indicator'][]) {
  const indicators = toJson(list.map(({ type, value }) => ({ type, value })));
  return { id: createHash('sha256').update(indicators).digest('hex').slice(0, 20), indicators };
}

/** Keeps a list for as long as the workspace, since a handover may link to it. */
export async function keepList(db: Sql, list: readonly Schemas['Indicator'][]) {
  const { id, indicators } = nameList(list);
  await db.run(
    'INSERT INTO lookups SELECT $id, $indicators WHERE $id NOT IN (SELECT id FROM lookups)',
    { id, indicators },
  );
  return id;
}

export async function keptList(db: Sql, id: string) {
  const [row] = await db.all<{ indicators: string }>(
    'SELECT indicators FROM lookups WHERE id = $id LIMIT 1',
    { id },
  );
  return row && (JSON.parse(row.indicators) as Schemas['Indicator'][]);
}
