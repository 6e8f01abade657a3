import type { Schemas } from '@parapet/api-contract';
import type { CaseStore } from '@parapet/platform-server/cases/store';
import { findOwner } from '../identity/owners';
import type { User } from '../identity/user';
import { audit } from '../workspace/audit';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { caseAlerts } from './case-alerts';
import { caseEvidence } from './case-evidence';
import { listCaseRows, readCase, writeCase } from './case-rows';

/** Give it a transaction. */
export const caseStore = (workspace: Workspace, sql: Sql, user: User): CaseStore => ({
  ...caseAlerts(sql),
  ...caseEvidence(workspace, sql),
  user: { id: user.id, name: user.name },
  now: Date.now(),
  findOwner: (id) => findOwner(sql, user, id),
  audit: (entry) => audit(sql, { actor: user.name, ...entry }),

  list: (holding) => listCaseRows(sql, holding),
  find: (id) => readCase(sql, id),
  save: (next, before) => writeCase(sql, next, before),

  nextNumber: async () =>
    (await sql.one<{ number: number }>(`SELECT nextval('case_numbers') AS number`)).number,

  async remove(id) {
    await sql.run('DELETE FROM cases WHERE id = $id', { id });
    await sql.run('DELETE FROM case_history WHERE case_id = $id', { id });
  },

  sharing: (id) =>
    sql.all(
      `SELECT c.id, c.name, i.id AS objectKey FROM case_items i JOIN cases c ON c.id = case_id
       WHERE part = 'objects' AND case_id <> $id
         AND i.id IN (SELECT id FROM case_items WHERE case_id = $id AND part = 'objects')
       ORDER BY created_at`,
      { id },
    ),

  async record(id, change) {
    await sql.run(
      `INSERT INTO case_history (case_id, time, actor, action, detail)
       VALUES ($id, $time, $actor, $action, $detail)`,
      { id, detail: undefined, ...change },
    );
  },

  async history(id, page) {
    const own = 'FROM case_history h WHERE case_id = $id';
    const items = await sql.all<Schemas['CaseChange']>(
      `SELECT id::VARCHAR AS id, time, actor, action, detail ${own}
       ORDER BY h.id DESC LIMIT $limit OFFSET $offset`,
      { id, ...page },
    );
    return {
      items,
      ...(await sql.one<{ total: number }>(`SELECT count(*) AS total ${own}`, { id })),
    };
  },
});
