/**
 * For events kept in OpenSearch: where it is, which events it has acknowledged, and which it is yet
 * to delete.
 */
export const CLUSTER = `
  CREATE TABLE cluster (settings VARCHAR);
  CREATE TABLE cluster_events (ts BIGINT, key BIGINT, filled INTEGER);
  CREATE TABLE cluster_drops (ts BIGINT, key BIGINT)`;
