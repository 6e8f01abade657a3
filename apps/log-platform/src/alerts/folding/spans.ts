import type { Sql } from '../../workspace/sql';
import { SCORE_OF_LEVEL } from '../levels';

const HOUR = 3_600_000;

/** Goes after a table of matches or alerts. What one correlation found may need longer limits. */
export const WITH_REACH = 'LEFT JOIN (SELECT rule_id, reach FROM correlated) USING (rule_id)';
/** Matches fold while they are less than `GAP` apart, and for at most `LONGEST`. */
export const GAP = `greatest(${HOUR}, reach + 1)`;
export const LONGEST = `greatest(${24 * HOUR}, reach + 1)`;

/**
 * Makes the untouched alerts that `scope` selects equal to these spans. The id comes from the
 * alert's first match, so nothing depends on the order of import. An alert is new if it takes the
 * place of no other, whatever its id.
 */
export const saveSpans = (sql: Sql, spans: string, scope: string, { live = false } = {}) =>
  sql.run(`
    CREATE OR REPLACE TEMP TABLE folded AS
    SELECT 'AL-' || upper(left(md5(concat_ws(' ', rule_id, first_seen, first_key)), 12)) AS id,
      spans.*, title AS name, level, ${SCORE_OF_LEVEL} AS score
    FROM (${spans}) spans JOIN rules ON rules.id = rule_id WHERE score IS NOT NULL;

    CREATE OR REPLACE TEMP TABLE outdated AS
      SELECT * FROM (FROM alerts WHERE NOT touched AND ${scope})
      ANTI JOIN folded USING (id, subject, name, level, last_seen, match_count);
    INSERT INTO former_alerts
      SELECT id, rule_id, first_seen, first_key FROM outdated
      ANTI JOIN folded USING (id) ANTI JOIN former_alerts USING (id);
    INSERT INTO unannounced BY NAME
      SELECT f.* EXCLUDE (first_key), ${live} AS live FROM (FROM folded ANTI JOIN alerts USING (id)) f
      ANTI JOIN outdated o ON o.rule_id = f.rule_id AND o.subject = f.subject
        AND o.first_seen <= f.last_seen AND o.last_seen >= f.first_seen;
    DELETE FROM alerts WHERE id IN (SELECT id FROM outdated);
    INSERT INTO alerts BY NAME SELECT * FROM folded ANTI JOIN alerts USING (id)`);
