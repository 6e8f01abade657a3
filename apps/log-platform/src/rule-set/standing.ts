import type { Figures, Standing } from '@parapet/platform-server/rules/summaries';
import type { Platform } from '../platform';
import { logicOf } from './choose-rules';
import { seenKinds } from './rule-coverage';
import { ruleBook } from './shelves';

const FIGURES = `
  SELECT rule_id AS id, coalesce(matches, 0) + coalesce(hidden, 0) AS matches, hidden,
    coalesce(alerts, 0) AS alerts,
    coalesce(judged, 0) AS judged, coalesce(judgedFalse, 0) AS judgedFalse
  FROM (SELECT rule_id, count(*) AS matches FROM matches GROUP BY rule_id)
  FULL JOIN (SELECT rule_id, count(*) AS hidden FROM hidden_matches GROUP BY rule_id) USING (rule_id)
  FULL JOIN (
    SELECT rule_id, count(*) AS alerts, count(*) FILTER (verdict <> 'duplicate') AS judged,
      count(*) FILTER (verdict = 'false_positive') AS judgedFalse
    FROM alerts GROUP BY rule_id
  ) USING (rule_id)`;

/** How the workspace's rules have fared. */
export async function standingOf({ workspace: { db }, imports }: Platform): Promise<Standing> {
  // Before the figures: a run that ends in between must not make an old count pass for new.
  const applied = new Map((await imports.rules()).map((rule) => [rule.id, rule]));
  const [book, seen, figures] = await Promise.all([
    ruleBook(db),
    seenKinds(db),
    db.all<Figures & { id: string }>(FIGURES),
  ]);
  return {
    book,
    seen,
    figures: new Map(figures.map(({ id, ...counts }) => [id, counts])),
    hasRun: (rule) =>
      book.withParts(rule).every((part) => {
        const ran = applied.get(part.id);
        const isSame = ran?.filter === part.filter;
        return isSame || (ran !== undefined && logicOf(ran) === logicOf(part));
      }),
  };
}
