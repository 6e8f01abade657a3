import { badRequest } from '@parapet/platform-server/errors';
import { externalAttributes, UNSEEN_REPORTS } from '../../data/details/external-reports';
import { DAY, toSeconds } from '../../data/time';
import { MAIL_DOMAIN } from '../../data/vocabulary/company';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { Inside } from '@parapet/platform-server/intelligence/inside';
import { decodeUrlId, sendable } from '@parapet/platform-server/intelligence/indicator';

const DAILY_QUOTA = 1000;
const NO_REPORT = 400404;
const QUOTA_USED_UP = 400429;

/** The platform keeps its copy of each report until midnight UTC, when the quota starts again. */
const usage = defineTenantState(() => ({
  day: 0,
  fetches: 0,
  fetchedAt: new Map<string, number>(),
}));

export const externalIntelligenceHandlers = {
  getExternalReport({ path, query, tenant, world }) {
    if (world.account.offers?.intelligenceService) sendable(path, new Inside([MAIL_DOMAIN]));
    const { catalog } = tenant;
    const kind = path.type === 'ip_address' ? 'ip' : path.type;
    const id = kind === 'url' ? decodeUrlId(path.id, 'id') : path.id;
    const entry = catalog.find(kind, id);
    const key = `${kind}:${entry?.id ?? id.toLowerCase()}`;
    const attributes =
      (entry && externalAttributes(entry, catalog.view)) ?? UNSEEN_REPORTS.get(key);
    if (!attributes)
      throw badRequest('The outside service has no report on this indicator.', NO_REPORT);

    const now = world.clock.now();
    const used = usage(tenant);
    const day = Math.floor(now / DAY);
    if (day !== used.day) Object.assign(used, { day, fetches: 0, fetchedAt: new Map() });
    if (query.refresh === 1 || !used.fetchedAt.has(key)) {
      if (used.fetches >= DAILY_QUOTA)
        throw badRequest(`Today's quota of ${DAILY_QUOTA} reports is used up.`, QUOTA_USED_UP);
      used.fetches++;
      used.fetchedAt.set(key, now);
    }
    return { data: { attributes, queryDate: toSeconds(used.fetchedAt.get(key) ?? now) } };
  },
} satisfies HandlerGroup;
