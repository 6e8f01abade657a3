import type { Schemas } from '@parapet/api-contract';
import { draftConditions } from '@parapet/detection/exceptions/draft';
import { and } from '@parapet/detection/filter/filter';
import type { AlertRecord } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import { eventOf, loadedRuleOf, matchesOf } from './matches';

export function draftException(catalog: Catalog, alert: AlertRecord): Schemas['ExceptionDraft'] {
  const rule = loadedRuleOf(alert);
  const matches = matchesOf(catalog, alert);
  if (!rule || !matches[0]) return { rules: [], logSource: {}, conditions: [], fields: [] };
  const { id, title, logSource } = rule;
  const filter = and(matches[0].record.telling.map((field) => ({ kind: 'exists', field })));
  const events = matches.map(({ record }) => eventOf(record));
  return { rules: [{ id, title }], logSource, ...draftConditions({ logSource, filter }, events) };
}
