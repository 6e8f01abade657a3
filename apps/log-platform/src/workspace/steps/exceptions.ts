/** `origin` is the rule path of a filter from a file, and nothing for one that a person saved. */
export const EXCEPTIONS = `
  CREATE TABLE exceptions (id VARCHAR, origin VARCHAR, exception VARCHAR)`;

/**
 * A match is either in `matches` or in `hidden_matches`, with every exception that hides it.
 * `applied_exceptions` are those by which they were sorted, and by which new ones will be.
 */
export const HIDDEN_MATCHES = `
  CREATE TABLE applied_exceptions (id VARCHAR, digest VARCHAR, exception VARCHAR);
  CREATE TABLE hidden_matches (
    rule_id VARCHAR, ts BIGINT, key BIGINT, subject VARCHAR, exceptions VARCHAR[]
  )`;
