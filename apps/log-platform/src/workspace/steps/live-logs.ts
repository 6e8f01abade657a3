/**
 * `arrivals` are live matches that have not been folded yet. `likeness` is shared by the equal
 * records of a followed file. A `host_names` row with no name stands for events with no host.
 */
export const LIVE_LOGS = `
  CREATE TABLE arrivals (rule_id VARCHAR, ts BIGINT, key BIGINT, subject VARCHAR);
  ALTER TABLE sightings ADD COLUMN likeness BIGINT;
  CREATE TABLE cursors (source BIGINT, state VARCHAR);
  CREATE TABLE feeds (name VARCHAR, kind VARCHAR, heardAt BIGINT, events BIGINT, rejected BIGINT);
  CREATE TABLE host_names AS
    SELECT DISTINCT source, name, heard FROM sightings JOIN (
      SELECT ts, key, "host.name" AS name, false AS heard FROM events
      UNION ALL
      SELECT ts, key, "source.domain", true FROM events
      WHERE "source.ip" IS NOT NULL AND lower("source.domain") NOT IN ('localhost', 'workstation', 'null', 'nmap')
        AND ("event.dataset" = 'zeek.dhcp' OR "event.dataset" = 'zeek.ntlm' AND "event.outcome" = 'success')
      UNION ALL
      SELECT ts, key, "destination.domain", true FROM events
      WHERE "event.dataset" = 'zeek.ntlm' AND "destination.ip" IS NOT NULL AND "destination.domain" IS NOT NULL
    ) USING (ts, key)`;

/** A fold leaves its new alerts in `unannounced`, from where they go to the bell and the webhook. */
export const LIVE_NEWS = `
  CREATE TABLE unannounced (
    id VARCHAR, rule_id VARCHAR, subject VARCHAR, name VARCHAR, level VARCHAR, score INTEGER,
    first_seen BIGINT, last_seen BIGINT, match_count BIGINT, live BOOLEAN
  );
  CREATE TABLE bell (id VARCHAR, time BIGINT, entry VARCHAR);
  CREATE TABLE webhook_queue (id VARCHAR, queued_at BIGINT, body VARCHAR);
  CREATE TABLE feed_checks (name VARCHAR PRIMARY KEY, silent_after BIGINT, flagged_for BIGINT)`;
