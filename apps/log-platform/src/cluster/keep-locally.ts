import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import type { Fields } from '@parapet/logs/event';
import type { EventKey } from '../events/stored-event';
import { wordsOf } from '../hunt/words';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';
import { documentsOf } from './by-key';
import { commonOf } from './document';

const AT_ONCE = 4000;

const typed = (names: readonly string[], type: string) =>
  names.map((name) => [name, type] as const);
const COLUMNS = Object.fromEntries([
  ...typed(['ts', 'key'], 'BIGINT'),
  ...typed(['time', 'product', 'fields', 'raw', 'words', ...COMMON_FIELDS], 'VARCHAR'),
  ...typed(COMMON_LISTS, 'VARCHAR[]'),
]);

/**
 * Copies events from the cluster into the workspace, where alerts find them even while it is down.
 * `keys` selects their `ts` and `key`.
 */
export async function keepLocally(sql: Sql, keys: string) {
  if (!sql.cluster) return;
  const lacking = await sql.all<EventKey>(
    `SELECT DISTINCT ts, key FROM (${keys}) ANTI JOIN events USING (ts, key) ORDER BY ts`,
  );
  for (let from = 0; from < lacking.length; from += AT_ONCE) {
    const documents = await documentsOf(sql.cluster, lacking.slice(from, from + AT_ONCE));
    const rows = documents.map((document) => {
      const common = commonOf(document);
      const words = wordsOf(JSON.parse(document.fields) as Fields, common);
      return { ...document, common: undefined, ...common, words };
    });
    await sql.run(
      `INSERT INTO events BY NAME
      FROM ${rowsFrom('rows', COLUMNS)} LEFT JOIN cluster_events USING (ts, key)`,
      { rows: toJson(rows) },
    );
  }
}
