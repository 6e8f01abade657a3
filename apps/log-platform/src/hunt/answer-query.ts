import type { Schemas } from '@parapet/api-contract';
import type { FoundEvent } from '@parapet/platform-server/hunt/found-event';
import { readFieldNames } from '@parapet/platform-server/hunt/read-query';
import type { Platform } from '../platform';
import { countBy } from './count-by';
import { everyMatch } from './found-events';
import { countOf, describeSearch, scopeOf, whileHunting, type Hunt } from './scope';

export interface QueryCommand extends Hunt {
  /** Only the summary is wanted. */
  count?: boolean;
  by?: string[];
  columns?: string[];
}

export interface QuerySummary {
  /** Events, or groups of them. */
  total: number;
  searched: Schemas['Searched'];
  /** Why the logs are not all there. */
  failure?: string;
  store?: Schemas['StoreState'];
}

/** `columns` comes first, once the query is known to be sound, and `summary` last. */
export type QueryPart =
  | { columns: string[][] }
  | { events: FoundEvent[] }
  | { groups: Schemas['EventGroup'][] }
  | { summary: QuerySummary };

export async function* answerQuery(
  { workspace, imports, store }: Platform,
  command: QueryCommand,
  signal?: AbortSignal,
): AsyncGenerator<QueryPart> {
  const importing = imports.progress !== undefined;
  const scope = await scopeOf(workspace.db, command);
  const { by, count, columns = [] } = command;
  yield { columns: readFieldNames(scope.known, by ?? columns) };

  let total = 0;
  let searched: Schemas['Searched'] | undefined;
  if (by) {
    const paging = { by, limit: Number.MAX_SAFE_INTEGER };
    const page = await whileHunting(workspace, signal, (sql) => countBy(sql, scope, paging));
    ({ total, searched } = page);
    yield { groups: page.items };
  } else if (count) {
    total = await whileHunting(workspace, signal, (sql) => countOf(sql, scope.condition));
  } else {
    for await (const events of everyMatch(workspace, scope, signal)) {
      total += events.length;
      yield { events };
    }
  }
  searched ??= await whileHunting(workspace, signal, (sql) => describeSearch(sql, scope, total));
  const failure = await imports.failure();
  yield { summary: { total, searched: { ...searched, importing }, failure, store: store.state } };
}
