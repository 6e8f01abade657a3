import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { heldEvents } from '../events/held-events';
import { removedBefore, withRemovalNotes } from '../retention/removals';
import { describeSource, type SourceRow } from '../sources/source-rows';
import type { HandlerGroup } from './types';

const MATCHING = `
  FROM sources
  WHERE (len($status) = 0 OR list_contains($status, status))
    AND contains(
      lower(array_to_string([path, format, sha256] || hosts || channels || problems, chr(10))),
      lower($keyword))`;

const MOST_URGENT = `list_position(['reading', 'failed', 'interrupted', 'partial', 'read', 'skipped'], status)`;
const SORT_KEYS = { path: 'lower(path)', status: MOST_URGENT };

type Counts = Omit<Schemas['Coverage'], 'importing' | 'failure'>;

export const sourceHandlers = {
  listSources({ query, workspace }) {
    const {
      keyword = '',
      status = [],
      sort = 'status',
      order = 'asc',
      offset = 0,
      limit = 50,
    } = query;
    const params = { keyword: keyword.trim(), status, offset, limit };
    const key = sort === 'path' || sort === 'status' ? SORT_KEYS[sort] : sort;
    return workspace.db.transaction(async (sql) => {
      const rows = await sql.all<SourceRow>(
        `${MATCHING} ORDER BY ${key} ${order} NULLS LAST, lower(path), id LIMIT $limit OFFSET $offset`,
        params,
      );
      const { total } = await sql.one<{ total: number }>(
        `SELECT count(*) AS total ${MATCHING}`,
        params,
      );
      return { items: await withRemovalNotes(sql, rows.map(describeSource)), total };
    });
  },

  uploadSource: ({ query, body, headers, platform, user }) =>
    platform.uploads.receive(
      { name: query.name, actor: user.name },
      body,
      Number(headers['content-length'] ?? 0),
    ),

  async removeSource({ path, platform: { imports }, user }) {
    if (imports.progress) {
      throw refuse(
        'An import is running. Remove the source when it has ended.',
        { reason: 'importRunning' },
        409,
      );
    }
    const removed =
      /^\d{1,15}$/.test(path.id) && (await imports.remove(Number(path.id), user.name));
    if (!removed) throw notFound('source', path.id);
  },

  async getCoverage({ platform: { imports, store, live }, workspace }) {
    // Read first: counts from before an import's end must not pass for complete.
    const importing = imports.progress;
    const counts = await workspace.db.one<Counts>(`
      FROM (SELECT count(*) AS events, min(ts) AS firstEvent, max(ts) AS lastEvent FROM ${heldEvents(workspace.db)}), (
        SELECT count(*) FILTER (records > 0) AS sources,
          count(*) FILTER (status IN ('partial', 'interrupted', 'failed')) AS incompleteSources
        FROM sources
      )`);
    return {
      ...counts,
      store: store.state,
      firstEvent: counts.firstEvent && Math.max(0, counts.firstEvent),
      lastEvent: counts.lastEvent && Math.max(0, counts.lastEvent),
      removedBefore: await removedBefore(workspace.db),
      importing: importing ?? imports.progress,
      failure: await imports.failure(),
      liveFailure: live.failure,
      silentFeeds:
        (await live.silence.feeds()).filter(({ feed }) => feed.silent).length || undefined,
    };
  },
} satisfies HandlerGroup;
