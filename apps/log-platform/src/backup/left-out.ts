import { readSettings } from '../cluster/settings';
import { ruleChoice } from '../rule-set/choose-rules';
import type { Sql } from '../workspace/sql';

/** What a restored workspace will lack, in sentences. */
export async function leftOut(sql: Sql): Promise<string[]> {
  const rulePaths = (await ruleChoice.read(sql))?.paths ?? [];
  const cluster = await readSettings(sql);
  return [
    cluster?.inUse
      ? `The log files, and the events in OpenSearch: snapshot the indices ${cluster.prefix}-* at ${cluster.url} too. It has only the events that matched a rule.`
      : 'The log files themselves. It has every record that was read from them, with its raw text.',
    'Files that were dropped on the Sources page and had not been read yet.',
    ...rulePaths.map((path) => `The rule files in ${path}. It has the rules as they were loaded.`),
    'Sessions: everyone signs in again.',
    'The options and environment of "parapet open", such as certificates and client secrets.',
  ];
}
