import { versionOf } from '@parapet/platform-server/versions';
import { toLegacyEndpoint } from '../../data/details/host';
import { isSeeded } from '../../data/details/view';
import { IPS_RULES } from '../../data/vocabulary/ips-rules';
import type { HandlerGroup } from '../types';

export const hostHandlers = {
  getHost({ path, tenant }) {
    const host = tenant.catalog.describe('host', path.id);
    const tags = host.predefined_tags;
    return tags ? { ...host, predefined_tags_version: versionOf(tags) } : host;
  },

  getLegacyEndpoint({ body, tenant: { catalog } }) {
    const host = catalog.get('host', body.computerId);
    return toLegacyEndpoint(catalog.describe('host', host.id), isSeeded(host) ? host : undefined);
  },

  searchIpsRules({ body: { filter = [], order_by = [], offset = 0, limit = 1000 } }) {
    const rules = IPS_RULES.filter((rule) =>
      filter.every(({ field, operator, values }) =>
        operator === 'in'
          ? values.includes(rule[field])
          : values.some((value) => rule[field].toLowerCase().includes(value.toLowerCase())),
      ),
    );
    // Sorting is stable, so the first key is applied last.
    for (const key of order_by.toReversed()) {
      const field = key.endsWith('name') ? 'name' : 'identifier';
      rules.sort((a, b) => a[field].localeCompare(b[field], 'en') * (key.startsWith('-') ? -1 : 1));
    }
    return { items: rules.slice(offset, offset + limit), total: rules.length };
  },
} satisfies HandlerGroup;
