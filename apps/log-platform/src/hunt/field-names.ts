import { TIMESTAMP } from '@parapet/detection/query/field-names';
import { COMMON_NAMES } from '@parapet/logs/common-fields';
import type { KnownFields } from '@parapet/platform-server/hunt/read-query';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

const COMMON = new Set<string>([TIMESTAMP, ...COMMON_NAMES]);

export const addFieldNames = (sql: Sql, batches: { source: number; fieldNames: string[] }[]) =>
  sql.run(
    `INSERT INTO field_names
     SELECT source, unnest(names) FROM ${rowsFrom('batches', { source: 'BIGINT', names: 'VARCHAR[]' })}
     EXCEPT FROM field_names`,
    { batches: toJson(batches.map(({ source, fieldNames }) => ({ source, names: fieldNames }))) },
  );

export async function knownFields(sql: Sql): Promise<KnownFields> {
  const rows = await sql.all<{ name: string }>('SELECT DISTINCT name FROM field_names');
  const occurring = new Set([TIMESTAMP, ...rows.map(({ name }) => name)]);
  return [...new Set([...COMMON, ...occurring])]
    .sort()
    .map((name) => ({ name, common: COMMON.has(name), occurs: occurring.has(name) }));
}
