import type { Schemas } from '@parapet/api-contract';
import { exportEntry } from '@parapet/platform-server/team';
import { audit } from '../workspace/audit';
import type { HandlerGroup } from './types';

const MATCHING = `
  FROM audit
  WHERE ($from IS NULL OR time // 1000 >= $from::BIGINT)
    AND ($to IS NULL OR time // 1000 <= $to::BIGINT)
    AND contains(lower(concat_ws(chr(10), actor, action, target, detail)), lower($keyword))`;

const SORT_KEYS = { time: 'time', actor: 'lower(actor)', action: 'lower(action)' };

export const auditHandlers = {
  listAuditLog({ query, workspace }) {
    const { keyword = '', from, to, sort, order, offset = 0, limit = 50 } = query;
    const direction = !sort || order === 'desc' ? 'DESC' : 'ASC';
    const params = { keyword: keyword.trim(), from, to, offset, limit };
    return workspace.db.transaction(async (sql) => {
      const items = await sql.all<Schemas['AuditEntry']>(
        `SELECT id::VARCHAR AS id, time, actor, action, target, detail ${MATCHING}
         ORDER BY ${SORT_KEYS[sort ?? 'time']} ${direction}, audit.id ${direction}
         LIMIT $limit OFFSET $offset`,
        params,
      );
      const counted = await sql.one<{ total: number }>(
        `SELECT count(*) AS total ${MATCHING}`,
        params,
      );
      return { items, total: counted.total };
    });
  },

  recordExport: ({ body, workspace, user }) =>
    audit(workspace.db, { actor: user.name, ...exportEntry(body) }),
} satisfies HandlerGroup;
