import { riskiestFirst, type Kind } from '../../data/entries';
import type { World } from '../../world/world';
import { summariseAlert } from '../alerts/evidence';
import type { HandlerGroup } from '../types';
import { searchCatalog } from './search';

const RELATED_SHOWN = 200;
const ALERTS_SHOWN = 50;

const isOffered =
  ({ account }: World) =>
  ({ kind }: { kind: Kind }) =>
    account.offers?.objectKinds?.includes(kind) ?? true;

export const searchHandlers = {
  search({ query, world, tenant: { catalog } }) {
    const { kind, offset = 0, limit = 50 } = query;
    const kinds = world.account.offers?.objectKinds;
    const found = searchCatalog(catalog, query.keyword?.trim() ?? '', {
      kind,
      inPeriod: catalog.inPeriod(query),
      wanted: kinds && !kind ? Number.MAX_SAFE_INTEGER : offset + limit,
    });
    const entries = found.entries.filter(isOffered(world)).slice(0, offset + limit);
    const counts = found.counts.filter(isOffered(world));
    return {
      items: entries.slice(offset).map((entry) => catalog.objects.summarise(entry)),
      total: counts
        .filter((each) => !kind || each.kind === kind)
        .reduce((sum, { count }) => sum + count, 0),
      counts,
    };
  },

  getObjectSummary({ body, world, tenant }) {
    const { catalog } = tenant;
    const { objects } = catalog;
    const entry = catalog.get(body.kind, body.id);
    const related = entry.related.filter(isOffered(world)).map(objects.current).sort(riskiestFirst);
    const alerts = (entry.alerts ?? []).toSorted((a, b) => a.ago - b.ago);
    return {
      object: objects.summarise(entry),
      related: related.slice(0, RELATED_SHOWN).map((other) => objects.summarise(other)),
      relatedTotal: related.length,
      alerts: alerts.slice(0, ALERTS_SHOWN).map((alert) => {
        const current = catalog.alerts.find(alert.id) ?? alert;
        const { id, name, score, level, status } = summariseAlert(tenant, current);
        return { id, name, score, level, status };
      }),
    };
  },
} satisfies HandlerGroup;
