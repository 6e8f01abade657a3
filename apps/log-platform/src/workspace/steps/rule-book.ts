/** What each rule path gave, whether it runs or not, as JSON; and the text of its files. */
export const RULE_SHELVES = `
  CREATE TABLE rule_shelves (origin VARCHAR, digest VARCHAR, content VARCHAR USING COMPRESSION zstd);
  CREATE TABLE rule_files (origin VARCHAR, path VARCHAR, text VARCHAR USING COMPRESSION zstd);
  INSERT INTO rule_shelves
    SELECT origin, '', '{"refused":[],"rules":[' || string_agg(rule, ',') || ']}'
    FROM rules WHERE origin <> 'reported' GROUP BY origin`;

export const OWN_RULES = `
  CREATE TABLE own_rules (id VARCHAR, text VARCHAR, editedBy VARCHAR, editedAt BIGINT, basis VARCHAR);
  CREATE TABLE rules_off (id VARCHAR)`;
