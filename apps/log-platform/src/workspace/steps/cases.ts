/**
 * `case_items` holds what people put into a case, each as JSON, with `ts` and `key` for a pinned
 * event, and a task's owner where a renaming finds it. A case's alerts are touched, so their events are in `pins`.
 */
export const CASES = `
  CREATE SEQUENCE case_numbers;
  CREATE TABLE cases (
    id VARCHAR, name VARCHAR, description VARCHAR, status VARCHAR, owner_id VARCHAR,
    owner_name VARCHAR, author VARCHAR, created_at BIGINT, updated_at BIGINT, closed_at BIGINT,
    closed_by VARCHAR
  );
  CREATE TABLE case_alerts (case_id VARCHAR, alert_id VARCHAR);
  CREATE TABLE case_items (
    place BIGINT DEFAULT nextval('entry_ids'), case_id VARCHAR, part VARCHAR, id VARCHAR,
    item VARCHAR, ts BIGINT, key BIGINT, owner_id VARCHAR, owner_name VARCHAR
  );
  CREATE TABLE case_history (
    id BIGINT DEFAULT nextval('entry_ids'), case_id VARCHAR, time BIGINT, actor VARCHAR,
    action VARCHAR, detail VARCHAR
  );
  CREATE TABLE case_retries (key VARCHAR, request VARCHAR, result VARCHAR, time BIGINT)`;

export const CASE_VIEWS = `
  CREATE VIEW memory.case_events AS
    SELECT case_id, ts, key FROM work.case_alerts JOIN work.pins USING (alert_id)
    UNION ALL
    SELECT case_id, ts, key FROM work.case_items WHERE part = 'pins';
  CREATE VIEW memory.cited_events AS SELECT DISTINCT ts, key FROM memory.case_events;
`;
