import { createHash } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { describeObject } from '../../data/details/describe';
import type { Entry } from '../../data/entries';
import { keepLatest } from '../../data/keep-latest';
import type { Catalog } from '../../world/catalog/catalog';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';

const LISTS_KEPT = 50;

/** By id, the least recently asked first. */
const keptLists = defineTenantState(() => new Map<string, Schemas['Indicator'][]>());

const KIND_OF_INDICATOR = {
  url: 'url',
  domain: 'domain',
  ip: 'ip',
  email: 'user',
  md5: 'file',
  sha1: 'file',
  sha256: 'file',
} as const;

/** The latest message from each address. */
function messagesBySender(catalog: Catalog) {
  const latest = new Map<string, Entry>();
  for (const email of catalog.objects.list('email')) {
    const senders =
      email.given || !email.facts
        ? describeObject(email, catalog.view).mailFromAddresses
        : [email.facts.from];
    for (const sender of senders?.map((address) => address.toLowerCase()) ?? []) {
      if (email.ago < (latest.get(sender)?.ago ?? Infinity)) latest.set(sender, email);
    }
  }
  return latest;
}

function match(catalog: Catalog, indicators: Schemas['Indicator'][]) {
  let senders: Map<string, Entry> | undefined;
  return indicators.map((indicator) => {
    const { type, value } = indicator;
    const key = type === 'email' ? value.trim().toLowerCase() : value.trim();
    const entry =
      catalog.find(KIND_OF_INDICATOR[type], key) ??
      (type === 'email' ? (senders ??= messagesBySender(catalog)).get(key) : undefined);
    return { indicator, object: entry && catalog.objects.summarise(entry) };
  });
}

export const lookupHandlers = {
  lookUpIndicators({ body: { indicators }, tenant }) {
    const digest = createHash('sha256').update(JSON.stringify(indicators)).digest('hex');
    const lookupId = digest.slice(0, 20);
    keepLatest(keptLists(tenant), lookupId, indicators, LISTS_KEPT);
    return { lookupId, items: match(tenant.catalog, indicators) };
  },

  getLookup({ path: { lookupId }, tenant }) {
    const indicators = keptLists(tenant).get(lookupId);
    if (!indicators) throw notFound('lookup', lookupId);
    return { lookupId, items: match(tenant.catalog, indicators) };
  },
} satisfies HandlerGroup;
