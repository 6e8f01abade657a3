import type { Schemas } from '@parapet/api-contract';
import { draftConditions } from '@parapet/detection/exceptions/draft';
import type { AlertRecord } from '../../data/entries';
import type { Tenant } from '../../world/tenant';
import { eventFor } from '../rules/events';
import { matchesOf, sourceFinder } from './matches';

export function draftException(tenant: Tenant, alert: AlertRecord): Schemas['ExceptionDraft'] {
  const rule = sourceFinder(tenant)(alert);
  if (!rule) return { rules: [], logSource: {}, conditions: [], fields: [] };
  const { id, title, logSource } = rule;
  const events = matchesOf(tenant, alert).map(({ record }) => eventFor(record, rule));
  return { rules: [{ id, title }], logSource, ...draftConditions(rule, events) };
}
