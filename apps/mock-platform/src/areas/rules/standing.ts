import type { Rule } from '@parapet/detection/rule';
import { finishTrial } from '@parapet/detection/trial/trial';
import type { RuleBook } from '@parapet/platform-server/rules/rule-book';
import { NO_FIGURES, type Figures, type Standing } from '@parapet/platform-server/rules/summaries';
import type { Logged } from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import { sharedCache } from '../../data/shared-cache';
import type { Tenant } from '../../world/tenant';
import { logOf } from '../events/tenant-log';
import { screenAlerts } from '../exceptions/matches';
import { exceptionsOf } from '../exceptions/state';
import { bookOf } from './book';
import { seenKinds, tryOnLog } from './events';

/** Worlds share their events and their files' rules, and so these counts. */
const countsFor = sharedCache((_: readonly Logged[]) => new WeakMap<Rule, number>());

function matchesOf({ catalog }: Tenant, book: RuleBook, rule: Rule) {
  const [counts, rules] = [countsFor(logOf(catalog)), book.withParts(rule)];
  const count = counts.get(rule) ?? finishTrial(rules, tryOnLog(catalog, rules)).tally.matches;
  counts.set(rule, count);
  return count;
}

export function standingOf(tenant: Tenant): Standing {
  const book = bookOf(tenant);
  const figures = new Map<string, Figures>(
    book.loaded.map((rule) => [rule.id, { ...NO_FIGURES, matches: matchesOf(tenant, book, rule) }]),
  );
  for (const alert of tenant.catalog.alerts.all()) {
    const counts = figures.get(ruleOf(alert)?.id ?? '');
    if (!counts) continue;
    const { verdict } = alert;
    counts.alerts += 1;
    if (verdict && verdict !== 'duplicate') counts.judged += 1;
    if (verdict === 'false_positive') counts.judgedFalse += 1;
  }
  for (const { alert, hidden } of screenAlerts(tenant, exceptionsOf(tenant).saved)) {
    const counts = figures.get(ruleOf(alert)?.id ?? '');
    if (!counts || hidden.length === 0) continue;
    counts.hidden = (counts.hidden ?? 0) + hidden.length;
  }
  return { book, seen: seenKinds(tenant.catalog), figures, hasRun: () => true };
}
