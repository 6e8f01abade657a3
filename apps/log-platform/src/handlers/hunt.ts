import type { Schemas } from '@parapet/api-contract';
import { eventDownload, eventExportEntry } from '@parapet/platform-server/hunt/export';
import { readFieldNames } from '@parapet/platform-server/hunt/read-query';
import { countBy } from '../hunt/count-by';
import { huntPage } from '../hunt/event-page';
import { knownFields } from '../hunt/field-names';
import { everyMatch } from '../hunt/found-events';
import { scopeOf, whileHunting } from '../hunt/scope';
import type { Platform } from '../platform';
import { audit } from '../workspace/audit';
import type { Sql } from '../workspace/sql';
import type { HandlerGroup } from './types';

async function hunted<Page extends { searched: Schemas['Searched'] }>(
  { workspace, imports }: Platform,
  signal: AbortSignal,
  work: (sql: Sql) => Promise<Page>,
) {
  // Asked before: an import that ends during the search has added events that it did not see.
  const importing = imports.progress !== undefined;
  const page = await whileHunting(workspace, signal, work);
  return importing ? { ...page, searched: { ...page.searched, importing } } : page;
}

export const huntHandlers = {
  huntEvents: ({ query, platform, abandoned }) =>
    hunted(platform, abandoned(), async (sql) => huntPage(sql, await scopeOf(sql, query), query)),

  countEvents: ({ query, platform, abandoned }) =>
    hunted(platform, abandoned(), async (sql) => countBy(sql, await scopeOf(sql, query), query)),

  listEventFields: async ({ workspace }) => ({ fields: await knownFields(workspace.db) }),

  async exportEvents({ query, workspace, user, abandoned }) {
    const scope = await scopeOf(workspace.db, query);
    const columns = query.columns && readFieldNames(scope.known, query.columns);
    await audit(workspace.db, { actor: user.name, ...eventExportEntry(query) });
    return eventDownload(everyMatch(workspace, scope, abandoned()), query.format, columns);
  },
} satisfies HandlerGroup;
