import type { Sql } from '../workspace/sql';

/**
 * Judging a piece also reads three reaches on each side of it, so shorter pieces would read much
 * twice, and longer ones would hold much in memory.
 */
export const PIECE = 'greatest(12 * reach, 3600000)';

/** Notes that the groups and times of these inputs must be judged again. */
export const markUnjudged = (sql: Sql, inputs: string, live: boolean) =>
  sql.run(`
    INSERT INTO unjudged
    SELECT rule_id, grp, min(ts), max(ts), count(*), ${live}, 0
    FROM ${inputs} JOIN correlated USING (rule_id) WHERE grp IS NOT NULL
    GROUP BY rule_id, grp, ts // ${PIECE}`);
