import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { keepLatest } from '../../data/keep-latest';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { lookUp } from './look-up';

const LISTS_KEPT = 50;

/** By id, the least recently asked first. */
const keptLists = defineTenantState(() => new Map<string, Schemas['Indicator'][]>());

export const lookupHandlers = {
  lookUpIndicators({ body: { indicators, keep = true }, tenant }) {
    const digest = createHash('sha256').update(JSON.stringify(indicators)).digest('hex');
    const lookupId = digest.slice(0, 20);
    if (keep) keepLatest(keptLists(tenant), lookupId, indicators, LISTS_KEPT);
    return { lookupId, items: lookUp(tenant.catalog, indicators) };
  },

  getLookup({ path: { lookupId }, tenant }) {
    const indicators = keptLists(tenant).get(lookupId);
    if (!indicators) throw notFound('lookup', lookupId);
    return { lookupId, items: lookUp(tenant.catalog, indicators) };
  },
} satisfies HandlerGroup;
