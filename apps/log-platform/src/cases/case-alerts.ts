import type { CaseStore } from '@parapet/platform-server/cases/store';
import { summariseAlert, type AlertRow } from '../alerts/alert-rows';
import { touchAlerts } from '../alerts/touch';
import type { Sql } from '../workspace/sql';

export const ALERTS_OF_CASE =
  'alerts WHERE id IN (SELECT alert_id FROM case_alerts WHERE case_id = $id)';

const GIVEN = '(SELECT unnest($alertIds))';

export const caseAlerts = (sql: Sql) =>
  ({
    async resolveAlerts(alertIds) {
      const own = await sql.all<{ id: string }>(`SELECT id FROM alerts WHERE id IN ${GIVEN}`, {
        alertIds,
      });
      const found = new Map(own.map(({ id }) => [id, id]));
      const others = alertIds.filter((id) => !found.has(id));
      if (others.length === 0) return found;
      const merged = await sql.all<{ id: string; heir: string }>(
        `SELECT id, alert_id AS heir
         FROM (FROM former_alerts WHERE id IN ${GIVEN}) JOIN alert_events USING (rule_id, ts, key)`,
        { alertIds: others },
      );
      for (const { id, heir } of merged) found.set(id, heir);
      return found;
    },

    async alertIds(id) {
      const { ids = [] } = await sql.one<{ ids?: string[] }>(
        'SELECT list(alert_id) AS ids FROM case_alerts WHERE case_id = $id',
        { id },
      );
      return ids;
    },

    async addAlerts(id, alertIds) {
      await touchAlerts(sql, alertIds);
      await sql.run('INSERT INTO case_alerts SELECT $id, unnest($alertIds)', { id, alertIds });
    },

    async removeAlerts(id, alertIds) {
      await sql.run(`DELETE FROM case_alerts WHERE case_id = $id AND alert_id IN ${GIVEN}`, {
        id,
        alertIds,
      });
    },

    async alerts(id, page) {
      const rows = await sql.all<AlertRow>(
        `FROM ${ALERTS_OF_CASE} ORDER BY score DESC, first_seen, id LIMIT $limit OFFSET $offset`,
        { id, ...page },
      );
      return rows.map(summariseAlert);
    },
  }) satisfies Partial<CaseStore>;
