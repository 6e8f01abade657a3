/**
 * `correlated` has a row for each correlation, whose `logic` is set once its inputs are all there.
 * An input is what it read from one match; `part` is the chained correlation that must cite that
 * match first. `unjudged` holds the groups and times that have changed, each to wait until `due`.
 */
export const CORRELATIONS = `
  CREATE TABLE correlated (rule_id VARCHAR, logic VARCHAR, reach BIGINT);
  CREATE TABLE correlation_inputs (
    rule_id VARCHAR, path VARCHAR, ts BIGINT, key BIGINT, source_id VARCHAR, filled INTEGER,
    part VARCHAR, part_path VARCHAR, grp VARCHAR, shown VARCHAR, subject VARCHAR, value VARCHAR,
    cited_at BIGINT, measure DOUBLE, leads BOOLEAN
  );
  CREATE TABLE unjudged (
    rule_id VARCHAR, grp VARCHAR, since BIGINT, until BIGINT, inputs BIGINT, live BOOLEAN, due BIGINT
  )`;
