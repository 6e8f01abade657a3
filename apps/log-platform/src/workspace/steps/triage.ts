const STATE_COLUMNS = `status VARCHAR, owner_id VARCHAR, owner_name VARCHAR, verdict VARCHAR,
  verdict_reason VARCHAR, closed_at BIGINT, closed_by VARCHAR`;

const inAudit = (field: string, side: 1 | 2) =>
  `nullif(nullif(regexp_extract(detail, '${field}: (.*?) → (.*?)(?: · |$)', ${side}), ''), 'none')`;

/**
 * Verdicts, and a row of `alert_history` for each change of an alert, with its state before as
 * `old_…`. `closed_by` and `actor` are names. Changes from before this step come from the audit log.
 */
export const TRIAGE = `
  ALTER TABLE alerts ADD COLUMN verdict VARCHAR;
  ALTER TABLE alerts ADD COLUMN verdict_reason VARCHAR;
  ALTER TABLE alerts ADD COLUMN closed_at BIGINT;
  ALTER TABLE alerts ADD COLUMN closed_by VARCHAR;
  ALTER TABLE alerts ADD COLUMN tags_seen VARCHAR;
  ALTER TABLE alerts ADD COLUMN users VARCHAR[];
  ALTER TABLE alerts ADD COLUMN revision BIGINT;
  ALTER TABLE alerts ADD COLUMN stamped_count BIGINT;
  CREATE SEQUENCE alert_revisions;
  CREATE TABLE alert_changes (
    id VARCHAR, retry_key VARCHAR, request VARCHAR, answer VARCHAR, undo_answer VARCHAR
  );
  CREATE TABLE alert_history (
    alert_id VARCHAR, version INTEGER, change_id VARCHAR, time BIGINT, actor VARCHAR,
    is_undo BOOLEAN, match_count BIGINT,
    ${STATE_COLUMNS}, ${STATE_COLUMNS.replace(/\w+ [A-Z]/g, 'old_$&')}
  );
  INSERT INTO alert_history BY NAME
    SELECT target AS alert_id, 1 + row_number() OVER (PARTITION BY target ORDER BY id) AS version,
      time, actor, false AS is_undo,
      replace(${inAudit('Status', 1)}, ' ', '_') AS old_status,
      replace(${inAudit('Status', 2)}, ' ', '_') AS status,
      ${inAudit('Owner', 1)} AS old_owner_name, ${inAudit('Owner', 2)} AS owner_name
    FROM audit WHERE action = 'Changed an alert';
  UPDATE alerts SET tags_seen = json_extract(rule_seen, '$.tags') WHERE touched;
  UPDATE alerts SET closed_at = closing.time, closed_by = closing.actor
    FROM (
      SELECT alert_id, arg_max(time, version) AS time, arg_max(actor, version) AS actor
      FROM alert_history WHERE status = 'closed' GROUP BY alert_id
    ) closing
    WHERE alert_id = id AND status = 'closed'`;
