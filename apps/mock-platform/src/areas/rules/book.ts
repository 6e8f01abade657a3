import type { Schemas } from '@parapet/api-contract';
import { blindSpots } from '@parapet/detection/coverage';
import type { RuleChange } from '@parapet/platform-server/rules/changes';
import { RuleBook, type Entry } from '@parapet/platform-server/rules/rule-book';
import { ruleFiles } from '../../data/rules/rule-files';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { seenKinds } from './events';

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
