import { inTransaction } from '../workspace/database';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import { publishCitations } from './citations';
import { judgeGroups } from './judge-groups';
import { correlationsOf, type StoredCorrelation } from './plan';
import { addArrivals, sourcesOf, syncInputs } from './sync-inputs';

/** A window stays open this much longer, for events that are still on their way. */
const GRACE_MS = 60_000;

const closedUntil = () => Date.now() - GRACE_MS;

/** Whether a window that was waiting to close has done so. */
export async function isCorrelationDue(sql: Sql) {
  const due = await sql.all('FROM unjudged WHERE due <= $now LIMIT 1', { now: closedUntil() });
  return due.length > 0;
}

/** Drops all that changed and removed correlations made, and takes in the matches for the new. */
async function startOver(sql: Sql, outdated: string[], fresh: StoredCorrelation[]) {
  const ids = [...outdated, ...fresh.map(({ rule }) => rule.id)];
  if (ids.length === 0) return;
  await inTransaction(sql, async () => {
    for (const table of ['correlated', 'correlation_inputs', 'unjudged']) {
      await sql.run(`DELETE FROM ${table} WHERE list_contains($ids, rule_id)`, { ids });
    }
    await sql.run('INSERT INTO unfolded SELECT unnest($ids)', { ids });
    await sql.run('INSERT INTO correlated SELECT unnest($ids), NULL, unnest($reaches::BIGINT[])', {
      ids: fresh.map(({ rule }) => rule.id),
      reaches: fresh.map(({ reachMs }) => reachMs),
    });
  });
  await syncInputs(sql, sourcesOf(fresh));
  for (const { rule, logic } of fresh) {
    await sql.run('UPDATE correlated SET logic = $logic WHERE rule_id = $id', {
      id: rule.id,
      logic,
    });
  }
}

interface Backlog {
  ready: { id: string; logic?: string }[];
  arrived: string[];
  changed: string[];
}

const BACKLOG = `SELECT
  ARRAY(SELECT {'id': rule_id, 'logic': logic} FROM correlated) AS ready,
  ARRAY(SELECT DISTINCT rule_id FROM arrivals) AS arrived,
  ARRAY(SELECT DISTINCT rule_id FROM unfolded) AS changed`;

/**
 * Brings the correlations' matches up to date with those of other rules. It reads `arrivals` and
 * `unfolded` and adds to them, so it runs just before they are folded. Cut off, it can be run again.
 */
export function correlateMatches(workspace: Workspace, { onlyArrivals = false } = {}) {
  return workspace.db.session(async (sql) => {
    const all = await correlationsOf(workspace, sql);
    const { ready, arrived, changed } = await sql.one<Backlog>(BACKLOG);
    const isReady = (each: StoredCorrelation) =>
      ready.some(({ id, logic }) => id === each.rule.id && logic === each.logic);
    const reading = (rules: string[]) =>
      sourcesOf(all.filter(isReady)).filter(({ feed }) => rules.includes(feed.source.id));

    await addArrivals(sql, reading(arrived));
    if (!onlyArrivals) {
      const removed = ready.filter(({ id }) => !all.some(({ rule }) => rule.id === id));
      const fresh = all.filter((each) => !isReady(each));
      await startOver(
        sql,
        removed.map(({ id }) => id),
        fresh,
      );
      await syncInputs(sql, reading(changed));
    }

    const now = closedUntil();
    const dueNow = async () =>
      (
        await sql.all<{ id: string }>(
          'SELECT DISTINCT rule_id AS id FROM unjudged WHERE due <= $now',
          { now },
        )
      ).map(({ id }) => id);
    let due = await dueNow();
    for (const planned of all) {
      if (!due.includes(planned.rule.id) || (onlyArrivals && !isReady(planned))) continue;
      await judgeGroups(sql, planned, now);
      due = await dueNow();
    }

    if (onlyArrivals) return;
    const named = 'rule_id IN (SELECT rule_id FROM unfolded SEMI JOIN correlated USING (rule_id))';
    if ((await sql.all(`FROM correlated WHERE ${named} LIMIT 1`)).length === 0) return;
    await inTransaction(sql, () => publishCitations(sql, named));
  });
}
