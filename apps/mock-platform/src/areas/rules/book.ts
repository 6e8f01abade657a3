import type { Schemas } from '@parapet/api-contract';
import { blindSpots } from '@parapet/detection/coverage';
import type { Rule } from '@parapet/detection/rule';
import { finishTrial } from '@parapet/detection/trial/trial';
import type { RuleChange } from '@parapet/platform-server/rules/changes';
import { RuleBook, type Entry } from '@parapet/platform-server/rules/rule-book';
import { NO_FIGURES, type Figures, type Standing } from '@parapet/platform-server/rules/summaries';
import type { Logged } from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import { ruleFiles } from '../../data/rules/rule-files';
import { sharedCache } from '../../data/shared-cache';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { logOf } from '../events/tenant-log';
import { seenKinds, tryOnLog } from './events';

const state = defineTenantState(() => ({ book: new RuleBook(ruleFiles().shelf) }));

export const bookOf = (tenant: Tenant) => state(tenant).book;

export const fileText = ({ file }: Entry) => file && ruleFiles().texts.get(file.path);

export function applyChange(tenant: Tenant, { saved = [], removed, switched, audit }: RuleChange) {
  const { shelf } = bookOf(tenant).with(saved, removed);
  const off = new Set(shelf.off);
  for (const id of switched?.ids ?? []) off[switched?.enabled ? 'delete' : 'add'](id);
  state(tenant).book = new RuleBook({ ...shelf, off });
  for (const entry of audit) tenant.audit(entry);
}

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
  return { book, seen: seenKinds(tenant.catalog), figures, hasRun: () => true };
}

export function ruleCoverage(tenant: Tenant): Schemas['RuleCoverage'] {
  const book = bookOf(tenant);
  const rules = book.running.map(({ rule }) => rule);
  const spots = blindSpots(rules, seenKinds(tenant.catalog));
  return {
    loaded: rules.length,
    refused: book.refusals.length,
    blind: spots.reduce((sum, spot) => sum + spot.rules, 0),
    blindSpots: spots,
  };
}
